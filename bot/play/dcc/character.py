"""/dcc, for one character: a sleep rating, the body, injuries and martial arts."""

from collections.abc import Callable
from functools import partial

from bot.play.characters import change
from bot.play.complete import Filled, matching
from bot.play.dcc.members import offered_sheet, own_member
from bot.play.outcomes import keep, new_roll
from bot.play.places import house_rules, require_gm
from bot.play.reply import Reply
from bot.play.scenes import actor_of, scene_of
from bot.play.visit import Visit
from bot.store.characters import Character
from rules import dispatch
from rules.cards import Card, Tone
from rules.dcc import body, martial_arts, sleep
from rules.dcc.lines import DCC
from rules.dcc.roll import DccScene
from rules.dcc.sheet import DccSheet
from rules.dice import WatchedDice
from rules.markup import prose, small
from rules.notation.names import squash
from rules.scene import Outcome
from rules.sheets.sheet import changes


def _roll(
    visit: Visit, character: Character, typed: str, rule: Callable[[DccScene], Outcome]
) -> Reply:
    actor, dice = actor_of(character), WatchedDice(visit.dice)
    scene = scene_of(visit, dice, actor)
    outcome = dispatch.finish(rule(scene), scene)
    actor.player = visit.user
    return keep(visit, new_roll(visit, typed, actor), outcome, dice, actor)


def _changed(visit: Visit, character: Character, sheet: DccSheet, card: Card, why: str) -> Reply:
    """Save a change that took no dice, and show it. An NPC's stays with the GM."""
    card.author, card.portrait, card.footer = character.name, character.portrait, footer(visit)
    card.changes = changes(character.sheet, sheet)
    change(visit, character, sheet, why)
    return Reply(card, private=character.npc)


def footer(visit: Visit) -> str:
    return f"{DCC.title} · {house_rules(visit, DCC).label}"


def sleep_rating(visit: Visit, typed: str | None) -> Reply:
    character, sheet = own_member(visit, typed)
    return _roll(visit, character, "sleep rating", partial(sleep.roll_rating, sheet))


def roll_over(visit: Visit, typed: str | None) -> Reply:
    character, sheet = own_member(visit, typed)
    return _roll(visit, character, "roll the body over", partial(body.roll_over, sheet))


def cure(visit: Visit, typed: str | None, injury: str | None) -> Reply:
    character, sheet = own_member(visit, typed)
    cured, what = body.cure(sheet, injury)
    if cured.injuries != sheet.injuries:
        require_gm(visit, "cure an injury")
    return _changed(visit, character, cured, Card("Cured", Tone.SUCCESS, [what]), "cure")


def learn(visit: Visit, typed: str, school: str, technique: str | None) -> Reply:
    require_gm(visit, "teach a martial art")
    character, sheet = own_member(visit, typed)
    rules = house_rules(visit, character.line).rules
    sheet, name = martial_arts.learn(sheet, school, technique, rules)
    hint = small(prose(f"`/dcc technique` rolls it, and reads the table named {name}."))
    return _changed(visit, character, sheet, Card(f"{name} learned", Tone.SUCCESS, [hint]), "learn")


def technique(visit: Visit, name: str, bonus: str | None, typed: str | None) -> Reply:
    character, sheet = own_member(visit, typed)
    rule = partial(martial_arts.use, sheet, name, bonus or "")
    return _roll(visit, character, f"{name} {bonus or ''}".strip(), rule)


def ailments(visit: Visit, typed: str, filled: Filled) -> list[str]:
    had = body.ailments(offered_sheet(visit, filled))
    return [one[:100] for one in had if squash(typed) in squash(one)]


def schools(visit: Visit, typed: str, filled: Filled) -> list[str]:
    return [*matching(typed, offered_sheet(visit, filled).schools), typed]


def techniques(visit: Visit, typed: str, filled: Filled) -> list[str]:
    return matching(typed, offered_sheet(visit, filled).techniques)
