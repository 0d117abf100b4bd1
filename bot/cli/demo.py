"""`housedice demo`."""

from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli import app
from rules.errors import Mistake


@app.command()
def demo(
    port: Annotated[int | None, typer.Option(help="The loopback port.", min=1, max=65535)] = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Try the real bot in a simulated Discord, in the browser. It needs no token."""
    if not find_spec("simcord"):
        raise Mistake("The demo needs the `demo` extra: run `pip install '.[demo]'` in a clone.")
    import asyncio

    from bot.demo import serve

    with suppress(KeyboardInterrupt):
        asyncio.run(serve(port, browser))
