"""The classic World of Darkness, as the bot sees it."""

from rules.classic import contest, health, odds, parse, roll
from rules.classic.experience import EXPERIENCE
from rules.classic.foundry import FOUNDRY
from rules.classic.guide import GUIDE
from rules.classic.lines import LINES
from rules.classic.settings import ClassicRules
from rules.classic.sheet import ClassicSheet
from rules.classic.turns import TURNS
from rules.system import System

SYSTEM = System(
    name="classic",
    title="Classic World of Darkness",
    rules=ClassicRules,
    sheet=ClassicSheet,
    lines=LINES,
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
    implied_by=parse.WOD,
    formats=(FOUNDRY,),
)
