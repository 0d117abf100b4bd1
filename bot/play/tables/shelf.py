"""The server's tables, and who may see and change each."""

from pydantic import BaseModel

from bot.play.permissions import is_gm, require_gm
from bot.play.visit import Visit
from bot.store.records import Shelf
from rules.errors import Mistake, quote
from rules.notation.names import Names
from rules.tables.table import RandomTable, table_key


class Kept(BaseModel, frozen=True):
    id: int  # of the interaction that saved it, so that a button can tell it from a later one
    author: int
    table: RandomTable
    hidden: bool = False


TABLES = Shelf("table", Kept)  # by `table_key`


def table_named(visit: Visit, name: str) -> RandomTable | None:
    """For a rule that calls for it, which reads a hidden table too."""
    kept = TABLES.get(visit.tx, visit.realm, table_key(name))
    return kept.table if kept else None


def visible(visit: Visit) -> list[Kept]:
    sees_all = is_gm(visit)
    found = [
        one for one in TABLES.all(visit.tx, visit.realm).values() if sees_all or not one.hidden
    ]
    return sorted(found, key=lambda one: one.table.name.casefold())


def find_table(visit: Visit, typed: str) -> Kept:
    kept = TABLES.get(visit.tx, visit.realm, table_key(typed))
    if kept and (not kept.hidden or is_gm(visit)):
        return kept
    by_name = {one.table.name: one for one in visible(visit)}
    if not by_name:
        raise Mistake("There are no tables here yet. A GM adds one with `/table add`.")
    return by_name[Names(by_name, kind="table").find(typed)]


def still_kept(visit: Visit, id: int) -> Kept:
    if kept := next((one for one in visible(visit) if one.id == id), None):
        return kept
    raise Mistake("That table has been replaced or deleted. `/table list` shows what there is.")


def require_keeper(visit: Visit, kept: Kept, to: str) -> None:
    """Every channel reads a table, so one channel's GM can't take away another's."""
    require_gm(visit, f"{to} a table")
    if kept.author != visit.user and not is_gm(visit, visit.scopes[-1]):
        raise Mistake(
            f"Another GM added {quote(kept.table.name)}. Only they or a GM of the whole server "
            f"can {to} it."
        )
