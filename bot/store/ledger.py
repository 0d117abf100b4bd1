"""Every change to a sheet, with who made it and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import orjson
from sqlalchemy import insert, or_, select, update

from bot.store.characters import Character
from bot.store.tables import characters, ledger
from bot.store.transaction import Reader, Transaction


@dataclass(frozen=True, slots=True)
class Change:
    interaction: int
    by: int
    reason: str
    before: dict[str, Any]  # the sheet's fields that changed, as JSON
    after: dict[str, Any]
    undone: bool = False
    id: int = 0
    imported: bool = False  # from a file, which anyone can edit: never undo or pay out on it


def add(tx: Transaction, character: Character, *changes: Change) -> None:
    rows = [
        {
            "character": character.id,
            "interaction": change.interaction,
            "by": change.by,
            "reason": change.reason.replace("\0", ""),  # which PostgreSQL cannot hold
            "before": orjson.dumps(change.before).decode(),
            "after": orjson.dumps(change.after).decode(),
            "undone": change.undone,
            "imported": change.imported,
        }
        for change in changes
    ]
    if rows:
        tx.write(character.realm, insert(ledger), rows)


def changes(
    reader: Reader,
    character: Character,
    *,
    most: int | None = None,
    standing: bool = False,
    of_field: str = "",
    room: int = 0,
) -> list[Change]:
    """Newest first; with `standing`, only those made here and not undone."""
    query = select(ledger).where(ledger.c.character == character.id)
    query = query.order_by(ledger.c.id.desc()).limit(most)
    if standing:
        query = query.where(~ledger.c.undone, ~ledger.c.imported)
    if of_field:
        query = query.where(ledger.c.after.contains(f'"{of_field}":'))
    if room:
        query = reader.up_to(room, query, ledger.c.before + ledger.c.after + ledger.c.reason)
    return [
        Change(
            row.interaction,
            row.by,
            row.reason,
            orjson.loads(row.before),
            orjson.loads(row.after),
            row.undone,
            row.id,
            row.imported,
        )
        for row in reader.rows(query)
    ]


def changed_with(reader: Reader, character: Character, change: Change) -> list[str]:
    """The names of the other characters that the same command or button changed."""
    query = (
        select(characters.c.name)
        .join_from(ledger, characters)
        .where(ledger.c.by == change.by, ledger.c.interaction == change.interaction)
        .where(ledger.c.character != character.id, ~ledger.c.imported)
        .group_by(characters.c.id, characters.c.name)
        .order_by(characters.c.name)
    )
    return [row.name for row in reader.rows(query)]


def reasons(reader: Reader, character: Character, kinds: Iterable[str]) -> set[str]:
    """Those of the changes not undone whose reason opens with one of `kinds` and a colon."""
    query = select(ledger.c.reason).where(ledger.c.character == character.id, ~ledger.c.undone)
    of_kind = or_(*(ledger.c.reason.startswith(f"{kind}:") for kind in kinds))
    return {row.reason for row in reader.rows(query.where(of_kind))}


def undone(reader: Reader, changed: Iterable[int], interactions: Iterable[int]) -> set[int]:
    """Those of the interactions whose change to one of these characters was taken back."""
    query = select(ledger.c.interaction).where(
        ledger.c.character.in_(set(changed)),
        ledger.c.interaction.in_(set(interactions)),
        ledger.c.undone,
        ~ledger.c.imported,
    )
    return {row.interaction for row in reader.rows(query)}


def mark_undone(tx: Transaction, character: Character, change: Change) -> None:
    tx.write(character.realm, update(ledger).where(ledger.c.id == change.id), {"undone": True})
