"""Copies a whole database between SQLite and PostgreSQL, at whichever revision it has."""

from sqlalchemy import Connection, MetaData, Table, inspect, select

from bot.store import revisions
from bot.store.engines import describe
from bot.store.sequences import carry_on_from, last_ids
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
    carry_on_from(target, last_ids(source))
    return copied
