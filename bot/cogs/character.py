import discord
from discord import app_commands
from discord.ext import commands

from bot.interactions.answer import answer
from bot.interactions.options import LINES, LongText, Name
from bot.interactions.visits import Interaction
from bot.play import editing


class Characters(commands.GroupCog, name="character", description="Your characters and sheets"):
    @app_commands.command(description="Make a character; it becomes your active one here")
    @app_commands.describe(
        name="The character's name",
        line="The game line",
        sheet="Traits as text: Dexterity 3, Brawl 4 (Grappling), Willpower 5",
        player="For GMs: make it for this player",
    )
    @app_commands.autocomplete(line=LINES)
    async def create(
        self,
        interaction: Interaction,
        name: Name,
        line: Name,
        sheet: LongText | None = None,
        player: discord.User | None = None,
    ) -> None:
        await answer(interaction, editing.create, name, line, sheet, player.id if player else None)
