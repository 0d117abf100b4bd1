"""Rolls: making them, keeping them, and looking back at them."""
