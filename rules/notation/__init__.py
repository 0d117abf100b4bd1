"""What players type, as far as the systems share it."""
