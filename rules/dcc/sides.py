"""The shared Side and Scene, filled in with this system's rules and sheet."""

from rules.dcc.settings import DccRules
from rules.dcc.sheet import DccSheet
from rules.scene import Scene, Side

DccSide = Side[DccRules, DccSheet]
DccScene = Scene[DccRules, DccSheet]
