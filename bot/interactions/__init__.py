"""Between Discord and play: an interaction becomes a Visit, and a Reply becomes messages."""
