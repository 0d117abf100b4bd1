"""Playing without a roll of one's own still counts for the session."""

import pytest

from tests.bot.kit import text

SHEET = "Strength 2, Dexterity 2, Wits 2, Stamina 2, Brawl 2"


async def start(table, line="nwod", sheet=SHEET):
    await table.create(table.alice, "Ada", line, sheet)
    await table.create(table.bob, "Bo", line, sheet)
    await table.ok(table.gm, "session start")


async def paid(table):
    await table.ok(table.gm, "session end", xp=3)
    return [name for name in ("Ada", "Bo") if (await table.sheet(name)).xp]


@pytest.mark.parametrize(
    ("channel", "expected"), [("channel", ["Ada", "Bo"]), ("other", [])], ids=["here", "elsewhere"]
)
async def test_answering_a_challenge(table, channel, expected):
    await start(table)
    where = getattr(table, channel)
    posted = await table.ok(table.alice, "contest", pool="dex", opponent=table.bob, where=where)
    form = await table.bob.click(posted.response, label="Answer")
    await table.bob.submit_modal(form, {"pool": "strength"})
    assert await paid(table) == expected


async def test_declining_a_challenge_is_not_playing(table):
    await start(table)
    posted = await table.ok(table.alice, "contest", pool="dex", opponent=table.bob)
    await table.bob.click(posted.response, label="Decline")
    assert await paid(table) == []


async def test_a_contest_that_a_gm_rolls_for_both(table):
    await start(table)
    await table.ok(table.gm, "contest", pool="dex", against="str", character="Ada", npc="Bo")
    assert await paid(table) == ["Ada", "Bo"]


async def test_helping_a_roll(table):
    await start(table)
    card = await table.ok(table.alice, "roll", pool="str teamwork")
    form = await table.bob.click(card.response, label="Help")
    await table.bob.submit_modal(form, {"value": "str"})
    assert await paid(table) == ["Ada", "Bo"]


@pytest.mark.parametrize(("who", "expected"), [("bob", ["Ada", "Bo"]), ("gm", ["Ada"])])
async def test_defending_unless_a_gm_answers_for_an_absent_player(table, who, expected):
    await start(table)
    card = await table.ok(table.alice, "attack", target="Bo")
    await getattr(table, who).click(card.response, label="Defense")
    assert await paid(table) == expected


async def test_joining_a_fight_that_rolls_no_initiative(table):
    await start(table, "wild-talents", "Body 2, Sense 2")
    await table.ok(table.gm, "init start")
    await table.ok(table.gm, "init add", name="Thug", sheet="Body 2", line="wild-talents")
    await table.ok(table.bob, "init join")
    assert "Thug" not in text(await table.ok(table.gm, "session show"))
    assert await paid(table) == ["Bo"]


async def test_a_dropped_player_stays_out(table):
    await start(table, "wild-talents", "Body 2, Sense 2")
    await table.ok(table.gm, "session drop", player=table.bob)
    await table.ok(table.gm, "init start")
    await table.ok(table.bob, "init join")
    assert await paid(table) == []
