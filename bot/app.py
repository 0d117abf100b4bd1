"""Runs the bot as a process."""

import asyncio
import logging

import discord

from bot.client import Housedice
from bot.settings import Settings
from rules.errors import Mistake

log = logging.getLogger(__name__)


async def _serve(settings: Settings, token: str) -> None:
    async with Housedice(settings) as bot:
        await bot.login(token)
        log.info("Invite Housedice with %s", discord.utils.oauth_url(bot.application_id or 0))
        await bot.connect()


def run() -> None:
    settings = Settings()
    if not settings.discord_token:
        raise Mistake("DISCORD_TOKEN is not set. Put it in .env, or try `housedice demo`.")
    logging.basicConfig(level=logging.INFO)
    try:
        asyncio.run(_serve(settings, settings.discord_token.get_secret_value()))
    except discord.LoginFailure:
        raise Mistake("Discord refused DISCORD_TOKEN. Copy it again from the portal.") from None
