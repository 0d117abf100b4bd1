import pytest
import simcord

from tests.bot.kit import Table, TableDice, make_bot


@pytest.fixture
async def table(database_url):
    env = simcord.Env(make_bot(database_url, TableDice()), settle_timeout=60)
    await env.start()
    try:
        table = Table(env, database_url)
        await env.settle()
        await table.appoint_gm()
        yield table
        env.bot.dice.finish()
        env.raise_errors()
    finally:
        await env.shutdown()
        await env.bot.store.close()
