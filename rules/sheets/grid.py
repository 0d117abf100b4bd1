"""A spreadsheet, saved as CSV or copied with tabs, in the shapes that players lay sheets out."""

import csv
import io
import re
from bisect import bisect, insort

from rules.errors import Mistake, quote
from rules.notation.names import Names, squash
from rules.sheets.draft import Draft, check_count, check_entries
from rules.sheets.entries import Entry
from rules.sheets.scan import Scanner
from rules.sheets.words import (
    LINE_LABELS,
    NAME_LABELS,
    in_figures,
    is_heading,
    is_label,
    is_list,
    is_value,
)

Row = list[str]

_ROLES = {
    "name": re.compile(r"(trait|skill|attribute|stat|field|key|item)s?(name)?|ability|name"),
    "value": re.compile(r"(value|rating|dot|score|level|rank)s?|dice|max(imum)?|permanent"),
    "current": re.compile(r"current|temp(orary)?"),
    "heading": re.compile(r"type|category|kind|group|section"),
    "specialty": re.compile(r"spec(iali?t(y|ies)|iali[sz]ations?)?"),
}
_WHOLE_ENTRY = re.compile(r"[^\W\d_][^:=]*(?: [-+]?[0-9]|[:=] ?\S)")
_LABELLED = re.compile(r"[:=] ?\S")
_DECIMAL_COMMA = re.compile(r"^([0-9]+),00?$")
_SUMS = frozenset({"total", "totals", "grandtotal", "subtotal", "sum", "average"})
_BLANKS = frozenset({"n/a", "null", "none", "nan"})


def read_rows(text: str) -> list[Row] | None:
    """The rows of `text` if it is a table: one whose ratings have cells of their own."""
    text = re.sub(r"\Asep=.\s*", "", text)
    delimiter = max("\t;,|", key=lambda d: _evidence(_split(text[:20_000], d)))
    if _evidence(_split(text[:20_000], delimiter)) <= 0:
        return None
    return _split(text, delimiter)


def _split(text: str, delimiter: str) -> list[Row]:
    if delimiter not in text:
        return []
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [list(map(_cell, row)) for row in reader]
    except csv.Error:
        raise Mistake("A cell of that table is too long. Is a closing quote missing?") from None
    return [row for row in rows if any(row)]


def _cell(text: str) -> str:
    text = _DECIMAL_COMMA.sub(r"\1", in_figures(text)).removesuffix(":") if text else ""
    return "" if text.lower() in _BLANKS else text


def _evidence(rows: list[Row]) -> int:
    """Ratings in their own cells, less the cells that are whole entries: `Brawl 4`."""
    rows = [row for row in rows if len(row) > 1]
    ratings = sum(
        bool(is_value(cell)) for row in rows if not _LABELLED.search(row[0]) for cell in row
    )
    entries = sum(bool(_WHOLE_ENTRY.match(cell)) for row in rows for cell in row)
    return 2 * (ratings - entries) + (ratings > 1)


def read_grid(rows: list[Row], names: Names) -> list[Draft]:
    grid = _Grid(names)
    rows = [row for row in rows if squash(next(filter(None, row))) not in _SUMS]
    naming = next((row for row in rows[:20] if grid.names_characters(row, rows)), None)
    if naming:
        across = _transposed(rows[rows.index(naming) :])
        for column, cell in enumerate(across[0]):
            if is_heading(cell):
                grid.keep_heading(column, cell)
        grid.read_across(across)
    elif any(map(grid.is_header, rows, rows[1:])):
        grid.read_across(rows)
    else:
        grid.read_down(rows)
    return grid.drafts


def _transposed(rows: list[Row]) -> list[Row]:
    width = max(map(len, rows))
    check_count(width - 1)
    check_entries(len(rows))
    columns = [[_at(row, column) for row in rows] for column in range(width)]
    first, *others = filter(any, columns)
    return [["Name", *first[1:]], *others]


def _at(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _role(cell: str) -> str:
    key = squash(cell)
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(key)), "")


