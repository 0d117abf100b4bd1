"""Rolls that take two or more: the Contest of Wills, extended rolls and teamwork."""

import pytest

from tests.bot.fights.kit import Arena, buttons
from tests.bot.kit import refused, text

ANN = "Willpower 10, Flight 3d+1hd (Miracle), Blast 3d (Miracle, cost), Hyperbody 3d"


@pytest.fixture
async def talents(table):
    await table.create(table.alice, "Ann", "wild-talents", ANN)
    await table.create(table.bob, "Ben", "wild-talents", "Willpower 6")
    return Arena(table)


async def willpower(table):
    return [(await table.sheet(name)).current("Willpower") for name in ("Ann", "Ben")]


async def challenge(table, pool):
    posted = await table.ok(table.alice, "contest", pool=pool, kind="wills", opponent=table.bob)
    assert posted.ephemeral
    return posted.followups[0]


async def test_the_books_auction_is_secret_and_both_pay_or_neither(talents, table):
    posted = await challenge(table, "4")
    assert "4" not in text(posted).replace(str(table.bob.id), "")
    assert refused(await talents.click(table.admin, posted, "Answer"), "someone else")
    assert refused(await talents.fill(table.bob, posted, "Answer", {"pool": "7"}), "only 6")
    assert await willpower(table) == [10, 6]
    await table.restart()
    await talents.fill(table.bob, posted, "Answer", {"pool": "5"})
    assert "Ben" in posted.embeds[0].title
    assert await willpower(table) == [6, 1]


async def test_a_challenger_who_can_no_longer_pay_keeps_the_bid_secret(talents, table):
    posted = await challenge(table, "9")
    await table.ok(table.alice, "character set", traits="Willpower -3")
    answered = await talents.fill(table.bob, posted, "Answer", {"pool": "1"})
    assert refused(answered, "Ann") and "9" not in text(answered)
    assert await willpower(table) == [7, 6]


async def test_lores_dice_are_paid_for_win_or_lose(talents, table):
    await talents.start("wild-talents", "lore")
    posted = await challenge(table, "flight")
    assert refused(await talents.fill(table.bob, posted, "Answer", {"pool": "3d+1wd"}), "needs 7")
    assert await willpower(table) == [10, 6]
    # In a fight the GM can answer for Ben. His 2×9 gobbles 2×4, and she loses her Bid too.
    await talents.fill(table.gm, posted, "Answer", {"pool": "3d"}, "4 4 2 / 9 9 1")
    assert await willpower(table) == [4, 3]

    posted = await challenge(table, "blast")
    await talents.fill(table.bob, posted, "Answer", {"pool": "1d"}, "4 4 2 / 9")
    assert await willpower(table) == [1, 2]  # the Cost is not paid a second time


async def test_a_gm_bids_for_an_npc(talents, table):
    await table.create(table.gm, "Doc", "wild-talents", "Willpower 8", npc=True)
    posted = await table.ok(table.alice, "contest", pool="2", kind="wills", opponent=table.gm)
    values = {"pool": "3", "character": "Doc"}
    card = await talents.fill(table.gm, posted.followups[0], "Answer", values)
    assert "Doc" in card.response.embeds[0].title and "Doc: Willpower" not in text(card)
    assert (await table.sheet("Doc")).current("Willpower") == 5


@pytest.mark.parametrize(
    ("profile", "pool", "faces", "left"),
    [
        ("book", "flight", "1 2 3", 10),
        ("lore", "flight", "1 2 3", 9),
        ("lore", "flight", "2 2 3", 10),
        ("lore", "body", "1 2 7", 10),
        ("lore", "blast", "1 2 7", 10),
        ("book", "blast", "2 2 7", 7),
    ],
)
async def test_willpower_bid_and_cost(talents, table, profile, pool, faces, left):
    await talents.start("wild-talents", profile)
    await table.ok(table.alice, "roll", pool=pool, faces=faces)
    assert await willpower(table) == [left, 6]


@pytest.mark.parametrize("line", ["v20", "nwod"])
async def test_an_extended_roll_keeps_its_total_on_the_card(table, line):
    arena = Arena(table)
    await table.create(table.alice, "Ann", line, "Willpower 2")
    card = await table.ok(table.alice, "roll", pool="3 extended 4", faces="8 9 2")
    assert "2 of 4 successes so far" in text(card)
    assert refused(await arena.click(table.bob, card, "Roll the next one"), "Ann")
    await arena.click(table.alice, card, "Roll the next one", "8 2 2")
    await table.restart()
    await arena.click(table.gm, card, "Roll the next one", "8 9 2")
    assert "Done: 5 of 4" in text(card) and "2 + 1 + 2 = 5" in text(card)
    assert "Roll the next one" not in buttons(card)


@pytest.mark.parametrize(
    ("line", "faces", "title"), [("v20", "8 2", "Teamwork: 4"), ("nwod", "8 8 2 2 2", "2 succ")]
)
async def test_teamwork(table, line, faces, title):
    arena = Arena(table)
    await table.create(table.alice, "Ann", line)
    await table.create(table.bob, "Ben", line, "Wits 3")
    card = await table.ok(table.alice, "roll", pool="2 teamwork")
    await arena.fill(table.bob, card, "Help", {"value": "wits"}, "8 9 2")
    assert refused(await arena.fill(table.bob, card, "Help", {"value": "wits"}), "already")
    await arena.fill(table.admin, card, "Help", {"value": "1"}, "8")
    assert refused(await arena.click(table.bob, card, "Roll as the leader"), "Ann")
    await arena.click(table.alice, card, "Roll as the leader", faces)
    assert card.response.embeds[0].title.startswith(title)
