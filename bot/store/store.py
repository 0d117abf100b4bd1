"""Runs commands one after another, and commits those that waited together in one go.

A durable commit costs far more than a roll, so sharing it is where the speed comes from.
"""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, Row, bindparam, delete, select, text
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.cache import Cache
from bot.store.engines import cause, database_url, explained, is_sqlite, open_engine
from bot.store.migrate import migrate
from bot.store.tables import handled
from bot.store.transaction import Reader, Transaction

log = logging.getLogger(__name__)
T = TypeVar("T")

BATCH = 64  # commands in one commit, which bounds how long the event loop is held
LONGEST_WAIT = 15.0  # seconds in the queue, and seconds spent asking after a lost commit
_DAY_OF_SNOWFLAKES = 86_400_000 << 22
_HANDLED = select(handled.c.id).where(handled.c.id.in_(bindparam("ids", expanding=True)))
_RECEIPT = text("SELECT CAST(pg_current_xact_id_if_assigned() AS text)")
_FATE = text("SELECT pg_xact_status(CAST(CAST(:receipt AS text) AS xid8))")


class AlreadyHandled(Exception):
    """Discord delivered this interaction before."""


class Overloaded(Exception):
    """Too many commands are waiting. Nothing was changed."""


class Unavailable(Exception):
    """The database is locked, full or out of reach. Nothing was changed."""


class Uncertain(Exception):
    """The database went away during the commit: all of the command is saved, or none."""


@dataclass(slots=True)
class _Job:
    work: Callable[[Transaction], Any]
    realms: Collection[int]
    interaction: int | None
    done: asyncio.Future[Any]
    since: float = field(default_factory=monotonic)
    result: Any = None
    error: Exception | None = None

    def finish(self, error: Exception | None = None) -> None:
        if self.done.cancelled():
            return
        if error := error or self.error:
            self.done.set_exception(error)
        else:
            self.done.set_result(self.result)


def _blame(error: Exception) -> Exception:
    """A bad statement is our fault, and stays as it is; anything else is the database's."""
    rejected = isinstance(error, IntegrityError | ProgrammingError | DataError)
    if rejected or (isinstance(error, SQLAlchemyError) and not isinstance(error, DBAPIError)):
        return error
    log.error("The database is unavailable: %s", cause(error))
    return Unavailable()


class Store:
    def __init__(self, url: str) -> None:
        self.url = database_url(url)
        self._writer = open_engine(self.url, "write")
        self._reader = open_engine(self.url, "read")
        self._cache = Cache()
        self._waiting: deque[_Job] = deque()
        self._draining: asyncio.Task[None] | None = None
        self._pruned_at = 0

    async def open(self) -> None:
        await migrate(self.url)
        with explained(self.url):
            # The pool keeps it, which is how `housedice restore` knows that a bot is running.
            async with self._writer.begin():
                pass

    async def close(self) -> None:
        if self._draining:
            await self._draining
        await self._reader.dispose()
        await self._writer.dispose()

    def run(
        self,
        work: Callable[[Transaction], T],
        realms: Collection[int] = (),
        interaction: int | None = None,
    ) -> asyncio.Future[T]:
        """The result of `work`, once all that it wrote is committed. `work` may be run again."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(work, realms, interaction, done))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return done

    async def read(self, query: Callable[[Reader], T]) -> T:
        """A long read, on its own connection so that it holds up no roll."""
        async with self._reading() as connection:
            return await connection.run_sync(lambda sync: query(Reader(sync)))

    async def pages(self, query: Executable, size: int) -> AsyncGenerator[Sequence[Row[Any]]]:
        """As `read`, for more rows than should be held at once."""
        async with self._reading() as connection, connection.stream(query) as rows:
            async for page in rows.partitions(size):
                yield page

    @asynccontextmanager
    async def _reading(self) -> AsyncIterator[AsyncConnection]:
        try:
            connection = await self._reader.connect()
        except Exception as error:
            log.error("The database cannot be read: %s", cause(error))
            raise Unavailable from None
        try:
            yield connection
        except DBAPIError as error:
            raise _blame(error) from None
        finally:
            await connection.close()

    async def _drain(self) -> None:
        try:
            while self._waiting:
                size = min(BATCH, len(self._waiting))
                await self._commit([self._waiting.popleft() for _ in range(size)])
        finally:
            self._draining = None

    async def _commit(self, jobs: list[_Job], *, again: bool = False) -> None:
        if not (jobs := self._still_wanted(jobs)):
            return
        begun, receipt = False, None
        try:
            async with self._writer.begin() as connection:
                begun = True
                await connection.run_sync(self._run_jobs, jobs)
                if not is_sqlite(self.url):
                    receipt = await connection.scalar(_RECEIPT)
        except Exception as error:
            self._cache.clear()
            committed = await self._was_committed(receipt) if receipt else False
            if committed is False and begun and not again:
                # Nobody has seen these results, so each can try alone: only the culprit fails.
                for job in jobs:
                    await self._commit([job], again=True)
                return
            if not committed:
                failure = Uncertain() if committed is None else _blame(error)
                for job in jobs:
                    job.error = failure
        for job in jobs:
            job.finish()

    def _still_wanted(self, jobs: list[_Job]) -> list[_Job]:
        oldest = monotonic() - LONGEST_WAIT
        for job in jobs:
            if job.since < oldest:
                job.finish(Overloaded())
        return [job for job in jobs if not job.done.done()]

    async def _was_committed(self, receipt: str) -> bool | None:
        """PostgreSQL may have committed although its answer never came. None if it won't say."""
        deadline = monotonic() + LONGEST_WAIT
        while monotonic() < deadline:
            with suppress(Exception):
                async with self._writer.connect() as connection:
                    fate = await connection.scalar(_FATE, {"receipt": receipt})
                if fate in ("committed", "aborted"):
                    return bool(fate == "committed")
            await asyncio.sleep(0.2)
        log.error("Lost the database while it committed transaction %s", receipt)
        return None

    def _run_jobs(self, connection: Connection, jobs: list[_Job]) -> None:
        tx = Transaction(connection, self._cache, {realm for job in jobs for realm in job.realms})
        ids = [job.interaction for job in jobs if job.interaction]
        seen = {row.id for row in tx.rows(_HANDLED, {"ids": ids})} if ids else set()
        for job in jobs:
            job.error = None
            try:
                if job.interaction in seen:
                    raise AlreadyHandled
                job.result, wrote = tx.attempt(job.work)
            except (SQLAlchemyError, OSError):
                raise  # the transaction itself may be spoilt
            except Exception as error:
                job.error = error
            else:
                if wrote and job.interaction:
                    seen.add(job.interaction)
                    tx.append(handled, {"id": job.interaction})
        tx.flush()
        if ids and ids[0] > self._pruned_at + _DAY_OF_SNOWFLAKES // 1440:
            self._pruned_at = ids[0]
            connection.execute(delete(handled).where(handled.c.id < ids[0] - _DAY_OF_SNOWFLAKES))
