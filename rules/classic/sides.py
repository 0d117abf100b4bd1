"""The shared Side and Scene, filled in with this system's rules and sheet."""

from rules.classic.settings import ClassicRules
from rules.classic.sheet import ClassicSheet
from rules.scene import Scene, Side

ClassicSide = Side[ClassicRules, ClassicSheet]
ClassicScene = Scene[ClassicRules, ClassicSheet]
