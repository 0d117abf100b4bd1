"""New World of Darkness, as the bot sees it."""

from collections.abc import Mapping
from typing import Any

from rules.errors import Mistake
from rules.lone_initiative import roll_initiative
from rules.long_actions import Extended, Teamwork, take_long_action
from rules.notation.text import Typed
from rules.nwod import combat, health, long_actions, odds
from rules.nwod.attack import is_attack
from rules.nwod.contest import contest
from rules.nwod.experience import EXPERIENCE
from rules.nwod.foundry import FOUNDRY
from rules.nwod.guide import GUIDE
from rules.nwod.lines import NWOD
from rules.nwod.parse import SHORTHAND, read_pool, takes, with_options
from rules.nwod.roll import roll_once
from rules.nwod.settings import NwodRules
from rules.nwod.sheet import NwodSheet
from rules.nwod.sides import NwodScene
from rules.nwod.turns import TURNS
from rules.scene import Answer, Outcome
from rules.system import System


def roll(text: str, scene: NwodScene) -> Outcome:
    if initiative := roll_initiative(text, scene, TURNS):
        return initiative
    text = with_options(text, scene.options)
    if is_attack(text):
        return combat.attack(text, scene)
    if text.partition(" ")[0] == "soak":
        raise Mistake("New World of Darkness has no soak roll: armor is part of `/attack`.")
    typed = Typed(text)
    if action := take_long_action(typed):
        return long_actions.start(action, typed.rest, scene)
    return roll_once(read_pool(text, scene.first), scene.first, scene.dice)


def choose(state: Mapping[str, Any], answer: Answer, scene: NwodScene) -> Outcome:
    match state.get("kind"):
        case "declared":
            return combat.defend(combat.Declared.model_validate(state), answer, scene)
        case "thrown":
            return combat.apply(combat.Thrown.model_validate(state), answer, scene)
        case "extended":
            return long_actions.answer_extended(Extended.model_validate(state), answer, scene)
        case "teamwork":
            return long_actions.answer_teamwork(Teamwork.model_validate(state), answer, scene)
    raise Mistake("That card is from another game. Roll again with `/roll`.")


SYSTEM = System(
    name="nwod",
    title="New World of Darkness",
    rules=NwodRules,
    sheet=NwodSheet,
    lines=(NWOD,),
    formats=(FOUNDRY,),
    guide=GUIDE,
    takes=takes,
    roll=roll,
    contests={"opposed": contest},
    choose=choose,
    damage=health.damage,
    heal=health.heal,
    odds=odds.odds,
    contest_odds=odds.contest_odds,
    experience=EXPERIENCE,
    turns=TURNS,
    implied_by=SHORTHAND,
)
