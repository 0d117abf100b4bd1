"""Rolls, kept as they were shown and with all that their buttons need."""

from dataclasses import dataclass, field
from typing import Any

import orjson
from pydantic import TypeAdapter
from sqlalchemy import select, update

from bot.store.tables import rolls
from bot.store.transaction import Reader, Transaction
from rules.scene import Choice, Options


@dataclass(slots=True)
class Seat:
    """Who rolled, or was rolled against."""

    player: int | None = None
    character: int | None = None
    name: str = ""
    line: str | None = None  # None for plain dice


@dataclass(slots=True)
class Roll:
    id: int
    realm: int
    channel: int
    first: Seat
    typed: str
    second: Seat | None = None
    options: Options = field(default_factory=Options)
    visibility: str = "public"
    can_repeat: bool = False

    comment: str = ""
    outcome: str = ""
    result: str = ""  # the card's title
    throws: list[tuple[int, list[int]]] = field(default_factory=list)  # (sides, faces)
    changes: list[str] = field(default_factory=list)
    embed: dict[str, Any] = field(default_factory=dict)

    step: int = 0  # how many choices have been made; a button holds the step it was offered at
    choices: list[Choice] = field(default_factory=list)
    state: dict[str, Any] | None = None


ROLL = TypeAdapter(Roll)


def _row(roll: Roll) -> dict[str, Any]:
    return {
        "id": roll.id,
        "realm": roll.realm,
        "channel": roll.channel,
        "player": roll.first.player,
        "character": roll.first.character,
        "visibility": roll.visibility,
        "body": orjson.dumps(roll).decode(),
    }


def add(tx: Transaction, roll: Roll) -> None:
    tx.append(rolls, _row(roll))


def save(tx: Transaction, roll: Roll) -> None:
    tx.write(roll.realm, update(rolls).where(rolls.c.id == roll.id), _row(roll))


def get(reader: Reader, realm: int, id: int) -> Roll | None:
    found = reader.rows(select(rolls.c.body).where(rolls.c.id == id, rolls.c.realm == realm))
    return ROLL.validate_json(found[0].body) if found else None
