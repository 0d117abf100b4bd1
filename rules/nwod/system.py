"""New World of Darkness, as the bot sees it."""

from rules.nwod import contest, health, odds, parse, roll
from rules.nwod.experience import EXPERIENCE
from rules.nwod.foundry import FOUNDRY
from rules.nwod.guide import GUIDE
from rules.nwod.lines import LINES
from rules.nwod.settings import NwodRules
from rules.nwod.sheet import NwodSheet
from rules.nwod.turns import TURNS
from rules.system import System

SYSTEM = System(
    name="nwod",
    title="New World of Darkness",
    rules=NwodRules,
    sheet=NwodSheet,
    lines=LINES,
    formats=(FOUNDRY,),
    guide=GUIDE,
    takes=parse.takes,
    roll=roll.roll,
    contests={"opposed": contest.opposed},
    choose=roll.choose,
    damage=health.damage,
    heal=health.heal,
    odds=odds.odds,
    contest_odds=odds.contest_odds,
    experience=EXPERIENCE,
    turns=TURNS,
    implied_by=parse.SHORTHAND,
)
