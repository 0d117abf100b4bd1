"""Copies a whole database between SQLite and PostgreSQL, at whichever revision it has."""

from sqlalchemy import Connection, MetaData, Table, func, inspect, select, text

from bot.store import revisions
from bot.store.engines import describe, is_sqlite
from rules.errors import Mistake

_PAGE = 2000


def _tables(connection: Connection) -> list[Table]:
    """Parents before their children."""
    found = MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def require_ours(connection: Connection) -> str:
    revision = revisions.current(connection)
    if not revision or not inspect(connection).has_table("rolls"):
        raise Mistake(f"{describe(connection.engine.url)} is not a Housedice database.")
    return revision


def require_empty(connection: Connection) -> None:
    if inspect(connection).get_table_names():
        name = describe(connection.engine.url)
        raise Mistake(f"The database {name} has tables already. Name a new, empty one.")


def copy_all(target: Connection, source: Connection) -> int:
    """Fills a database that has none of our tables, and counts the rows."""
    revision = require_ours(source)
    others = set(inspect(target).get_table_names())
    revisions.upgrade(target, revision)
    copied = 0
    for table in _tables(target):
        if table.name in others:
            continue
        rows = source.execute(select(table).execution_options(yield_per=_PAGE))
        for page in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in page])
            copied += len(page)
        # Old buttons hold the ids of deleted rows too, so the highest id left would not do.
        if "id" in table.c and (last := _last_id(source, table.name)):
            _set_last_id(target, table.name, last)
    return copied


def _last_id(connection: Connection, table: str) -> int | None:
    if is_sqlite(connection.engine.url):
        query = text("SELECT seq FROM sqlite_sequence WHERE name = :table")
    else:
        query = text("SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, 'id'))")
    last: int | None = connection.scalar(query, {"table": table})
    return last


def _set_last_id(connection: Connection, table: str, last: int) -> None:
    if is_sqlite(connection.engine.url):
        values = {"table": table, "last": last}
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
        connection.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)
    else:
        connection.execute(select(func.setval(func.pg_get_serial_sequence(table, "id"), last)))
