"""Dungeon Crawl Classics."""
