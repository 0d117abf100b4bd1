import re

import pytest

from bot.play.help import PLAIN_DICE, TOPICS
from rules.systems import SYSTEMS
from tests.bot.kit import refused, text


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
async def test_every_example_that_help_shows_rolls(table, system):
    await table.create(table.alice, "Sample", system.lines[0].name, system.guide.sample_sheet)
    page = (await table.slash(table.alice, "help")).response.embeds[0]
    examples = re.findall(r"^`/roll (.+)`$", page.description, re.MULTILINE)
    assert examples == list(system.guide.examples)
    for example in (*examples, *PLAIN_DICE):
        assert not (await table.slash(table.alice, "roll", pool=example)).ephemeral, example


async def test_every_command_that_help_names_exists(table):
    commands = {f"/{name}" for name in table.alice.available_commands(table.channel)}
    page = await table.slash(table.alice, "help")
    for name, (title, listed) in TOPICS.items():
        await table.alice.select(page.response, [name], custom_id="help")
        assert title in text(page)
        assert set(listed) <= commands


async def test_a_new_server_is_set_up_from_one_message(table):
    with table.env.time_context():
        await table.bot.get_cog("Help").on_guild_join(table.bot.get_guild(table.guild.id))
    (message,) = table.channel.history() + table.other.history()
    assert refused(await table.bob.select(message, ["wraith"], custom_id="setup-line"), "GM")
    await table.admin.select(message, ["wraith"], custom_id="setup-line")
    await table.admin.select(message, ["all-revised"], custom_id="setup-profile")
    form = await table.bob.click(message, label="Make a character")
    await table.bob.submit_modal(
        form, {"name": "Grey", "line": "wraith", "sheet": "Wits 3\nBrawl 1"}
    )
    rolled = text(await table.slash(table.bob, "roll", pool="wits+brawl"))
    assert "Wits 3 + Brawl 1" in rolled and "all-revised" in rolled
