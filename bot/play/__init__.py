"""What a command does: load, call the rules, save. Each function is one transaction."""
