"""The roll."""

from rules.classic.cards import facts, roll_card
from rules.classic.parse import ClassicScene, read_pool
from rules.classic.pools import action_pool, pay
from rules.classic.scoring import throw
from rules.scene import Outcome


def roll(text: str, scene: ClassicScene) -> Outcome:
    pool = action_pool(read_pool(text, scene.first, scene.options), scene.first)
    sheet = pay(pool, scene.first)
    rolled = throw(pool, scene.dice)
    return Outcome(roll_card(rolled), facts(rolled), sheet)
