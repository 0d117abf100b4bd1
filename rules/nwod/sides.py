"""The shared Side and Scene, filled in with this system's rules and sheet."""

from typing import TypeAlias

from rules.nwod.settings import NwodRules
from rules.nwod.sheet import NwodSheet
from rules.scene import Scene, Side

NwodSide: TypeAlias = Side[NwodRules, NwodSheet]
NwodScene: TypeAlias = Scene[NwodRules, NwodSheet]


def after_willpower(side: NwodSide, spent: bool) -> NwodSheet | None:
    """The side's sheet less a point, or None where nothing changes. Call it before throwing."""
    return side.sheet.spend("Willpower") if spent and side.sheet else None
