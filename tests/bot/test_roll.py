from tests.bot.kit import refused, text

SHEET = "Dexterity 3, Brawl 2, Willpower 3"


async def test_traits_come_from_the_active_character(table):
    await table.create(table.alice, "Lucia", "vampire", SHEET)
    result = await table.slash(table.alice, "roll", pool="dex+brawl # punch", faces="6 9 3 1 2")
    assert not result.ephemeral
    for expected in ("Lucia", "1 success", "Dexterity 3 + Brawl 2", "punch", "book"):
        assert expected in text(result)


async def test_a_typo_gets_a_private_hint(table):
    await table.create(table.alice, "Lucia", "vampire", SHEET)
    assert refused(await table.slash(table.alice, "roll", pool="dex+brwal"), "Did you mean Brawl?")


async def test_a_bare_number_without_a_line_offers_the_lines(table):
    assert refused(await table.slash(table.alice, "roll", pool="7"), "v20", "nwod")


async def test_roll_again_works_once_for_its_roller_even_after_a_restart(table):
    await table.create(table.alice, "Lucia", "vampire", SHEET)
    card = (await table.slash(table.alice, "roll", pool="3 wp")).response
    await table.restart()
    assert refused(await table.bob.click(card, label="Roll again"), "Only whoever")
    assert "Willpower 2 → 1" in text(await table.alice.click(card, label="Roll again"))
    assert refused(await table.alice.click(card, label="Roll again"), "already")
    assert (await table.sheet("Lucia")).current("Willpower") == 1


async def test_only_the_opponent_answers_a_challenge_and_only_once(table):
    await table.create(table.alice, "Lucia", "vampire", SHEET)
    await table.create(table.bob, "Runs-Far", "werewolf", "Strength 2")
    posted = await table.slash(table.alice, "contest", pool="dex", opponent=table.bob)
    assert refused(await table.gm.click(posted.response, label="Answer"), "someone else")
    form = await table.bob.click(posted.response, label="Answer")
    late = await table.bob.click(posted.response, label="Answer")
    await table.restart()
    table.dice("2 3 7 / 8 9")
    await table.bob.submit_modal(form, {"pool": "strength"})
    assert "Runs-Far wins" in text(posted)
    assert refused(await table.bob.submit_modal(late, {"pool": "strength"}), "is over")
