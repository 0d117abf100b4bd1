"""Lines of a typed or pasted sheet, as entries."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rules.errors import quote
from rules.notation.names import Names, squash
from rules.sheets.classes import class_at
from rules.sheets.draft import Draft, check_count
from rules.sheets.entries import Entry
from rules.sheets.gear import gear_at
from rules.sheets.patterns import (
    BRACKETED,
    DASH,
    FIGURE,
    FIRST_TRAIT,
    GAP,
    ITEM,
    JOINER,
    LABEL,
    OPENER,
    RATED,
    REMOVE,
    WEAPON,
    WHOLE_QUOTE,
    WORD,
    end_of,
)
from rules.sheets.words import (
    LINE_LABELS,
    NAME_LABELS,
    has_damage,
    in_figures,
    is_counted,
    is_heading,
    is_label,
    is_list,
    is_value,
    unquoted,
)


class Scanner:
    """Collects entries into drafts: a second `Name:` opens the next character."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.drafts = [Draft()]
        self.heading = ""
        self.pasted = False  # several lines, where titles and blank ratings are usual

    @property
    def draft(self) -> Draft:
        return self.drafts[-1]

    def read(self, text: str) -> list[Draft]:
        lines = _joined(filter(None, map(in_figures, text.replace("\t", " ").splitlines())))
        self.pasted = len(lines) > 1
        for line in lines:
            dash = DASH.match(line) if self.pasted else None
            if dash and (self.draft.entries or self.knows(dash[1]) or is_label(dash[1])):
                line = f"{dash[1]}: {line[dash.end() :]}"
            self.read_line(line)
        return self.drafts

    def read_line(self, line: str) -> None:
        at = 0
        while (at := end_of(GAP, line, at)) < len(line):
            at = (
                self._removal(line, at)
                or self._gear(line, at)
                or self._class(line, at)
                or self._weapon(line, at)
                or self._rated(line, at)
                or self._labelled(line, at)
            )

    def add(self, entry: Entry) -> None:
        entry = replace(entry, heading=self.heading)
        if not (is_heading(self.heading) or is_list(self.heading)):
            self.heading = ""  # `Hyperstat: Body 2d` heads only that entry
        key = "" if entry.exact else squash(entry.name)
        if key in NAME_LABELS and entry.value:
            if self.draft.name and self.draft.entries:
                self.drafts.append(Draft())
                check_count(len(self.drafts))
            self.draft.name = entry.value
        elif key in LINE_LABELS and entry.value:
            self.draft.line = entry.value
        elif key and is_heading(entry.name) and entry.value.isdigit():
            self.heading = entry.name  # with its count of dots: `Talents (13)`
        elif (parts := BRACKETED.fullmatch(entry.name)) and self._has_specialty(entry, parts[1]):
            self.draft.add(replace(entry, name=parts[1], value=f"{entry.value} ({parts[2]})"))
        else:
            self.draft.add(entry)

    def _has_specialty(self, entry: Entry, trait: str) -> bool:
        return entry.value.isdigit() and self.knows(trait) and not self.knows(entry.name)

    def knows(self, name: str) -> bool:
        return self.names.exact(name) is not None

    def _removal(self, line: str, at: int) -> int:
        found = REMOVE.match(line, at)
        if not found or RATED.match(line, at):
            return 0
        self.add(Entry(unquoted(found[1].strip()), ""))
        return found.end()

    @property
    def _takes_class_and_gear(self) -> bool:
        return self.knows("Armor Class") and not is_list(self.heading)

    def _gear_at(self, line: str, at: int) -> tuple[Entry, int] | None:
        return gear_at(line, at) if self._takes_class_and_gear else None

    def _gear(self, line: str, at: int) -> int:
        if not (found := self._gear_at(line, at)):
            return 0
        self.add(found[0])
        return found[1]

    def _class(self, line: str, at: int) -> int:
        if not (self._takes_class_and_gear and (found := class_at(line, at))):
            return 0
        if self._is_title(line, at) and not self.draft.title and ":" not in line:
            self.draft.title = found[0][0].value  # it may be all the name that there is
        for entry in found[0]:
            self.add(entry)
        return found[1]

    def _odd_weapon(self, line: str, at: int) -> re.Match[str] | None:
        """One that would be cut in the wrong place: `M1 Garand: 8L`, `Knife Strength+1 lethal`."""
        if not (found := WEAPON.match(line, at)):
            return None
        first, *figures = FIGURE.split(found["name"], 1)
        words = first.split()
        if any(map(self._is_taken, (first, *words[:1], *words[-1:]))):
            return None
        return (
            found if figures or (found[0][:-1] == first and line[found.end()].isalpha()) else None
        )

    def _is_taken(self, name: str) -> bool:
        return self.knows(name) or is_counted(name) or is_heading(name) or is_label(name)

    def _weapon(self, line: str, at: int) -> int:
        if not (found := self._odd_weapon(line, at)):
            return 0
        end = self._words_end(line, found.end(), listed=False)
        self.add(Entry(found["name"], line[found.end() : end].strip()))
        return end

    def _rated(self, line: str, at: int) -> int:
        """`Brawl 4`, up to a separator or the next entry."""
        found = RATED.match(line, at)
        if not found or (
            found["colon"] and is_label(found["name"]) and not self.knows(found["name"])
        ):
            return 0
        name, end = found["name"], found.end()
        after = end_of(JOINER, line, end)
        runs_on = bool(RATED.match(line, after) or LABEL.match(line, after))
        if not runs_on and line[end:] != ".":
            end = self._words_end(line, end, listed=False)
            if end > found.end() and self._is_title(line, at) and not self.knows(name):
                return 0
        value = line[found.start("value") : end].strip()
        if name.startswith('"'):
            self.add(Entry(unquoted(name), value, exact=True))
        else:
            self.add(Entry(self._own_words(name, runs_on), value, bare=not found["colon"]))
        return end

    def _own_words(self, name: str, runs_on: bool) -> str:
        """A paste that lost its line ends glues headings and titles to the next trait."""
        if self.knows(name):
            return name
        words = name.split()
        for cut in range(1, len(words)):
            before, trait = words[:cut], " ".join(words[cut:])
            if all(map(is_heading, before)) and (runs_on or self.knows(trait)):
                if not is_heading(words[cut]) or cut + 1 == len(words):
                    self.heading = before[-1]
                    return trait
            elif cut > 1 and is_label(words[0]) and self.knows(trait):
                self.add(Entry(words[0], " ".join(before[1:])))
                return trait
        first = FIRST_TRAIT.fullmatch(name)
        if first and runs_on and not self.draft.entries and self.knows(first[2]):
            self.draft.title = first[1]
            return first[2]
        return name

    def _labelled(self, line: str, at: int) -> int:
        """`Clan: Brujah`, `Flaws: Masochism, Curiosity`, or a heading."""
        found = LABEL.match(line, at)
        if not found:
            end = end_of(ITEM, line, at)
            self.loose(line[at:end].strip(), self._is_title(line, at))
            return end
        name, start = found["name"], found.end()
        exact = name.startswith('"')
        if words := WHOLE_QUOTE.match(line, start):
            self.add(Entry(unquoted(name), unquoted(words[0]), exact=exact))
            return words.end()
        rated = RATED.match(line, start)
        is_sum = rated and rated["value"][0] in "+-"  # `Knife: Strength+1`
        empty = line[start : start + 1] in ",;|" or self._opens_entry(line, start, " ")
        empty = empty and not is_sum
        if not exact and (empty or (rated and is_heading(name))):
            self.heading = name
            if not (self.pasted or rated or is_heading(name)):
                self.loose(name, False)
            return start
        end = self._words_end(line, start, listed=True, in_list=is_list(name))
        if value := line[start:end].strip(",;| ").removesuffix(" /"):
            self.add(Entry(unquoted(name), value, exact=exact))
        return end

    def _words_end(self, line: str, at: int, listed: bool, in_list: bool = False) -> int:
        """Where the next entry opens. Only `listed` words go on past a comma."""
        while (word := WORD.match(line, at)) and word.end() > at:
            if word["gap"].strip() and not listed:
                return word.start("gap")
            at = word.end()
            if self._opens_entry(line, at, word["gap"], in_list):
                break
        return at

    def _opens_entry(self, line: str, at: int, gap: str, in_list: bool = False) -> bool:
        """Whether the words of a note end here."""
        separated = bool(gap.strip())
        if not separated and not OPENER.search(line, at, at + 100):
            return False
        if separated and not in_list and self._gear_at(line, at):
            return True
        if separated and (weapon := self._odd_weapon(line, at)) and ":" in weapon[0]:
            return True
        if label := LABEL.match(line, at):
            name = label["name"]
            if separated or self.knows(name) or is_label(name) or is_heading(name):
                return True
            # One word of a collapsed paste; the label's own first word is never one.
            if " " not in name and line[at - 2 : at] not in (": ", "= ") and not in_list:
                return line[at - 1] == " "
        if rated := RATED.match(line, at):
            words = rated["name"].split()
            while len(words) > 1 and is_heading(words[0]):
                del words[0]
            if self.knows(" ".join(words).partition("(")[0]):
                in_sum = line.endswith(("damage ", "dmg ", "+ "), 0, at)
                return separated or not (self.pasted or in_sum)
            listed = in_list and gap.strip() == "," and not is_counted(rated["name"])
            return separated and not listed
        return separated and bool(REMOVE.match(line, at))

    def _is_title(self, line: str, at: int) -> bool:
        on_top = self.pasted and not self.draft.entries and not is_list(self.heading)
        return on_top and (at == 0 or bool(self.draft.title))

    def loose(self, words: str, on_top: bool) -> None:
        """Words with no rating: a heading, a title, an item of a list, or a mistake."""
        label, _, rest = words.partition(" ")
        before, colon, after = words.partition(":")
        drawn = BRACKETED.fullmatch(words)
        is_weapon = drawn and has_damage(drawn[2]) and not is_list(self.heading)
        if drawn and (is_weapon or (is_value(drawn[2]) and not on_top)):
            self.add(Entry(drawn[1], drawn[2], bare=True))
        elif is_heading(words) or (self.pasted and is_list(words)):
            self.heading = words.strip("=-[]*# ")
        elif squash(words) == "mortal" and self.knows("Appearance") and not on_top:
            self.add(Entry("Mortal", "yes"))
        elif self.pasted and self.knows(words):
            pass  # a rating left blank
        elif on_top:
            self.draft.title = f"{self.draft.title}\n{words}"[:300].strip()
        elif colon and before.strip() and after.strip():
            self.add(Entry(before.strip(), after.strip()))
        elif is_list(self.heading) or squash(self.heading) == "merits":
            self.add(Entry(self.heading, words))
        elif is_label(label) and rest:
            self.add(Entry(label, rest))
        else:
            self.draft.complain(
                f"{quote(words)} needs a name and a value, like `Dexterity 3` or `Clan: Brujah`."
            )


def _joined(lines: Iterable[str]) -> list[str]:
    """A table copied from a page puts each rating on the line below its name."""
    joined: list[str] = []
    for line in lines:
        if joined and is_value(line) and not joined[-1][-1].isdigit() and len(joined[-1]) < 90:
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined
