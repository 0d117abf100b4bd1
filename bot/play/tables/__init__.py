"""/table: the server's own random tables."""
