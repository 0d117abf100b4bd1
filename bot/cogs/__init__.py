"""Commands, declared. Every cog in this package is loaded at start-up."""
