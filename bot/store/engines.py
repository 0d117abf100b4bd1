"""Connections, set up so that a commit is durable and writers never race."""

from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

# Short enough that a locked database is reported before Discord stops waiting.
LOCK_WAIT_MS = 1500

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg"}
_DRIVERS["postgres"] = _DRIVERS["postgresql"]


def database_url(text: str) -> URL:
    url = make_url(text)
    return url.set(drivername=_DRIVERS.get(url.drivername, url.drivername))


def open_engine(url: URL, *, writes: bool, foreign_keys: bool = True) -> AsyncEngine:
    """A writing engine has one connection."""
    pool: dict[str, Any] = {"pool_size": 1 if writes else 2, "max_overflow": 0}
    if url.get_backend_name() != "sqlite":
        limits = {"server_settings": {"lock_timeout": str(LOCK_WAIT_MS)}, "timeout": 10}
        return create_async_engine(url, connect_args=limits, hide_parameters=True, **pool)

    engine = create_async_engine(
        url,
        # The driver's own transactions start too late, and lose updates without an error.
        connect_args={"isolation_level": None, "timeout": LOCK_WAIT_MS / 1000},
        hide_parameters=True,
        **pool,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", f"foreign_keys={foreign_keys:d}"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine
