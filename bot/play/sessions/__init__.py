"""Game sessions: who played, and what they earned."""
