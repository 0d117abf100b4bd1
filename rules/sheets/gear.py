"""Gear as players jot it down, with no rating: `Shield`, `Armor chainmail`, `+2 Axe +3 (1d8+2)`."""

import re

from rules.sheets.entries import Entry
from rules.sheets.words import BRACKET

_END = r"(?:(?= ?[,;|]|\.?$| (?:ac|hp)\b)| ?(?:[+&]|and|with) (?=(?:an? )?(?:shield|helm)))"
_KIND = r"(?:padded|leather|studded|hide|scale|chain|banded|(?:half|full)[- ]?plate|plate)"
_WORD = r"[^\W\d_][^\W\d]{0,20}+(?:-[^\W\d]{1,20}+)?"
_ARMOR = rf"{_KIND}(?: leather)?(?: ?mail)?"
_WORN = re.compile(
    rf"(?:an? |(?P<no>no ))?(?P<item>shield|helm(?:et)?|two[- ]handed)(?: (?P<said>yes|no))?{_END}"
    rf"|armou?r(?:: (?={_KIND})| (?!class|check|and ))(?P<named>{_WORD}(?: {_WORD}){{0,3}}?){_END}"
    rf"|(?P<armor>(?!hide\b(?! armo)){_ARMOR}(?: armou?r)?|no armou?r|unarmou?red){_END}",
    re.IGNORECASE,
)
_LABEL = r"(?:(?:main|secondary|occupation) )?weapon|wielding"
_HELD = r"(?: (?:melee|missile|ranged|two-handed))*"
_DAMAGE = rf"d[0-9]+(?:[-+][0-9]+)?(?={_HELD}(?![^,;|]))"
_NUMBERS = rf"(?:[^,;|:()]|\(as [^()]{{1,40}}\)){{0,120}}?(?:(?!\(as ){BRACKET}|{_DAMAGE})"
# A magic weapon's plus would pass for the rating of whatever stands before it.
_WEAPON = re.compile(
    rf"(?:(?P<label>{_LABEL})(?: ?[:=] ?(?=[-+])| (?![-+]?[0-9]*d?[0-9]+ ?\())|(?=[-+]))"
    rf"(?P<value>(?:[-+][0-9] )?[^\W\d_]{{2}}{_NUMBERS}{_HELD})",
    re.IGNORECASE,
)
_DIE = re.compile(r"(?<![a-z])d[0-9]", re.IGNORECASE)


def gear_at(line: str, at: int) -> tuple[Entry, int] | None:
    """The entry that opens at `at`, and where it ends."""
    if worn := _WORN.match(line, at):
        if not worn["item"]:
            return Entry("Armor", worn["named"] or worn["armor"]), worn.end()
        said = "no" if worn["no"] else worn["said"] or "yes"
        return Entry(worn["item"].capitalize(), said), worn.end()
    if (weapon := _WEAPON.match(line, at)) and _DIE.search(weapon["value"]):
        return Entry(weapon["label"] or "Weapon", weapon["value"]), weapon.end()
    return None
