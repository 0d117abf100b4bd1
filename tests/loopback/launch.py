"""Runs a module with discord.py confined to a stand-in: `launch PORT MODULE [ARGUMENT...]`."""

import runpy
import sys

import aiohttp
import discord.gateway
import discord.http
from yarl import URL


def confine(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{port}/gateway")
    connect = aiohttp.BaseConnector.connect

    # Every request and websocket passes here before any name is looked up.
    async def only_the_stand_in(self, request, *args, **kwargs):
        if (request.url.host, request.url.port) != ("127.0.0.1", port) or request.proxy:
            raise RuntimeError(f"{request.url.origin()} is not the stand-in")
        return await connect(self, request, *args, **kwargs)

    aiohttp.BaseConnector.connect = only_the_stand_in


if __name__ == "__main__":
    confine(int(sys.argv[1]))
    sys.argv = sys.argv[2:]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
