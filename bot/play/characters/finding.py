"""Which character is meant, and who may play it."""

import re
from collections import Counter
from collections.abc import Sequence

from pydantic import BaseModel

from bot.play.permissions import is_gm
from bot.play.visit import Scope, Visit
from bot.store import characters
from bot.store.characters import Character, Listed
from bot.store.records import Shelf
from rules.errors import Mistake, either, quote
from rules.notation.names import Names, squash, suggest
from rules.notation.text import tidy
from rules.sheets.sheet import S

MAX_NAMED = 60  # in one option

_NUMBERED = re.compile(r".* #([0-9]{1,15})")


class Player(BaseModel, frozen=True):
    active: dict[int, int] = {}  # scope -> character


PLAYERS = Shelf("player", Player)


def activate(visit: Visit, player: int, scope: Scope, character: Character | None) -> None:
    active = dict((PLAYERS.get(visit.tx, visit.realm, player) or Player()).active)
    active.pop(scope.id, None)
    if character:
        active[scope.id] = character.id
    PLAYERS.put(visit.tx, visit.realm, player, Player(active=active))


def active_character(visit: Visit, player: int | None = None) -> Character | None:
    """The visitor's or another player's: the nearest one chosen, or their only one."""
    tx, realm, player = visit.tx, visit.realm, player or visit.user
    if record := PLAYERS.get(tx, realm, player):
        for scope in visit.scopes:
            id = record.active.get(scope.id)
            chosen = characters.get(tx, realm, id) if id else None
            if chosen and (chosen.player == player or (chosen.npc and _runs_npcs(visit, player))):
                return chosen
    own = characters.of_player(tx, realm, player)
    return characters.get(tx, realm, own[0].id) if len(own) == 1 else None


def with_funnel(visit: Visit, played: Character) -> list[Character]:
    """Whoever plays a character in a funnel runs all of theirs at once."""
    if played.npc or not played.sheet.in_funnel():
        return [played]
    listed = characters.of_player(visit.tx, visit.realm, played.player)
    theirs = (still_here(visit, one.id) for one in listed if one.line == played.line.name)
    return [one for one in theirs if one.sheet.in_funnel()]


def _runs_npcs(visit: Visit, player: int) -> bool:
    return player == visit.user and is_gm(visit)


def labels(listed: Sequence[Listed]) -> dict[str, Listed]:
    """What to type for each: its name, with its number where two share one."""
    uses = Counter(squash(one.name) for one in listed)
    return {
        one.name if uses[squash(one.name)] == 1 else f"{one.name} #{one.id}": one for one in listed
    }


def find_character(visit: Visit, typed: str) -> Character:
    """Anyone's character on this server; between namesakes, the visitor's own."""
    everyone = characters.roster(visit.tx, visit.realm)
    return _find(visit, typed, everyone, Names(one.name for one in everyone))


def _find(visit: Visit, typed: str, everyone: Sequence[Listed], names: Names) -> Character:
    typed = tidy(typed)
    if numbered := _NUMBERED.fullmatch(typed):
        found = [one for one in everyone if one.id == int(numbered[1])]
    else:
        meant = set(map(squash, names.candidates(typed)))
        meant = meant or _with_later_word(typed, everyone)
        found = [one for one in everyone if squash(one.name) in meant]
        own = [one for one in found if one.player == visit.user]
        found = own if own and len(meant) == 1 else found
    if not found:
        hint = suggest(typed, {one.name for one in everyone})
        raise Mistake(f"There is no character {quote(typed)} here.{hint}")
    if len(found) > 1:
        raise Mistake(f"{quote(typed)} could be {either(map(quote, labels(found[:8])))}.")
    return still_here(visit, found[0].id)


def _with_later_word(typed: str, everyone: Sequence[Listed]) -> set[str]:
    """`Tomas` for Father Tomas. Only a whole word, since a part could be anyone's."""
    key = squash(typed)
    if not key or key.isdigit():
        return set()
    return {squash(one.name) for one in everyone if key in map(squash, one.name.split())}


def find_characters(visit: Visit, names: str) -> list[Character]:
    """Each one once, from a list with commas. One name may hold a comma itself: `Ward, Jo`."""
    everyone = characters.roster(visit.tx, visit.realm)
    whole = any(one.name.casefold() == names.strip().casefold() for one in everyone)
    parts = [names] if whole else [part for part in names.split(",") if part.strip()] or [names]
    if len(parts) > MAX_NAMED:
        raise Mistake(f"That is {len(parts)} characters; one command takes {MAX_NAMED}.")
    known = Names(one.name for one in everyone)
    found = (_find(visit, part, everyone, known) for part in parts)
    return list({one.id: one for one in found}.values())


def still_here(visit: Visit, id: int) -> Character:
    if character := characters.get(visit.tx, visit.realm, id):
        return character
    raise Mistake("That character has been deleted.")


def may_play(visit: Visit, character: Character) -> bool:
    return character.player == visit.user or is_gm(visit)


def require_player(visit: Visit, character: Character) -> Character:
    if not may_play(visit, character):
        who = "a GM" if character.npc else "their player or a GM"
        raise Mistake(f"Only {who} can do that for {quote(character.name)}.")
    return character


def playing(visit: Visit, typed: str | None) -> Character | None:
    """The `character` option's, if the visitor may play it; else their active one, if any."""
    return require_player(visit, find_character(visit, typed)) if typed else active_character(visit)


def own_character(visit: Visit, typed: str | None) -> Character:
    """As `playing`, for commands that cannot do without one."""
    if character := playing(visit, typed):
        return character
    if characters.of_player(visit.tx, visit.realm, visit.user):
        raise Mistake("Which character? Add the `character` option, or run `/character use`.")
    raise Mistake("You have no character here yet. Make one with `/character create`.")


def sheet_of(character: Character, kind: type[S]) -> S:
    """For a command of one game's own."""
    if not isinstance(character.sheet, kind):
        raise Mistake(
            f"{quote(character.name)} plays {character.line.title}, and this is another game's "
            "command. Choose another character."
        )
    return character.sheet
