"""The last id that each table gave out.

Old buttons hold the ids of deleted rows too, so carrying on from the highest id left won't do.
"""

from sqlalchemy import Connection, text

from bot.store.engines import is_sqlite

_SQLITE = text("SELECT name, seq FROM sqlite_sequence")
_POSTGRES = text(
    "SELECT sequencename, last_value FROM pg_sequences "
    "WHERE schemaname = current_schema() AND last_value IS NOT NULL"
)
_SUFFIX = "_id_seq"


def last_ids(connection: Connection) -> dict[str, int]:
    query = _SQLITE if is_sqlite(connection.engine.url) else _POSTGRES
    return {name.removesuffix(_SUFFIX): last for name, last in connection.execute(query)}


def carry_on_from(connection: Connection, last: dict[str, int]) -> None:
    if is_sqlite(connection.engine.url):
        steps = [
            "DELETE FROM sqlite_sequence WHERE name = :table AND seq < :id",
            "INSERT INTO sqlite_sequence SELECT :table, :id "
            "WHERE :table NOT IN (SELECT name FROM sqlite_sequence)",
        ]
    else:
        steps = ["SELECT setval(pg_get_serial_sequence(:table, 'id'), :id)"]
    for table, id in last.items():
        for step in steps:
            connection.execute(text(step), {"table": table, "id": id})
