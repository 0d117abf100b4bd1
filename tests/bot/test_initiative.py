"""/init: the tracker, who may do what on it, and what it survives."""

import pytest

from tests.bot.fight_kit import Arena
from tests.bot.kit import refused, text

GOBLIN = "Init +1, AC 12, HP 5, Bite +2 (1d4)"


@pytest.fixture
async def arena(table):
    """Ann 15, Goblin 1 12, Ben 10, Goblin 2 4, before the first round."""
    arena = await Arena(table).start("dcc")
    await arena.enter(table.alice, "Ann", "Agility 13, HP 8, AC 10, Club +0 (1d4)", "14")
    await arena.enter(table.bob, "Ben", "HP 6, AC 10", "10")
    await arena.add("Goblin", GOBLIN, "11 3", count=2)
    return arena


async def test_turns_go_round_in_order(arena, table):
    assert refused(await arena.press(table.alice, "Next"), "Only a GM")
    assert await arena.next() == "Round 1: Ann acts"
    assert await arena.next(table.alice) == "Round 1: Goblin 1 acts"
    assert "Round 1: Ben acts" in text(await arena.ok(table.gm, "init next"))
    assert await arena.title() == "Round 1: Ben acts"
    assert await arena.next() == "Round 1: Goblin 2 acts"
    assert await arena.next() == "Round 2: Ann acts"
