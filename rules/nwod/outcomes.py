"""A pool, thrown and made into an outcome: an ordinary roll, or resisting a poison or the like."""

from rules.dice import Dice
from rules.nwod.cards import roll_card
from rules.nwod.parse import Pool
from rules.nwod.scoring import Rolled, method_for, throw
from rules.nwod.sides import NwodSide
from rules.scene import Outcome


def roll_pool(pool: Pool, side: NwodSide, dice: Dice) -> tuple[Rolled, Outcome]:
    """The outcome's `first` is this side's sheet, whichever side of the scene it is."""
    sheet = side.after_willpower(pool.willpower)
    rolled = throw(method_for(pool.dice, pool.quality, side.rules), dice)
    facts = {"outcome": rolled.result.value, "successes": rolled.successes, "pool": pool.dice}
    return rolled, Outcome(roll_card(pool, rolled, side.npc), facts, first=sheet)


def roll_once(pool: Pool, side: NwodSide, dice: Dice) -> Outcome:
    rolled, outcome = roll_pool(pool, side, dice)
    if pool.hazard:
        verdict = f"{pool.hazard} resisted" if rolled.successes else f"the {pool.hazard} takes hold"
        outcome.card.title += f" · {verdict}"
    return outcome
