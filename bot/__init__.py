"""The Discord bot: cog -> play -> (store, rules) -> embed."""
