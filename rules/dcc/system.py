"""DCC, as the bot sees it."""

from typing import Any, NoReturn

from rules.dcc.lines import DCC
from rules.dcc.settings import DccRules
from rules.dcc.sheet import DccSheet
from rules.errors import Mistake
from rules.system import Guide, System


def _later(*arguments: Any) -> NoReturn:
    raise Mistake("DCC rolls are not ready yet.")


GUIDE = Guide(
    sample_name="Hilda",
    sample_sheet=(
        "Class: Warrior, Level 2, Strength 16, Agility 12, Stamina 14, Personality 9, "
        "Intelligence 8, Luck 13, HP 17, AC 16, Ref +1, Fort +2, Will +0, Armor: chainmail, "
        "Shield: yes, Helmet: yes, Longsword +2 (1d8+2), Shortbow +0 (1d6)"
    ),
    examples={},
    words=(),
)

SYSTEM = System(
    name="dcc",
    title="Dungeon Crawl Classics",
    rules=DccRules,
    sheet=DccSheet,
    lines=(DCC,),
    guide=GUIDE,
    takes=lambda text: False,
    roll=_later,
    contests={"opposed": _later},
    choose=_later,
    damage=_later,
    heal=_later,
    odds=_later,
    contest_odds=_later,
)
