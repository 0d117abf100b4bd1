"""The roll of one character."""

from typing import Literal

from pydantic import BaseModel

from rules.ore.cards import roll_card
from rules.ore.parse import OreScene, read_action
from rules.ore.scoring import Thrown, check_stakes, settle, throw
from rules.ore.wiggle import answered, wiggle_choices
from rules.scene import Answer, Outcome


class RollState(BaseModel, frozen=True, defer_build=True):
    kind: Literal["roll"] = "roll"
    thrown: Thrown


def roll(text: str, scene: OreScene) -> Outcome:
    action = read_action(text, scene.first, scene.options)
    check_stakes(action, scene.first, scene.secret)
    return _outcome(throw(action, scene.dice, scene.first.rules), scene)


def choose(state: RollState, answer: Answer, scene: OreScene) -> Outcome:
    return _outcome(answered(state.thrown, answer, scene.first), scene)


def _outcome(thrown: Thrown, scene: OreScene) -> Outcome:
    thrown, sheet = settle(thrown, scene.first, bool(thrown.successes))
    choices = wiggle_choices(thrown)
    state = RollState(thrown=thrown) if choices else None
    return Outcome(roll_card(thrown), thrown.facts(), sheet, choices=choices, state=state)
