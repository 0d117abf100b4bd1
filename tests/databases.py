"""A fresh database for each test: SQLite, or PostgreSQL when TEST_DATABASE_URL names a server."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import uuid4

import pytest

SERVER = os.environ.get("TEST_DATABASE_URL")
NO_SERVER = "needs PostgreSQL: set TEST_DATABASE_URL, or run the tests under .ci/postgres"


def _on_server(statement):
    import asyncpg

    async def execute():
        connection = await asyncpg.connect(SERVER)
        await connection.execute(statement)
        await connection.close()

    with ThreadPoolExecutor(1) as thread:  # leaves the test's own event loop alone
        thread.submit(asyncio.run, execute()).result()


@contextmanager
def _postgres():
    from sqlalchemy import make_url

    name = f"test_{uuid4().hex}"
    _on_server(f"CREATE DATABASE {name}")
    yield make_url(SERVER).set(database=name).render_as_string(hide_password=False)
    _on_server(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def postgres_url():
    if not SERVER:
        pytest.skip(NO_SERVER)
    with _postgres() as url:
        yield url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/housedice.db"


@pytest.fixture
def database_url(request):
    return request.getfixturevalue("postgres_url" if SERVER else "sqlite_url")
