"""Runs commands one after another, and commits those that waited together in one go.

A durable commit costs far more than a roll, so sharing it is where the speed comes from.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection, bindparam, delete, select
from sqlalchemy.exc import SQLAlchemyError

from bot.store.cache import Cache
from bot.store.engines import database_url, open_engine
from bot.store.migrate import migrate
from bot.store.tables import handled
from bot.store.transaction import Reader, Transaction

log = logging.getLogger(__name__)
T = TypeVar("T")

BATCH = 64  # commands in one commit, which bounds how long the event loop is held
MAX_WAITING = 2000
_DAY_OF_SNOWFLAKES = 86_400_000 << 22
_HANDLED = select(handled.c.id).where(handled.c.id.in_(bindparam("ids", expanding=True)))


class AlreadyHandled(Exception):
    """Discord delivered this interaction before."""


class Overloaded(Exception):
    """Too many commands are waiting."""


class Unavailable(Exception):
    """The database is locked, full or out of reach. Nothing was changed."""


@dataclass(slots=True)
class _Job:
    work: Callable[[Transaction], Any]
    realms: Collection[int]
    interaction: int | None
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Store:
    def __init__(self, url: str) -> None:
        self.url = database_url(url)
        self._writer = open_engine(self.url, writes=True)
        self._reader = open_engine(self.url, writes=False)
        self._cache = Cache()
        self._waiting: deque[_Job] = deque()
        self._draining: asyncio.Task[None] | None = None
        self._pruned_at = 0

    async def open(self) -> None:
        await migrate(self.url)

    async def close(self) -> None:
        if self._draining:
            await self._draining
        await self._writer.dispose()
        await self._reader.dispose()

    def run(
        self,
        work: Callable[[Transaction], T],
        realms: Collection[int] = (),
        interaction: int | None = None,
    ) -> asyncio.Future[T]:
        """The result of `work`, once all that it wrote is committed. `work` may be run again."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        if len(self._waiting) >= MAX_WAITING:
            done.set_exception(Overloaded())
            return done
        self._waiting.append(_Job(work, realms, interaction, done))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return done

    async def read(self, query: Callable[[Reader], T]) -> T:
        """A long read, on its own connection so that it holds up no roll."""
        async with self._reader.connect() as connection:
            return await connection.run_sync(lambda sync: query(Reader(sync)))

    async def _drain(self) -> None:
        try:
            while self._waiting:
                size = min(BATCH, len(self._waiting))
                await self._commit([self._waiting.popleft() for _ in range(size)])
        finally:
            self._draining = None

    async def _commit(self, jobs: list[_Job]) -> None:
        begun = False

        def run_all(connection: Connection) -> None:
            nonlocal begun
            tx = Transaction(connection, self._cache, {r for job in jobs for r in job.realms})
            begun = True
            self._run_jobs(connection, tx, jobs)

        try:
            async with self._writer.begin() as connection:
                await connection.run_sync(run_all)
        except Exception as error:
            self._cache.clear()
            if begun and len(jobs) > 1:
                # Nobody has seen these results, so each can try alone: only the culprit fails.
                for job in jobs:
                    await self._commit([job])
                return
            log.error("The database refused a commit: %s", getattr(error, "orig", error))
            for job in jobs:
                job.error = Unavailable()
        for job in jobs:
            if job.done.cancelled():
                continue
            if job.error:
                job.done.set_exception(job.error)
            else:
                job.done.set_result(job.result)

    def _run_jobs(self, connection: Connection, tx: Transaction, jobs: list[_Job]) -> None:
        ids = [job.interaction for job in jobs if job.interaction]
        seen = {row.id for row in tx.rows(_HANDLED, {"ids": ids})} if ids else set()
        for job in jobs:
            job.error = None
            try:
                if job.interaction in seen:
                    raise AlreadyHandled
                job.result, wrote = tx.attempt(job.work)
            except SQLAlchemyError:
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
