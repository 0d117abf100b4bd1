"""What this process remembers of the database, and for which version of each realm."""

from collections.abc import Hashable
from itertools import count
from typing import Any

from cachetools import LRUCache

ENTRIES = 20_000


class Cache:
    """Entries are filed under their realm's *era*. A new era orphans them all at once."""

    def __init__(self) -> None:
        self.entries: LRUCache[tuple[int, Hashable], Any] = LRUCache(ENTRIES)
        self._realms: LRUCache[int, tuple[int | None, int]] = LRUCache(ENTRIES)
        self._eras = count()

    def era(self, realm: int, version: int | None) -> int:
        """The era in which the realm had this version; a new one if it has changed since."""
        known = self._realms.get(realm)
        return known[1] if known and known[0] == version else self.new_era(realm, version)

    def new_era(self, realm: int, version: int | None) -> int:
        era = next(self._eras)
        self._realms[realm] = version, era
        return era

    def carry_over(self, realm: int, version: int, era: int) -> None:
        """This process made the new version, and kept its entries true as it went."""
        self._realms[realm] = version, era

    def clear(self) -> None:
        self._realms.clear()
