"""Keeps an outcome, shows its card, and answers the choices on it."""

from collections.abc import Callable

from bot.play.actions import action
from bot.play.characters.finding import active_character, may_play, still_here
from bot.play.characters.saving import change
from bot.play.permissions import is_gm
from bot.play.reply import Button, Field, Form, Menu, Reply, Response
from bot.play.rolls.display import dice_pictures
from bot.play.rolls.pools import spelled_out
from bot.play.rolls.scenes import Actor, scene_of
from bot.play.sessions.records import count_in
from bot.play.visit import Visit
from bot.store import characters, rolls
from bot.store.characters import Character
from bot.store.rolls import Roll, Seat
from rules import dispatch
from rules.dice import WatchedDice
from rules.embeds import to_embed
from rules.errors import Mistake, quote
from rules.long_actions import is_long_action
from rules.markup import plain
from rules.notation.text import split_comment
from rules.scene import Answer, Choice, Outcome, Who
from rules.systems import LINES


def new_roll(visit: Visit, typed: str, first: Actor, second: Actor | None = None) -> Roll:
    roll = Roll(visit.id, visit.realm, visit.channel, first.seat, typed)
    roll.second = second.seat if second else None
    roll.with_npc = any(one and one.character and one.character.npc for one in (first, second))
    return roll


def keep(
    visit: Visit,
    roll: Roll,
    outcome: Outcome,
    dice: WatchedDice,
    first: Actor,
    second: Actor | None = None,
) -> Reply:
    """Store the roll and what it changed; the reply is sent once they are committed."""
    card = outcome.card
    # A player can export their ledger, so it holds nothing that was kept from them.
    reason = "roll" if roll.with_npc or roll.visibility != "public" else f"roll: {roll.typed}"
    for actor, sheet in ((first, outcome.first), (second, outcome.second)):
        if sheet and actor and actor.character:
            change(visit, actor.character, sheet, reason)

    card.author = card.author or first.name
    card.portrait = first.character.portrait if first.character else ""
    card.comment = roll.comment = dispatch.join_comments(card.comment, roll.comment)
    card.changes = roll.changes = roll.changes + card.changes
    embed = to_embed(card, dice_pictures(visit))

    roll.outcome, roll.result = outcome.facts.get("outcome", ""), plain(card.title)
    roll.throws += dice.throws
    roll.embed = dict(embed.to_dict())
    roll.choices = list(outcome.choices)
    roll.state = outcome.state.model_dump(mode="json") if outcome.state else None
    (rolls.save if roll.step else rolls.add)(visit.tx, roll)
    return Reply(embed, controls=controls_of(roll), replaces=roll.step > 0)


def roll_for(
    visit: Visit, character: Character, typed: str, rule: Callable[[dispatch.AnyScene], Outcome]
) -> Reply:
    """A roll of a game's own command, by the visitor for one character."""
    actor = Actor(visit.user, character.name, character.line, character)
    dice = WatchedDice(visit.dice)
    scene = scene_of(visit, dice, actor)
    outcome = dispatch.finish(rule(scene), scene)
    return keep(visit, new_roll(visit, typed, actor), outcome, dice, actor)


def controls_of(roll: Roll) -> list[Button | Menu]:
    controls: list[Button | Menu] = []
    for choice in roll.choices:
        id = choose.at(roll.id, roll.step, choice.name)
        if choice.options:
            controls.append(Menu(choice.label, id, choice.options))
        else:
            controls.append(Button(choice.label, id, "primary" if choice.primary else "secondary"))
    if roll.can_repeat and not (roll.choices and is_long_action(roll.state)):
        controls.append(Button("Roll again", f"again:{roll.id}"))
    return controls


def stored_roll(visit: Visit, id: int) -> Roll:
    if roll := rolls.get(visit.tx, visit.realm, id):
        return roll
    raise Mistake("That roll is not yours, or is no longer stored.")


def actor_in(visit: Visit, seat: Seat) -> Actor:
    """A stored side, with its sheet as it is now."""
    character = still_here(visit, seat.character) if seat.character else None
    return Actor(seat.player, seat.name, LINES[seat.line] if seat.line else None, character)


def _attacker(visit: Visit, seat: Seat) -> Actor:
    """A blow can be answered after whoever dealt it is gone, as a throwaway NPC soon is."""
    if seat.character and seat.line and not characters.get(visit.tx, visit.realm, seat.character):
        return Actor(seat.player, seat.name, LINES[seat.line], hidden=True)
    return actor_in(visit, seat)


def require_side(visit: Visit, actor: Actor, label: str) -> None:
    if actor.character:
        allowed = may_play(visit, actor.character)
    else:
        allowed = actor.player == visit.user or is_gm(visit)
    if not allowed:
        whose = f"for {quote(actor.name)} or a GM" if actor.player else "for a GM"
        raise Mistake(f"{quote(label)} is {whose} to press.")


def _helper(visit: Visit, first: Actor) -> Actor:
    character = active_character(visit)
    if character and first.line and character.line.system == first.line.system:
        return Actor(visit.user, character.name, character.line, character)
    return Actor(visit.user, visit.user_name, first.line)


def _offered(roll: Roll, step: int, name: str) -> Choice:
    for choice in roll.choices:
        # Helpers fill in their forms at the same time, so theirs outlasts the others' answers.
        if choice.name == name and (step == roll.step or choice.who is Who.ANYONE):
            return choice
    raise Mistake("That has been answered already. `/history` shows how it stands.")


@action("choose")
def choose(visit: Visit, id: int, step: int, name: str) -> Response:
    roll = stored_roll(visit, id)
    choice = _offered(roll, step, name)
    first = (
        _attacker(visit, roll.first) if choice.who is Who.SECOND else actor_in(visit, roll.first)
    )
    second = actor_in(visit, roll.second) if roll.second else None
    if choice.who is Who.ANYONE:
        second = _helper(visit, first)
    else:
        require_side(visit, second if second and choice.who is Who.SECOND else first, choice.label)

    value = visit.values.get("value")
    if choice.prompt and value is None:
        field = Field("value", choice.prompt, choice.usual)
        return Form(choice.label, choose.at(id, step, name), [field])
    if choice.options and value not in choice.options:
        raise Mistake("That is not one of the menu's choices.")
    if value and choice.prompt:
        answering = second if second and choice.who is not Who.FIRST else first
        value = split_comment(spelled_out(visit, value, answering.character, answering.line))[0]

    dice = WatchedDice(visit.dice)
    scene = scene_of(visit, dice, first, second, roll.options, roll.visibility != "public")
    outcome = dispatch.choose(roll.state or {}, Answer(name, value or ""), scene)
    if second and choice.who is not Who.FIRST and second.player == visit.user:
        count_in(visit, second.seat)
    roll.step += 1
    outcome.card.comment = ""  # the roll has kept it
    return keep(visit, roll, outcome, dice, first, second)
