"""The one way from a cog into play and back: every interaction gets an answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.interactions.messages import send
from bot.interactions.visits import Interaction, visit_of
from bot.play.reply import Form, Later, Reply, Response
from bot.play.visit import Visit
from bot.store.store import AlreadyHandled, Overloaded, Unavailable
from bot.store.transaction import Transaction
from rules.errors import Mistake
from rules.markup import prose

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

PATIENCE = 1.8  # seconds before deferring; Discord waits for 3, and the network needs some
_TOO_LATE, _ANSWERED_ALREADY = 10062, 40060


def run(
    interaction: Interaction,
    play: Callable[Concatenate[Visit, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> asyncio.Future[T]:
    """Run a play function in a transaction. An interaction writes in at most one."""
    visit = visit_of(interaction)

    def work(tx: Transaction) -> T:
        visit.tx = tx
        return play(visit, *args, **kwargs)

    return interaction.client.store.run(work, (visit.realm, visit.user), visit.id)


async def answer(
    interaction: Interaction,
    play: Callable[Concatenate[Visit, P], Response],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    await deliver(interaction, run(interaction, play, *args, **kwargs))


async def deliver(interaction: Interaction, work: Awaitable[Response]) -> None:
    """Send what `work` gives, or say why there is nothing. For commands of several steps."""
    deadline = asyncio.get_running_loop().time() + PATIENCE
    reply: Reply | Form
    try:
        response = await _in_time(interaction, work, deadline)
        if isinstance(response, Later):
            done = await _in_time(interaction, asyncio.to_thread(response.work), deadline)
            if callable(done):
                done = await _in_time(interaction, run(interaction, done), deadline)
            response = done
        reply = response
    except AlreadyHandled:
        return
    except Exception as error:
        reply = explain(error)

    try:
        await send(interaction, reply)
    except Exception as error:
        if getattr(error, "code", None) in (_TOO_LATE, _ANSWERED_ALREADY):
            log.warning("Discord no longer waited for interaction %d", interaction.id)
            return
        log.exception("Could not send the reply to interaction %d", interaction.id)
        text = "Sorry, I could not show the answer. What you did stands: `/history` has any roll."
        await _last_word(interaction, Reply(text=prose(text), private=True))


async def _in_time(interaction: Interaction, work: Awaitable[T], deadline: float) -> T:
    pending = asyncio.ensure_future(work)
    await asyncio.wait([pending], timeout=deadline - asyncio.get_running_loop().time())
    if not pending.done() and not interaction.response.is_done():
        try:
            await interaction.response.defer(ephemeral=True, thinking=not interaction.message)
        except discord.HTTPException as error:
            log.warning("Could not defer interaction %d: %s", interaction.id, error)
    return await pending


async def _last_word(interaction: Interaction, reply: Reply) -> None:
    try:
        await send(interaction, reply)
    except (discord.HTTPException, OSError) as error:
        log.warning("Could not apologise for interaction %d: %s", interaction.id, error)


def explain(error: BaseException) -> Reply:
    """Tells a user's mistake from a fault of ours."""
    match error:
        case Mistake():
            text = str(error)
        case Overloaded():
            text = "Housedice is overloaded. Nothing was rolled or changed; try again in a moment."
        case Unavailable():
            text = "I can't save right now, so nothing was rolled or changed. Try again shortly."
        case _:
            log.error("A command failed", exc_info=error)
            text = "Sorry, that went wrong on my side, and nothing was changed. It has been logged."
    return Reply(text=prose(text), private=True)


Completer = Callable[[Visit, str, dict[str, str]], Iterable[str]]


def completes(
    completer: Completer,
) -> Callable[..., Coroutine[Any, Any, list[discord.app_commands.Choice[str]]]]:
    """An autocomplete callback. Name and value are the same, as clients may submit either."""

    async def complete(
        interaction: Interaction, typed: str
    ) -> list[discord.app_commands.Choice[str]]:
        filled = {name: value for name, value in interaction.namespace if isinstance(value, str)}
        try:
            found = await run(interaction, completer, typed, filled)
        except (Mistake, Overloaded, Unavailable):
            return []
        fitting = dict.fromkeys(text for text in found if text.strip() and len(text) <= 100)
        return [discord.app_commands.Choice(name=text, value=text) for text in list(fitting)[:25]]

    return complete
