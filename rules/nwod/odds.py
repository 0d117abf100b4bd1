from rules.errors import Mistake
from rules.nwod.sides import NwodScene
from rules.scene import Odds


def odds(text: str, scene: NwodScene) -> Odds:
    raise Mistake("No odds yet.")


def contest_odds(first: str, second: str, scene: NwodScene) -> Odds:
    raise Mistake("No odds yet.")
