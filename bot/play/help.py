"""/help: short pages, starting with the game line in force here."""

from collections.abc import Mapping

from bot.play.actions import action
from bot.play.houserules import line_here
from bot.play.reply import Menu, Reply
from bot.play.setup import setup
from bot.play.visit import Visit
from rules.cards import Card
from rules.errors import Mistake
from rules.lines import Line
from rules.markup import code, md, prose, small
from rules.systems import LINES, find_line, system_of

PLAIN_DICE = {
    "2d6+3": "Add, subtract, multiply, divide",
    "d20+5 adv": "The better of two; dis takes the worse",
    "6x 4d6k3": "Six rolls, each keeping the best three",
    "3d6!": "The top face explodes",
    "8d6 t5": "Count the dice that show 5 or more",
    "d% # loot": "What follows # is a comment",
}
TOPICS: dict[str, tuple[str, Mapping[str, str]]] = {
    "characters": (
        "Characters",
        {
            "/character create": "A name, a line, and a sheet typed like Dexterity 3, Brawl 2",
            "/character import": "Paste or upload the sheet you already have",
            "/character set": "Change traits or points: willpower -1",
            "/character show": "The sheet, with its tracks",
            "/character use": "Who you play in this channel",
            "/macro set": "Name a roll that you make often",
            "/undo": "Take back the last change to a character",
        },
    ),
    "dice": (
        "Contests, odds and history",
        {
            "/contest": "Against a pool, or a challenge to another player",
            "/odds": "The exact chances of any roll, under your house rules",
            "/history": "Earlier rolls, as they were shown",
            "/stats": "Are my dice cursed?",
            "/privacy show": "What is stored about you",
        },
    ),
    "fights": (
        "Fights",
        {
            "/init start": "A GM opens the tracker; players press Join",
            "/init add": "A GM brings in NPCs",
            "/attack": "A target, with the numbers from both sheets",
            "/damage": "Mark wounds by hand",
            "/heal": "Clear them",
            "/init end": "The fight is over",
        },
    ),
    "between": (
        "Between the fights",
        {
            "/session start": "A GM opens the game session",
            "/session end": "Who played, and what they earned",
            "/xp award": "A GM gives experience",
            "/xp spend": "Raise a trait; the cost is worked out",
            "/xp ledger": "All that a character has earned and spent",
            "/nwod month": "New World of Darkness: a GM pays a month's petty cash",
            "/talent downtime": "Wild Talents: hand in a journal for XP",
            "/dcc rest": "DCC: a night's rest. /dcc has sleep, injuries and funnels too",
            "/table add": "A GM's own crits, fumbles and injuries",
        },
    ),
    "gm": (
        "GMs and admins",
        {
            "/gm appoint": "An admin makes a member or a role GM",
            "/gm line": "The game that this channel plays",
            "/gm assign": "Register a player's character here",
            "/houserules use": "Play by a profile of house rules",
            "/houserules set": "Change a single rule",
            "/houserules show": "The rules in force, and where each comes from",
        },
    ),
}


def _listing(entries: Mapping[str, str], prefix: str = "") -> list[str]:
    return [
        md("{}\n{}", code(prefix + typed), small(prose(does))) for typed, does in entries.items()
    ]


def _rolling(line: Line | None) -> Card:
    if line is None:
        hint = "No game is chosen here yet: pick a line below to see its rolls, or Setting up."
        return Card("Plain dice", rows=[*_listing(PLAIN_DICE, "/roll "), hint])
    guide = system_of(line).guide
    return Card(f"Rolling in {line.title}", rows=_listing(guide.examples, "/roll "))


def _page(card: Card) -> Reply:
    topics = {"rolling": "Rolling", "plain": "Plain dice"}
    topics |= {name: title for name, (title, _) in TOPICS.items()} | {"setup": "Setting up"}
    lines = {name: line.title for name, line in LINES.items()}
    menus = [
        Menu("More help", topic.at(), topics),
        Menu("Another game line", other_line.at(), lines),
    ]
    return Reply(card, private=True, controls=menus)


def show(visit: Visit, line: str | None) -> Reply:
    return _page(_rolling(line_here(visit, line)))


@action("help")
def topic(visit: Visit) -> Reply:
    match name := visit.values.get("value", ""):
        case "setup":
            return setup(private=True)
        case "rolling":
            card = _rolling(line_here(visit))
        case "plain":
            card = Card("Plain dice", rows=_listing(PLAIN_DICE, "/roll "))
        case _ if name in TOPICS:
            card = Card(TOPICS[name][0], rows=_listing(TOPICS[name][1]))
        case _:
            raise Mistake("That page is gone. Run `/help` again.")
    reply = _page(card)
    reply.replaces = True
    return reply


@action("help-line")
def other_line(visit: Visit) -> Reply:
    reply = _page(_rolling(find_line(visit.values["value"])))
    reply.replaces = True
    return reply
