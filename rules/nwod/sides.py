"""The shared Side and Scene, filled in with this system's rules and sheet."""

from rules.nwod.settings import NwodRules
from rules.nwod.sheet import NwodSheet
from rules.scene import Scene, Side

NwodSide = Side[NwodRules, NwodSheet]
NwodScene = Scene[NwodRules, NwodSheet]
