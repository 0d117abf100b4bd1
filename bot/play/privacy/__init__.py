"""/privacy: what is stored, a copy of it, and deleting it."""
