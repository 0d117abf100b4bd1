"""What every system's sheet holds. Sheets never change in place: each change makes a new one."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Self, TypeVar

from pydantic import BaseModel

from rules.cards import Section
from rules.errors import Mistake, quote
from rules.lines import Line
from rules.notation.names import Names, squash
from rules.sheets.entries import Entry, read_rating

MAX_TRAITS = 1000
MAX_RATING = 999
MAX_NAME = 80


@lru_cache(maxsize=64)
def _line_names(line: Line) -> Names:
    return Names(line.traits, line.short_forms)


class Sheet(BaseModel, frozen=True, extra="forbid", defer_build=True):
    """A system subclasses this: more fields, all with defaults, and the methods it needs."""

    traits: dict[str, int] = {}  # permanent ratings, under their full names
    points: dict[str, int] = {}  # current points of tracked traits; absent means full
    specialties: dict[str, tuple[str, ...]] = {}
    notes: dict[str, str] = {}  # words without dice: Clan, Merits, Flaws, Equipment
    macros: dict[str, str] = {}
    xp: int = 0  # unspent

    def but(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    def rating(self, trait: str) -> int:
        return self.traits.get(trait, 0)

    def current(self, trait: str) -> int:
        return self.points.get(trait, self.rating(trait))

    def with_points(self, trait: str, points: int) -> Self:
        return self.but(points=self.points | {trait: points})

    def spend(self, trait: str, points: int = 1) -> Self:
        left = self.current(trait)
        if points > left:
            have = f"only {left}" if left else "no"
            raise Mistake(f"That costs {points} {trait}, and there is {have} {trait} left.")
        return self.with_points(trait, left - points)

    def rollable(self) -> tuple[str, ...]:
        """The names on this sheet that a pool may use."""
        return tuple(self.traits)

    def full_name(self, typed: str, line: Line) -> str:
        """The line's or the sheet's spelling of a name. Any other name is the player's own."""
        if known := _line_names(line).exact(typed):
            return known
        key = squash(typed)
        if not key or len(typed) > MAX_NAME:
            raise Mistake(f"{quote(typed)} can't be a name: use 1 to {MAX_NAME} letters.")
        own = next((name for name in (*self.rollable(), *self.notes) if squash(name) == key), None)
        return own or (typed.title() if typed.islower() else typed)

    def write_all(self, entries: Iterable[Entry], line: Line) -> Self:
        sheet = self
        for entry in entries:
            sheet = sheet.write(entry, line)
            if len(sheet.traits) + len(sheet.notes) > MAX_TRAITS:
                raise Mistake(f"A sheet holds at most {MAX_TRAITS:,} traits and notes.")
        return sheet

    def write(self, entry: Entry, line: Line) -> Self:
        """Write one entry. A system handles its own kinds and leaves the rest to this."""
        name = self.full_name(entry.name, line)
        if name not in line.traits and name not in self.traits and entry.value[:1].isalpha():
            return self.but(notes=self.notes | {name: entry.value})
        typed = read_rating(entry)
        if name == "Xp" or name == "XP":
            xp = self.xp + typed.number if typed.is_change else typed.number
            return self.but(xp=_within("XP", xp, 10**9))

        sheet = self
        if typed.specialties:
            sheet = sheet.but(specialties=self.specialties | {name: typed.specialties})
        if typed.is_change and (name in line.tracked or name in self.points):
            points = self.current(name) + typed.number
            return sheet.with_points(name, _within(name, points, self.most_points(name)))
        rating = self.rating(name) + typed.number if typed.is_change else typed.number
        if typed.out_of is not None:
            rating = typed.out_of
        sheet = sheet.but(traits=self.traits | {name: _within(name, rating, MAX_RATING)})
        if typed.out_of is not None:
            return sheet.with_points(name, _within(name, typed.number, sheet.most_points(name)))
        if name in self.points:
            return sheet.with_points(name, min(self.points[name], sheet.most_points(name)))
        return sheet

    def most_points(self, trait: str) -> int:
        return self.rating(trait)

    def entries(self, line: Line) -> list[Entry]:
        """Entries that, written on a blank sheet, give this one back (macros apart)."""
        entries = []
        for name in self.traits | self.points:
            value = str(self.rating(name))
            if name in self.points:
                value = f"{self.points[name]}/{value}"
            if specialties := self.specialties.get(name):
                value += f" ({', '.join(specialties)})"
            entries.append(Entry(name, value))
        entries += [Entry(name, text) for name, text in self.notes.items()]
        return [*entries, Entry("XP", str(self.xp))] if self.xp else entries

    def gauges(self) -> dict[str, str]:
        """Each thing that can change, in words: cards show the difference as `Fury 1 → 2`."""
        gauges = {name: str(self.current(name)) for name in self.traits | self.points}
        return gauges | self.notes | {"XP": str(self.xp)}

    def sections(self, line: Line, rules: Any) -> list[Section]:
        """The sheet as its game prints it, for /character show."""
        return [Section("Traits", [f"{entry.name} {entry.value}" for entry in self.entries(line)])]

    def condition(self) -> str:
        """How the character looks to others, without numbers: `Wounded`. Empty if unhurt."""
        return ""


S = TypeVar("S", bound=Sheet)


def _within(name: str, number: int, most: int) -> int:
    if not 0 <= number <= most:
        raise Mistake(f"{name} would be {number}, but it goes from 0 to {most}.")
    return number


def changes(before: Sheet, after: Sheet) -> list[str]:
    old, new = before.gauges(), after.gauges()
    return [
        f"{name} {old.get(name, '–')} → {new.get(name, '–')}"
        for name in old | new
        if old.get(name) != new.get(name)
    ]
