"""A class and its level as people write them: `Warrior 2`, `Lawful Cleric (1st level)`."""

import re

from rules.sheets.entries import Entry

_LEVEL = r"(?:le?ve?l|lv)\.? ?[0-9]{1,2}|[0-9]{1,2}(?:st|nd|rd|th)?[ -]le?ve?l"
_CLASS = re.compile(
    r"(?:class(?: ?(?:/|&|and) ?level)? ?[:=]? ?)?(?:(?P<alignment>lawful|neutral|chaotic) )?"
    rf"(?:(?P<before>{_LEVEL}) )?(?P<name>warrior|wizard|cleric|thief|dwarf|elf|halfling)"
    rf"(?: ?\(?(?P<after>{_LEVEL}|[0-9]{{1,2}})\)?)?(?= ?(?:[,;|]|$))",
    re.IGNORECASE,
)


def class_at(line: str, at: int) -> tuple[list[Entry], int] | None:
    """The entries, and where they end."""
    if not (found := _CLASS.match(line, at)):
        return None
    values = {
        "Class": found["name"],
        "Level": re.sub(r"\D", "", found["before"] or found["after"] or ""),
        "Alignment": found["alignment"],
    }
    return [Entry(name, value) for name, value in values.items() if value], found.end()
