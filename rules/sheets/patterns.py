"""Where an entry opens and ends in a line of a typed sheet."""

import re

from rules.sheets.words import (
    BRACKET,
    DAMAGE,
    QUOTED,
    VALUE,
)

_WORDS = r"[^\W\d_](?:[^\W\d]|[ '&./-]){0,79}?"
# A name holds digits only where what follows shows that they aren't its rating: `M16 3`.
_NAME = (
    rf"(?P<name>{QUOTED}|{_WORDS}(?:(?<=[^\W\d_])[0-9]{{1,4}}(?= [-+]?[0-9])"
    rf"|[0-9]{{1,4}}(?= ?[:=]))|{_WORDS}(?: ?{BRACKET})??)"
)
RATED = re.compile(rf"{_NAME} ?(?P<colon>[:=] ?)?(?P<value>{VALUE}) ?", re.IGNORECASE)
LABEL = re.compile(rf"{_NAME} ?[:=] ?")
# A gun's name holds figures that are no rating: `M1 Garand`, `Colt .45`, `Glock 17`.
_MODEL = r"(?!d[0-9])(?:[a-z]{1,2}|(?-i:[A-Z]{3}))-?[0-9]\w{0,6}|\.[0-9]{2,3}|[0-9]{1,2}mm"
_PART = rf"(?:{_MODEL}|[^\W\d_][^\W\d]{{0,30}}(?:['&-][^\W\d]{{1,30}})?)"
WEAPON = re.compile(
    rf"(?P<name>{_PART}(?: {_PART}){{0,4}}?(?: [0-9]{{1,4}})??)"
    rf"(?: ?[:=] ?(?=(?:[a-z+ ]{{1,60}} (?:damage|dmg) )?{DAMAGE})| (?={DAMAGE}))",
    re.IGNORECASE,
)
FIGURE = re.compile(r"[0-9]")
REMOVE = re.compile(r"(?:remove|delete) ([^,;|:=]++)(?![:=])", re.IGNORECASE)
OPENER = re.compile(r"[0-9:=]")  # every entry has one near its start
GAP = re.compile(r"(?:[,;|./& ]|\band )*+")
JOINER = re.compile(r"[/&] ?")
ITEM = re.compile(rf"(?:{BRACKET}|[^,;|])*+")
WORD = re.compile(rf"(?:{BRACKET}|[^,;| ])*+(?P<gap>[,;| ]*)")
WHOLE_QUOTE = re.compile(rf"{QUOTED}(?= |[,;|]|$)")
BRACKETED = re.compile(r"([^(]{1,80}?) ?\((.*)\)")
DASH = re.compile(r"^([^\d:=(\"]{1,80}?) - ")
FIRST_TRAIT = re.compile(r"(.+) (strength|intelligence|body)", re.IGNORECASE)


def end_of(pattern: re.Pattern[str], line: str, at: int) -> int:
    """Where the pattern ends if it matches here; else here."""
    found = pattern.match(line, at)
    return found.end() if found else at
