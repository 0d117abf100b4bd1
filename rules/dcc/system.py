"""DCC, as the bot sees it."""

from rules.dcc import choices, contest, health, odds, parse, roll
from rules.dcc.experience import EXPERIENCE
from rules.dcc.foundry import FOUNDRY
from rules.dcc.guide import GUIDE
from rules.dcc.lines import LINES
from rules.dcc.purple_sorcerer import PURPLE_SORCERER
from rules.dcc.settings import DccRules
from rules.dcc.sheet import DccSheet
from rules.dcc.stat_lines import STAT_LINES
from rules.dcc.turns import TURNS
from rules.system import System

SYSTEM = System(
    name="dcc",
    title="Dungeon Crawl Classics",
    rules=DccRules,
    sheet=DccSheet,
    lines=LINES,
    formats=(PURPLE_SORCERER, STAT_LINES, FOUNDRY),
    guide=GUIDE,
    takes=parse.takes,
    roll=roll.roll,
    contests={"opposed": contest.opposed},
    choose=choices.choose,
    damage=health.damage,
    heal=health.heal,
    odds=odds.odds,
    contest_odds=odds.contest_odds,
    experience=EXPERIENCE,
    turns=TURNS,
)
