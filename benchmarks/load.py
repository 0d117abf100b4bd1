"""Rolls under load: the real process and two yardsticks, against a stand-in for Discord.

    python -m benchmarks.load            50 players at once, 500 characters, /roll dex+brawl
    python -m benchmarks.load --memory   Housedice alone: its memory over 100,000 rolls

It reads CPU time and memory from /proc, so it needs Linux.
"""

import argparse
import asyncio
import os
import signal
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import uvloop

from tests.loopback.process import Process
from tests.loopback.standin import StandIn

PLAYERS = 50
CHARACTERS = 500
SHEET = (
    "Strength 2, Dexterity {}, Stamina 3, Charisma 2, Manipulation 3, Appearance 2, Perception 3, "
    "Intelligence 2, Wits 3, Alertness 2, Athletics 1, Brawl {}, Stealth 2, Occult 1, Willpower 5"
)
HOUSEDICE, USUAL, EMPTY = "Housedice", "The usual way", "An empty command"
YARDSTICKS = {USUAL: "usual", EMPTY: "empty"}


@dataclass
class Figures:
    rate: float  # rolls a second
    p99: float  # ms
    cpu: float  # ms a roll
    memory: float  # MB


def cpu_seconds(process):
    fields = Path(f"/proc/{process.popen.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(process):
    resident = Path(f"/proc/{process.popen.pid}/statm").read_text().split()[1]
    return int(resident) * os.sysconf("SC_PAGE_SIZE") / 2**20


async def together(count, act):
    """`act(n)` for each n, with every player waiting for one answer before typing the next."""
    turns = iter(range(count))

    async def player():
        for turn in turns:
            await act(turn)

    await asyncio.gather(*(player() for _ in range(PLAYERS)))


@asynccontextmanager
async def running(name, parent):
    """A bot that has its characters, and has rolled for each of them twice."""
    arguments, module = ([], "bot")
    if name in YARDSTICKS:
        arguments, module = [YARDSTICKS[name]], "benchmarks.yardsticks"
    async with StandIn() as discord:

        async def create(n):
            sheet = SHEET.format(1 + n % 5, 1 + n // 5 % 5)
            options = {"name": f"Character {n}", "line": "vampire", "sheet": sheet}
            made = await discord.ask(n, "character create", **options)
            assert made.message.get("embeds"), made.text

        with (
            TemporaryDirectory(dir=parent, prefix=".load-") as folder,
            Process(discord, folder, *arguments, module=module) as process,
        ):
            await process.online()
            if name != EMPTY:
                await together(CHARACTERS, create)
            await measure(process, 2 * CHARACTERS)
            yield process
            await process.stop(signal.SIGTERM)


async def measure(process, rolls):
    waits = []

    async def roll(turn):
        sent = time.perf_counter()
        command = await process.discord.ask(turn % CHARACTERS, "roll", pool="dex+brawl")
        waits.append(time.perf_counter() - sent)
        assert command.rolled, command.text

    began, cpu = time.perf_counter(), cpu_seconds(process)
    await together(rolls, roll)
    seconds, cpu = time.perf_counter() - began, cpu_seconds(process) - cpu
    p99 = quantiles(waits, n=100)[98]
    return Figures(rolls / seconds, p99 * 1000, cpu * 1000 / rolls, megabytes(process))


def show(label, figures):
    rate, p99, cpu, memory = figures.rate, figures.p99, figures.cpu, figures.memory
    print(f"{label:<18}{rate:>10,.0f}{p99:>9.0f} ms{cpu:>11.2f} ms{memory:>8.0f} MB", flush=True)


async def compare(rolls, folder):
    found = {}
    for name in (HOUSEDICE, USUAL, EMPTY):
        async with running(name, folder) as process:
            found[name] = await measure(process, rolls)
        show(name, found[name])
    ours = found[HOUSEDICE]
    for name in YARDSTICKS:
        other = found[name]
        print(
            f"Housedice against {name.lower()}: {ours.rate / other.rate:.2f}x the rate, "
            f"{ours.p99 / other.p99:.2f}x the p99, {ours.cpu / other.cpu:.2f}x the CPU, "
            f"{ours.memory / other.memory:.2f}x the memory"
        )


async def watch_memory(rolls, folder):
    step = rolls // 10
    async with running(HOUSEDICE, folder) as process:
        for done in range(step, rolls + 1, step):
            show(f"{done:,} rolls", await measure(process, step))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rolls", type=int, help="for each bot: 10,000, or 100,000 with --memory")
    parser.add_argument("--memory", action="store_true", help="show memory as the rolls add up")
    parser.add_argument(
        "--folder", type=Path, default=Path(), help="for the databases: a real disk, not tmpfs"
    )
    options = parser.parse_args()
    work, rolls = (watch_memory, 100_000) if options.memory else (compare, 10_000)
    print(f"{'':<18}{'Rolls/s':>10}{'p99':>12}{'CPU a roll':>14}{'Memory':>11}")
    uvloop.run(work(options.rolls or rolls, options.folder.resolve()))


if __name__ == "__main__":
    main()
