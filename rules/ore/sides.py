"""The shared Side and Scene, filled in with this system's rules and sheet."""

from rules.ore.settings import OreRules
from rules.ore.sheet import OreSheet
from rules.scene import Scene, Side

OreSide = Side[OreRules, OreSheet]
OreScene = Scene[OreRules, OreSheet]
