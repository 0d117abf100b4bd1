"""Setting a server up: GMs, game lines and house rules."""
