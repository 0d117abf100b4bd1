"""A GM's own random tables: what one is, reading one from text, and its cards."""
