"""New World of Darkness between the fights."""
