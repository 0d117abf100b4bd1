"""Wild Talents, as the bot sees it."""

from rules.ore import contest, health, odds, parse, roll, wills
from rules.ore.experience import EXPERIENCE
from rules.ore.guide import GUIDE
from rules.ore.lines import LINES
from rules.ore.settings import OreRules
from rules.ore.sheet import OreSheet
from rules.ore.turns import TURNS
from rules.system import System

SYSTEM = System(
    name="ore",
    title="Wild Talents",
    rules=OreRules,
    sheet=OreSheet,
    lines=LINES,
    guide=GUIDE,
    takes=parse.takes,
    roll=roll.roll,
    contests={"opposed": contest.opposed, "gobble": contest.gobbling, "wills": wills.wills},
    choose=roll.choose,
    damage=health.damage,
    heal=health.heal,
    odds=odds.odds,
    contest_odds=odds.contest_odds,
    experience=EXPERIENCE,
    turns=TURNS,
    implied_by=parse.IMPLIED_BY,
)
