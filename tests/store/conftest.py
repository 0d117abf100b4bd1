import pytest

from bot.store.store import Store


@pytest.fixture
async def open_store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where PostgreSQL's automatic backups go
    opened = []

    async def open_store(url):
        opened.append(store := Store(url))
        await store.open()
        return store

    yield open_store
    for store in opened:
        await store.close()


@pytest.fixture
async def store(database_url, open_store):
    return await open_store(database_url)
