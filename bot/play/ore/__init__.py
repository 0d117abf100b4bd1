"""/talent: Wild Talents between the fights."""
