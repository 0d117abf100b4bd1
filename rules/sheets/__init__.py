"""Character sheets: what they hold, and reading them from what players bring."""