class _Grid(Scanner):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self.pasted = True
        self.headings = {-1: ""}  # by column: each heads those up to the next
        self.headed = [-1]  # those columns, in order

    def _stand_in(self, column: int) -> None:
        """Take the heading over a name's column, or over its rating's."""
        self.heading = self.headings[self.headed[bisect(self.headed, column + 1) - 1]]

    def keep_heading(self, column: int, heading: str) -> None:
        if column not in self.headings:
            insort(self.headed, column)
        self.headings[column] = heading
        check_entries(len(self.headings))

    def _is_name(self, cell: str) -> bool:
        return self.knows(cell) or is_heading(cell) or is_label(cell)

    def names_characters(self, row: Row, rows: list[Row]) -> bool:
        """`Name, Alice, Bob` over `Strength, 3, 2`: a column for each character."""
        label, *people = filter(None, row)
        if len(people) < 2 or not (squash(label) in NAME_LABELS or _role(label) == "name"):
            return False
        if any(self._is_name(cell) or _role(cell) or is_value(cell) for cell in people):
            return False
        columns = [row.index(person) for person in people[:2]]
        return any(all(is_value(_at(other, at)) for at in columns) for other in rows)

    def is_header(self, row: Row, below: Row) -> bool:
        """Traits side by side, with ratings under them."""
        traits = [column for column, cell in enumerate(row) if self.knows(cell)]
        if not traits or sum(map(bool, row)) < 2 or any(map(is_value, row)):
            return False
        under = [_at(below, column) for column in traits]
        return any(map(is_value, under)) and not any(map(self.knows, under))

    def read_across(self, rows: list[Row]) -> None:
        """A row for each character. Under a later header, the same characters go on."""
        header: Row = []
        characters: list[Draft] = []
        count = 0
        for row, below in zip(rows, [*rows[1:], []], strict=True):
            if self.is_header(row, below):
                header, count = row, count if row == header else 0
            elif not header or not any(map(is_value, row)):
                self.read_pairs(row)
            else:
                if count == len(characters):
                    characters.append(Draft(line=self.draft.line) if count else self.draft)
                    check_count(len(characters))
                self.drafts = [characters[count]]
                for column, cell in enumerate(row):
                    self._stand_in(column - 1)
                    self._add_cell(_at(header, column), cell)
                count += 1
        self.drafts = characters or self.drafts

    def _add_cell(self, name: str, value: str) -> None:
        if name and value:
            self.add(Entry(name, value))
        elif value:
            self.draft.skipped.append(f"{quote(value)} is in a column with no heading.")

    def read_down(self, rows: list[Row]) -> None:
        """Names beside their ratings, in as many columns as the sheet has."""
        blocks: list[dict[str, int]] = []
        for row in rows:
            if labelled := self._blocks(row):
                blocks = labelled
            elif blocks and sum(map(bool, row)) > 1:
                for block in blocks[: len(row)]:
                    self._read_block(block["name"], {r: _at(row, at) for r, at in block.items()})
            else:
                self.read_pairs(row)

    def _blocks(self, row: Row) -> list[dict[str, int]]:
        """The columns that a header such as `Trait, Rating, Specialty` gives a role."""
        blocks: list[dict[str, int]] = [{}]
        for column, role in enumerate(map(_role, row)):
            if role in blocks[-1]:
                blocks.append({})
            if role:
                blocks[-1][role] = column
        blocks = [block for block in blocks if "name" in block and "value" in block]
        if not blocks or any(map(is_value, row)):
            return []
        used = {column for block in blocks for column in block.values()}
        self.draft.skipped += [
            f"The column {quote(cell)}." for at, cell in enumerate(row) if cell and at not in used
        ]
        return blocks

    def _read_block(self, column: int, cells: dict[str, str]) -> None:
        value, kind = cells["value"], cells.get("heading", "")
        if is_heading(heading := kind or ("" if value else cells["name"])):
            self.keep_heading(column, heading)
        self._stand_in(column)
        self.heading = kind or self.heading
        if value and cells.get("current"):
            value = f"{cells['current']}/{value}"
        if value and cells.get("specialty"):
            value += f" ({cells['specialty']})"
        self._add_cell(cells["name"], value)

    def read_pairs(self, row: Row) -> None:
        columns = [column for column, cell in enumerate(row) if cell]
        cells = [row[column] for column in columns]
        at = 0
        while at < len(cells):
            name, value, third, fourth = [*cells[at : at + 4], "", "", ""][:4]
            self._stand_in(column := columns[at])
            before = self.heading
            at += 1
            if is_value(name):
                self.draft.complain(f"{quote(name)} has no name beside it.")
            elif is_value(value):
                at += 1
                if is_value(third) and third[0] in "+-":
                    at += 1  # an ability's modifier, which follows from its score
                elif third and self.knows(name) and self._is_specialty(third, fourth):
                    value, at = f"{value} ({third})", at + 1
                self.add(Entry(name, value))
            elif self._is_note(name, value, third):
                listed = cells[at : at + 100] if is_list(name) else [value]
                if any(self._is_name(cell) or is_value(cell) for cell in listed):
                    listed = [value]
                self.add(Entry(name, ", ".join(listed)))
                at += len(listed)
            elif _WHOLE_ENTRY.match(name) and (self.draft.entries or ":" in name):
                self.read_line(name)
            else:
                self.loose(name, on_top=not self.draft.entries)
            if self.heading and self.heading != before:
                self.keep_heading(column, self.heading)

    def _is_specialty(self, cell: str, following: str) -> bool:
        if is_value(cell) or is_value(following) or self._is_name(cell):
            return False
        return not following or self.knows(following)

    def _is_note(self, name: str, value: str, following: str) -> bool:
        if not value or self.knows(value) or is_heading(value) or is_value(following):
            return False
        if is_label(name) or squash(name) in NAME_LABELS | LINE_LABELS:
            return True
        is_title = not self.draft.entries and not self.draft.name
        return not (is_title or self.knows(name) or is_heading(name) or is_label(value))
