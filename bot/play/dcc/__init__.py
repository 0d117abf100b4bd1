"""/dcc: Dungeon Crawl Classics between the fights."""
