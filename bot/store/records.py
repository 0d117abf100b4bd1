"""Small documents, such as a channel's settings or a fight, kept as JSON."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from pydantic import BaseModel
from sqlalchemy import bindparam, delete, select

from bot.store.tables import records
from bot.store.transaction import Transaction

M = TypeVar("M", bound=BaseModel)

_OF_KIND = records.c.realm == bindparam("realm"), records.c.kind == bindparam("kind")
_WITH_KEY = *_OF_KIND, records.c.key == bindparam("key")
_ALL = select(records.c.key, records.c.body).where(*_OF_KIND)
_ONE = select(records.c.body).where(*_WITH_KEY)
_DELETE = delete(records).where(*_WITH_KEY)


class Shelf(Generic[M]):
    """All records of one kind. Its model is frozen: what `get` returns is shared."""

    def __init__(self, kind: str, model: type[M]) -> None:
        self.kind = kind
        self.model = model

    def _address(self, realm: int, key: str | int) -> dict[str, str | int]:
        return {"realm": realm, "kind": self.kind, "key": str(key)}

    def get(self, tx: Transaction, realm: int, key: str | int) -> M | None:
        def load() -> M | None:
            found = tx.rows(_ONE, self._address(realm, key))
            return self.model.model_validate_json(found[0].body) if found else None

        return tx.cached(realm, (self.kind, str(key)), load)

    def all(self, tx: Transaction, realm: int) -> Mapping[str, M]:
        def load() -> dict[str, M]:
            found = tx.rows(_ALL, {"realm": realm, "kind": self.kind})
            return {row.key: self.model.model_validate_json(row.body) for row in found}

        return tx.cached(realm, (self.kind,), load)

    def put(self, tx: Transaction, realm: int, key: str | int, record: M) -> None:
        row = self._address(realm, key) | {"body": record.model_dump_json()}
        tx.write(realm, tx.upsert(records), row, (self.kind,), (self.kind, str(key)))

    def delete(self, tx: Transaction, realm: int, key: str | int) -> None:
        tx.write(realm, _DELETE, self._address(realm, key), (self.kind,), (self.kind, str(key)))
