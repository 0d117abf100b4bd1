"""A GM's own random table: ranges of a roll, each with its text."""

from pydantic import BaseModel


class TableRow(BaseModel, frozen=True):
    low: int
    high: int
    text: str


class RandomTable(BaseModel, frozen=True):
    name: str
    rows: tuple[TableRow, ...]  # in order, without gaps or overlaps

    def read(self, roll: int) -> str:
        """A modified roll past either end reads that end."""
        return next((row for row in self.rows if roll <= row.high), self.rows[-1]).text
