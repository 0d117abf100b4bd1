"""Wild Talents, as the bot sees it."""

from collections.abc import Mapping
from typing import Any

from rules.errors import Mistake
from rules.ore import combat, contest, health, odds, parse, roll, wills
from rules.ore.attack import ATTACK, opens_with_weapon
from rules.ore.experience import EXPERIENCE
from rules.ore.lines import WILD_TALENTS
from rules.ore.parse import OreScene
from rules.ore.settings import OreRules
from rules.ore.sheet import OreSheet
from rules.ore.turns import TURNS
from rules.scene import Answer, Odds, Outcome
from rules.system import Guide, System

GUIDE = Guide(
    sample_name="Nightjar",
    sample_sheet=(
        "Body 3, Coordination 3, Sense 3, Mind 2, Charm 2, Command 3, Athletics 2, Block 1, "
        "Brawling 3, Dodge 2, Ranged Weapon 3, Stealth 2d+1wd, Perception 2, Stability 2, "
        "Hyperbody 1hd, Flight 4d+1hd (Miracle), Willpower 12, "
        "Pistol: W+1 SK (Coordination + Ranged Weapon), Light Armor 1 (torso)"
    ),
    sample_friend="Lodestone",
    sample_foe="Enforcer",
    foe_sheet="Body 3, Coordination 2, Sense 2, Brawling 3, Dodge 2",
    examples={
        "sense+perception": "A Stat and a Skill from your sheet; a Skill alone brings its Stat",
        "5d+2hd+1wd": "Normal, hard and wiggle dice; move the wiggle die on the card",
        "body+athletics-1d diff 5": "A penalty, and a set of height 5 or more",
        "body+brawling and coordination+dodge": "Two actions: the smaller pool, less a die",
        "7d actions 2": "Two actions from one pool",
        "flight": "A power, with its Willpower Bid or Cost",
        "attack pistol called 10": "A called shot with a weapon on your sheet",
        "attack 6d w+2 sk armor 2 vs 5d": "An attack on light armor 2, against a defense of 5 dice",
    },
    words=(
        "diff",
        "actions",
        "called",
        "go first",
        "go last",
        "and",
        "only",
        "bid",
        "cost",
        "no bid",
        "no hyper",
        "attack",
        "vs",
        "undefended",
    ),
)


def _attack_in(text: str, scene: OreScene) -> str | None:
    if found := ATTACK.match(text):
        return text[found.end() :]
    return text if opens_with_weapon(text, scene.first) else None


def _roll(text: str, scene: OreScene) -> Outcome:
    if (attack := _attack_in(text, scene)) is not None:
        return combat.attack(attack, scene)
    if text in ("init", "initiative"):
        raise Mistake("Wild Talents rolls no initiative: it goes by Sense. Use `/init join`.")
    if text.partition(" ")[0] == "soak":
        raise Mistake("Wild Talents has no soak roll: armor is counted in the attack.")
    return roll.roll(text, scene)


def _odds(text: str, scene: OreScene) -> Odds:
    if (attack := _attack_in(text, scene)) is not None:
        return odds.attack_odds(attack, scene)
    return odds.roll_odds(text, scene)


def _choose(state: Mapping[str, Any], answer: Answer, scene: OreScene) -> Outcome:
    match state["kind"]:
        case "roll":
            return roll.choose(roll.RollState.model_validate(state), answer, scene)
        case "attack":
            return combat.choose(combat.AttackState.model_validate(state), answer, scene)
    return contest.choose(contest.ContestState.model_validate(state), answer, scene)


SYSTEM = System(
    name="ore",
    title="Wild Talents",
    rules=OreRules,
    sheet=OreSheet,
    lines=(WILD_TALENTS,),
    guide=GUIDE,
    takes=parse.takes,
    roll=_roll,
    contests={"opposed": contest.opposed, "gobble": contest.gobbling, "wills": wills.wills},
    choose=_choose,
    damage=health.damage,
    heal=health.heal,
    odds=_odds,
    contest_odds=odds.contest_odds,
    experience=EXPERIENCE,
    turns=TURNS,
    implied_by=parse.IMPLIED_BY,
)
