"""The operator's commands."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import app

if TYPE_CHECKING:
    from sqlalchemy import URL


def _database() -> "URL":
    from bot.settings import load_settings
    from bot.store.engines import database_url

    return database_url(load_settings().database_url)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Copy the database to a file; the bot may be running."""
    import asyncio

    from bot.store import backups

    asyncio.run(backups.backup(_database(), file))
    typer.echo(f"Backed up to {file}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="From `housedice backup`.")]) -> None:
    """Replace the database with a backup; the bot must be stopped."""
    import asyncio

    from bot.store import backups

    kept = asyncio.run(backups.restore(_database(), file))
    typer.echo(f"Restored {file}." + (f" What it replaced is kept as {kept}." if kept else ""))


@app.command()
def move_to_postgres(
    url: Annotated[str, typer.Argument(help="An empty database: postgresql://USER@HOST/NAME")],
) -> None:
    """Copy the SQLite database to PostgreSQL; the bot must be stopped."""
    import asyncio

    from bot.store import backups
    from bot.store.engines import database_url

    rows = asyncio.run(backups.move_to_postgres(_database(), database_url(url)))
    typer.echo(f"Copied {rows:,} rows. Now set DATABASE_URL to that address, and start Housedice.")


@app.command()
def health() -> None:
    """Exit 0 if the bot is connected to Discord and its database, else 1."""
    from bot.health import WELL, state
    from bot.settings import load_settings

    found = state(load_settings().health_file)
    typer.echo(found)
    raise typer.Exit(0 if found == WELL else 1)
