"""The tracker's message, and keeping it true when sheets change."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from bot.play.actions import action
from bot.play.fights.records import FIGHTS, running_fight, save_fight
from bot.play.permissions import require_gm
from bot.play.reply import Button, Edit, Reply, Style
from bot.play.visit import Visit
from bot.store import characters
from bot.store.characters import Character
from bot.store.transaction import Transaction
from rules.fight.cards import call, gm_card, tracker_card
from rules.fight.tracker import Combatant, Fight
from rules.fight.turns import Turns
from rules.markup import small
from rules.notation.names import squash
from rules.systems import LINES, system_of

# The buttons' actions, whose modules import this one.
JOIN, NEXT, SKIP, GO_ON = "init-join", "init-next", "init-skip", "init-on"
DECLARE, MOVE = "init-declare", "init-move"


def turns_of(fight: Fight) -> Turns[Any, Any]:
    assert fight.line
    return system_of(LINES[fight.line]).turns


def _footer(fight: Fight) -> str:
    return f"{LINES[fight.line].title} · initiative" if fight.line else "Initiative"


def tracker(fight: Fight) -> Reply:
    buttons = [
        *_turn_buttons(fight, NEXT),
        Button("Join", f"{JOIN}:{fight.id}"),
        Button("GM view", gm_view.at(fight.id)),
    ]
    if fight.is_declaring:
        buttons.append(Button("Skip to action", f"{SKIP}:{fight.id}:{fight.step}"))
    return Reply(tracker_card(fight, _footer(fight)), controls=buttons)


def called(fight: Fight) -> Reply:
    """Says whose turn it is, with its buttons, since cards soon push the tracker out of sight."""
    return Reply(text=call(fight), controls=_turn_buttons(fight, GO_ON))


def _turn_buttons(fight: Fight, onward: str) -> list[Button]:
    this_round, declaring = f"{fight.id}:{fight.round}:0", fight.is_declaring
    style: Style = "secondary" if declaring else "primary"
    return [
        *([Button("Declare", f"{DECLARE}:{this_round}", "primary")] if declaring else []),
        Button("Next", f"{onward}:{fight.id}:{fight.step}", style),
        *([Button("Move dice", f"{MOVE}:{this_round}")] if fight.placing else []),
    ]


def _tracked(visit: Visit, fight: Fight, channel: int) -> Reply:
    """Sent as a new message, this tracker becomes the one that is kept up to date."""
    return replace(tracker(fight), on_sent=partial(_remember, visit.realm, channel, fight.id))


def redrawn(visit: Visit, fight: Fight, channel: int | None = None) -> list[Edit]:
    channel = channel or visit.channel
    shown = _tracked(visit, fight, channel)
    return [Edit(channel, fight.message, shown)] if fight.message else []


def closed(visit: Visit, fight: Fight, why: str) -> list[Edit]:
    return [Edit(visit.channel, fight.message, Reply(text=small(why)))] if fight.message else []


def saved(visit: Visit, fight: Fight, reply: Reply) -> Reply:
    """`reply`, with the fight stored and its tracker brought up to date."""
    save_fight(visit, fight)
    return replace(reply, edits=redrawn(visit, fight))


def posted(visit: Visit, fight: Fight) -> Reply:
    """A new tracker message, which takes over from the old one."""
    moved = closed(visit, fight, "The tracker has moved down.")
    return replace(_tracked(visit, fight, visit.channel), edits=moved)


def _remember(realm: int, channel: int, id: int, message: int, tx: Transaction) -> None:
    if (fight := FIGHTS.get(tx, realm, channel)) and fight.id == id:
        FIGHTS.put(tx, realm, channel, fight.but(message=message))


def show(visit: Visit, for_gm: bool) -> Reply:
    fight = running_fight(visit)
    return _for_gm(visit, fight) if for_gm else posted(visit, fight)


@action("init-gm")
def gm_view(visit: Visit, id: int) -> Reply:
    return _for_gm(visit, running_fight(visit, id))


def _for_gm(visit: Visit, fight: Fight) -> Reply:
    require_gm(visit, "see the NPCs' numbers")
    numbers = {
        one.id: turns_of(fight).numbers(character.sheet)
        for one in fight.combatants
        if (character := character_of(visit, one))
    }
    return Reply(gm_card(fight, numbers, _footer(fight)), private=True)


def character_of(visit: Visit, one: Combatant) -> Character | None:
    return characters.get(visit.tx, visit.realm, one.character) if one.character else None


def as_stored(fight: Fight, one: Combatant, character: Character) -> Combatant:
    """The combatant with what the tracker keeps of its character."""
    others = {squash(other.name) for other in fight.combatants if other.id != one.id}
    taken = squash(character.name) in others
    return one.but(
        name=f"{character.name} #{character.id}" if taken else character.name,
        line=character.line.name,
        player=None if character.npc else character.player,
        character=character.id,
        condition=character.sheet.condition(),
        out=turns_of(fight).is_out(character.sheet),
        sheet_changed=True,
    )


def follow_sheets(visit: Visit, changed: Collection[int]) -> list[Edit]:
    """After any command that changed or deleted characters, wherever it was typed."""
    edits = []
    for key, before in FIGHTS.all(visit.tx, visit.realm).items():
        fight, channel = before, int(key)
        if channel == visit.channel:
            fight = fight.but(involved=fight.involved | set(changed))
        for one in before.combatants:
            if one.character in changed:
                character = character_of(visit, one)
                if character and character.line.system == LINES[one.line].system:
                    fight = fight.updated(as_stored(fight, one, character))
                else:
                    fight = fight.without([one.id])
        if fight != before:
            FIGHTS.keep(visit.tx, visit.realm, channel, fight)
            if fight.combatants != before.combatants and tracker(fight) != tracker(before):
                edits += redrawn(visit, fight, channel)
    return edits
