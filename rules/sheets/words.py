"""The words and shapes of a typed sheet, which lines of text and a spreadsheet's cells share."""

import re

from rules.notation.names import squash
from rules.notation.text import tidy

_HEADINGS = frozenset(
    """attributes abilities abilityscores advantages physical social mental talents skills
    knowledges disciplines backgrounds virtues spheres arts realms renown arcanoi edges lores
    stats statistics traits othertraits points powers miracles hyperstats hyperskills saves
    savingthrows combat weapons attacks merits thiefskills physicalattributes socialattributes
    mentalattributes physicalskills socialskills mentalskills secondaryabilities bodyskills
    coordinationskills senseskills mindskills charmskills commandskills charactersheet""".split()  # noqa: SIM905
)
# What follows these is words, even where it holds commas and numbers.
_LISTS = frozenset(
    """flaws flaw meritsflaws meritsandflaws equipment gear inventory possessions languages
    gifts rites spells notes note description history derangements injuries""".split()  # noqa: SIM905
)
# These need no colon: `clan Brujah`.
_LABELS = _LISTS | frozenset(
    """name player chronicle concept nature demeanor clan sire tribe auspice breed tradition
    kith seeming creed virtue vice class alignment occupation merits""".split()  # noqa: SIM905
)
# What a sheet keeps count of, besides a line's traits. A list of words ends where one begins.
_COUNTED = re.compile(
    r"(?:bashing|lethal|agg(?:ravated)?)(?:damage|wounds)?|wounds|health(?:levels)?|xp|experience"
    r"|(?:light|heavy)?armou?r|(?:petty)?cash|defenseused|(?:battle)?fury|disapproval|bleeding"
    r"|(?:deed|crit|fumble|luck)(?:die)?|threat(?:range)?|head|torso|(?:left|right)(?:arm|leg)"
)
# `Apartment: 3B` has a weapon's shape.
_PLACE = re.compile(
    r"\b(?:address|apartment|apt|building|bus|car|cell|dorm|flat|floor|grade|haven|home|house"
    r"|locker|office|plate|residence|room|route|seat|size|suite|unit|vehicle|ward)"
    r"(?: no| number)?\W*$",
    re.IGNORECASE,
)
NAME_LABELS = frozenset({"name", "character", "charactername"})
LINE_LABELS = frozenset({"line", "gameline", "game", "system"})

BRACKET = r"\((?:[^()]{1,300}+|\([^()]{0,300}+\)){0,20}+\)"
QUOTED = r'"(?:[^"]|""){0,4000}+"'
_UNIT = r"(?: ?(?:hd|wd|d|%)|st|nd|rd|th|[lbask'])(?:(?![a-z])|(?=(?-i:[A-Z][a-z])))"
_ATOM = rf"(?:(?:[0-9]{{1,9}}+|(?<![^\W\d_]))d[0-9]{{1,9}}+|[0-9]{{1,12}}+(?:{_UNIT})?)"
_WOUND = r"[0-9]{1,3} ?(?:bashing|lethal|aggravated|agg|shock|killing)\b"
# `3`, `-1`, `4/6`, `3d+1hd`, `d12/III`, `2 lethal 1 bashing`, each with any brackets after it.
VALUE = (
    rf"(?:{_WOUND}(?:,? {_WOUND}){{0,3}}+(?! ?[:=]? ?[0-9])"
    rf"|(?:[-+] ?)?\$?{_ATOM}(?: ?[-+/] ?(?:{_ATOM}|deed\b|[IVX]{{1,4}}\b)| {_ATOM}){{0,12}}+)"
    rf"(?: ?{BRACKET}){{0,3}}+"
)
is_value = re.compile(VALUE, re.IGNORECASE).fullmatch
# How a weapon's damage starts, in any system: `2L`, `Strength+1 lethal`, `W+2 SK`, `+1 (1d8)`.
DAMAGE = (
    r"(?:(?:[0-9]{1,2}|str(?:ength)?(?: ?[-+] ?[0-9]| )) ?\(?(?:[lba]|lethal|bashing|agg\w*)"
    r"|w(?:idth)?(?: ?[-+] ?[0-9]{1,2})? ?(?:in )?(?:sk|s|k|shock|killing)"
    r"|(?:[-+][0-9]{1,2} ?)?\((?:dmg )?[0-9]{0,2}d[0-9]{1,3})\b"
)
has_damage = re.compile(rf"(?<![^\W_]){DAMAGE}", re.IGNORECASE).search

_FULL, _EMPTY = "●•⬤⚫◉⦿★◆♦", "○◦⚪◯〇☆◇♢"
_DOTS = re.compile(rf"[{_FULL}](?: ?[{_FULL}])*+(?: ?[{_EMPTY}]|[oO](?![a-np-z]))*+|[{_EMPTY}]++")
has_dots = re.compile(rf"(?<=[^\n])[{_FULL}]").search  # one that opens a line is a bullet
_DOTS_FIRST = re.compile(rf"((?!• )[{_FULL}{_EMPTY}]++) ([^\d{_FULL}{_EMPTY}(]++)(\(.*\))?")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\*\*|```|\ufe0f", ""),
        (r"^(?:[-*•>]|#{1,4}) (?=[^\W\d_]|\")", ""),  # bullets
        (r"(?<=[0-9)]) [•·] ", ", "),
        (r"[.…_]{3,}+|__|[■□☐☒]++", " "),  # leaders, and boxes beside their count
        (r"(?<=[0-9])\.00?(?![0-9])", ""),
        (r"(?<=[0-9]) (?:out )?of (?=[0-9])", "/"),
        (r"(?<=[0-9]) dots?\b", ""),
        (r"(?<=[0-9]),(?=[0-9]{3}\b)", ""),
        (r"\[([^][]{1,80})\]", r"(\1)"),
    )
]
_DECORATED = re.compile(r"[^\W_]")


def is_heading(name: str) -> bool:
    return squash(name) in _HEADINGS


def is_list(name: str) -> bool:
    return squash(name) in _LISTS


def is_label(name: str) -> bool:
    return squash(name) in _LABELS


def is_counted(name: str) -> bool:
    return _COUNTED.fullmatch(squash(name)) is not None


def may_be_weapon(name: str) -> bool:
    return not (is_label(name) or _PLACE.search(name))


def in_figures(text: str) -> str:
    """A tidy line with its dots counted and its decoration gone; empty if that is all it had."""
    text = tidy(text)
    if drawn := _DOTS_FIRST.fullmatch(text):
        text = f"{drawn[2]} {drawn[1]} {drawn[3] or ''}"
    parts = re.split(f"({QUOTED})", text)
    for at in range(0, len(parts), 2):
        for pattern, replacement in _REWRITES:
            parts[at] = pattern.sub(replacement, parts[at])
        parts[at] = _DOTS.sub(lambda dots: f" {sum(d in _FULL for d in dots[0])} ", parts[at])
    text = " ".join("".join(parts).split())
    return text if _DECORATED.search(text) else ""


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(QUOTED, text) else text


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
