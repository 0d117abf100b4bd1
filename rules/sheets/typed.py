"""Typed or pasted text, as entries."""

import re

from rules.errors import Mistake, quote
from rules.lines import Line
from rules.notation.text import tidy
from rules.sheets.entries import Entry
from rules.sheets.sheet import S

_ITEM = re.compile(r"(?:\([^()]*\)|[^,;\n])+")
_ENTRY = re.compile(r"([^:=]+?) ?[:=] ?(.+)|(.+?) ?((?<![^ ])[-+]?d?[0-9].*|[-+]?[0-9].*)")


def read_entries(text: str) -> list[Entry]:
    entries = []
    for item in filter(None, map(tidy, _ITEM.findall(text))):
        found = _ENTRY.fullmatch(item)
        if not found:
            raise Mistake(f"{quote(item)} has no value. Write it like `Dexterity 3`.")
        entries.append(Entry(found[1] or found[3], found[2] or found[4]))
    return entries


def write_text(sheet: S, text: str, line: Line) -> S:
    """The sheet with all that `text` says written on it."""
    return sheet.write_all(read_entries(text), line)
