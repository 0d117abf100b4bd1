"""Characters: finding, making, changing, showing and importing them."""
