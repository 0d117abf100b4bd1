"""The dice as application emoji: uploaded once, and used as soon as they are there."""

import asyncio
import logging
from itertools import repeat

import discord

from bot.faces import draw_face, every_face
from rules.cards import Mark, Throw

log = logging.getLogger(__name__)

MOST_IN_A_ROW = 30


def emoji_name(sides: int, face: int, mark: Mark) -> str:
    return f"d{sides}_{face}_{mark}"


class DiceEmoji:
    def __init__(self) -> None:
        self._known: dict[tuple[int, int, Mark], str] = {}

    def start(self, client: discord.Client) -> None:
        self.uploading = asyncio.create_task(self._upload(client))

    def draw(self, throw: Throw) -> str | None:
        if not self._known or len(throw.faces) > MOST_IN_A_ROW:
            return None
        keys = zip(repeat(throw.sides), throw.faces, throw.marks or repeat(Mark.PLAIN))
        try:
            return " ".join([self._known[key] for key in keys])
        except KeyError:
            return None

    async def _upload(self, client: discord.Client) -> None:
        """Adds the faces that the application lacks; the next start goes on where this stops."""
        try:
            there = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
            missing = {}
            for key in every_face():
                name = emoji_name(*key)
                if name in there:
                    self._known[key] = str(there[name])
                else:
                    missing[key] = name
            for key, name in missing.items():
                image = await asyncio.to_thread(draw_face, *key)
                emoji = await client.create_application_emoji(name=name, image=image)
                self._known[key] = str(emoji)
        except (discord.HTTPException, OSError) as error:
            log.warning("Some dice stay text, as their emoji could not be uploaded: %s", error)
