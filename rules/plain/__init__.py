"""Plain dice, which work under every line and without one."""

from rules.plain.odds import contest_odds, odds
from rules.plain.parse import starts_like_dice
from rules.plain.roll import contest, roll

__all__ = ["contest", "contest_odds", "odds", "roll", "starts_like_dice"]
