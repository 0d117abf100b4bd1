"""The two bots that `load.py` measures Housedice against: `yardsticks usual|empty`."""

import os
import sys

import discord
import uvloop
from discord import app_commands


def add_empty(tree):
    """What discord.py costs by itself."""
    card = discord.Embed(title="3 successes", description="6 9 3 8 2 4 5")

    @tree.command()
    async def roll(interaction: discord.Interaction, pool: str):
        await interaction.response.send_message(embed=card)


async def add_usual(tree):
    """An ORM session for each roll, and dice by d20; as durable as Housedice."""
    import d20
    from sqlalchemy import JSON, BigInteger, Index, event, select
    from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
    from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

    class Base(DeclarativeBase):
        pass

    class Character(Base):
        __tablename__ = "characters"
        __table_args__ = (Index("by_player", "server", "player"),)
        id: Mapped[int] = mapped_column(primary_key=True)
        server: Mapped[int] = mapped_column(BigInteger)
        player: Mapped[int] = mapped_column(BigInteger)
        name: Mapped[str]
        traits: Mapped[dict] = mapped_column(JSON)

    class Roll(Base):
        __tablename__ = "rolls"
        id: Mapped[int] = mapped_column(primary_key=True)
        character: Mapped[int] = mapped_column(index=True)
        pool: Mapped[str]
        result: Mapped[str]

    engine = create_async_engine("sqlite+aiosqlite:///usual.db", connect_args={"timeout": 30})

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection, _):
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode=WAL")
        cursor.execute("PRAGMA synchronous=FULL")
        cursor.close()

    async with engine.begin() as connection:
        await connection.run_sync(Base.metadata.create_all)
    sessions = async_sessionmaker(engine, expire_on_commit=False)
    characters = app_commands.Group(name="character", description="Characters")
    tree.add_command(characters)

    @characters.command()
    async def create(interaction: discord.Interaction, name: str, line: str, sheet: str):
        traits = {trait.lower(): int(dots) for trait, dots in map(str.split, sheet.split(","))}
        owner = {"server": interaction.guild_id, "player": interaction.user.id}
        async with sessions.begin() as session:
            session.add(Character(name=name, traits=traits, **owner))
        await interaction.response.send_message(embed=discord.Embed(title=name), ephemeral=True)

    @tree.command()
    async def roll(interaction: discord.Interaction, pool: str):
        theirs = select(Character).filter_by(
            server=interaction.guild_id, player=interaction.user.id
        )
        async with sessions.begin() as session:
            character = await session.scalar(theirs)
            traits = character.traits.items()
            size = sum(next(v for k, v in traits if k.startswith(t)) for t in pool.split("+"))
            result = d20.roll(f"{size}d10")
            hits = sum(die.number >= 6 for die in result.expr.roll.values)
            session.add(Roll(character=character.id, pool=pool, result=str(result)))
        card = discord.Embed(title=f"{hits} successes", description=str(result))
        await interaction.response.send_message(embed=card.set_author(name=character.name))


async def serve(kind):
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        tree = app_commands.CommandTree(client)
        if kind == "usual":
            await add_usual(tree)
        else:
            add_empty(tree)
        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    if not discord.http.Route.BASE.startswith("http://127.0.0.1:"):
        sys.exit("Run `python -m benchmarks.load`, which starts this against a stand-in.")
    uvloop.run(serve(sys.argv[1]))
