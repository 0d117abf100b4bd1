"""/gm: who runs a channel, which game it plays, and who plays whom in it."""

from dataclasses import replace

from bot.play.actions import Action
from bot.play.characters.finding import PLAYERS, activate, active_character, find_character
from bot.play.characters.saving import free_name
from bot.play.pages import paged
from bot.play.permissions import managed_scope, require_admin
from bot.play.places import change_place, channel_line, place_at, places
from bot.play.reply import Reply
from bot.play.visit import ScopeKind, Visit
from bot.store import characters
from bot.store.characters import NPC, Character
from rules.cards import Card, Tone
from rules.errors import Mistake, quote
from rules.markup import Markup, joined, md, mention
from rules.notation.names import Names
from rules.systems import find_line

MAX_GMS = 25  # members, and roles, for one scope


def _done(title: str, row: str) -> Reply:
    return Reply(Card(title, Tone.SUCCESS, [row]))


def _role(visit: Visit, id: int) -> Markup:
    return Markup("everyone" if id == visit.realm else f"<@&{id}>")


def _character_for(visit: Visit, player: int, typed: str) -> Character:
    """The player's own; or an NPC or the GM's own, which becomes the player's."""
    theirs = {one.name: one.id for one in characters.of_player(visit.tx, visit.realm, player)}
    name = Names(theirs).exact(typed)
    character = find_character(visit, f"{name} #{theirs[name]}" if name else typed)
    if character.player == player:
        return character
    if character.player not in (NPC, visit.user):
        raise Mistake(
            f"{quote(character.name)} is another player's. `/character give` hands one over."
        )
    character = replace(character, player=player, name=free_name(visit, player, character.name))
    characters.save(visit.tx, character)
    return character


def assign(visit: Visit, player: int, typed: str, kind: ScopeKind | None) -> Reply:
    scope = managed_scope(visit, kind, "register characters")
    character = _character_for(visit, player, typed)
    activate(visit, player, scope, character)
    row = md("{} plays **{}** in this {}.", mention(player), character.name, scope.kind)
    return _done("Character registered", row)


def unassign(visit: Visit, player: int, kind: ScopeKind | None) -> Reply:
    scope = managed_scope(visit, kind, "register characters")
    record = PLAYERS.get(visit.tx, visit.realm, player)
    if not record or scope.id not in record.active:
        raise Mistake(f"They have no character registered for this {scope.kind}.")
    activate(visit, player, scope, None)
    row = md("{} has no character registered for this {}.", mention(player), scope.kind)
    if still := active_character(visit, player):
        row = md("{} Their rolls fall back on **{}**.", row, still.name)
    return _done("Character unregistered", row)


def set_line(visit: Visit, typed: str | None, kind: ScopeKind | None) -> Reply:
    scope = managed_scope(visit, kind, "set the game line")
    line = find_line(typed) if typed else None
    change_place(visit, scope, line=line.name if line else None)
    if not line:
        return _done("Game line cleared", f"This {scope.kind} has no line of its own now.")
    return _done(line.title, f"Rolls without a character follow this line in this {scope.kind}.")


def appoint(
    visit: Visit, player: int | None, role: int | None, kind: ScopeKind | None, as_gm: bool
) -> Reply:
    require_admin(visit, "appoint or dismiss GMs")
    scope = managed_scope(visit, kind, "appoint GMs")
    id = player or role
    if not id or (player and role):
        raise Mistake("Give either a `player` or a `role`.")
    field, who = ("gms", mention(id)) if player else ("gm_roles", _role(visit, id))
    gms = [gm for gm in getattr(place_at(visit, scope), field) if gm != id]
    if as_gm and len(gms) >= MAX_GMS:
        raise Mistake(f"A {scope.kind} can have {MAX_GMS} GMs. Appoint a `role` for more.")
    if not as_gm and id not in getattr(place_at(visit, scope), field):
        raise Mistake(
            f"They are not a GM of this {scope.kind}. `/gm roster` shows each GM's scope."
        )
    change_place(visit, scope, **{field: (*gms, id) if as_gm else tuple(gms)})
    if as_gm:
        return _done("GM appointed", md("{} now runs this {}.", who, scope.kind))
    return _done("GM dismissed", md("{} no longer runs this {}.", who, scope.kind))


def registered(visit: Visit) -> list[Character]:
    """The player characters that were chosen or registered for this place."""
    here = {scope.id for scope in visit.scopes}
    players = PLAYERS.all(visit.tx, visit.realm)
    found = (active_character(visit, int(id)) for id, p in players.items() if here & set(p.active))
    return [character for character in found if character and not character.npc]


def roster(visit: Visit, number: int = 0) -> Reply:
    rows: list[str] = []
    for scope, place in places(visit):
        if gms := [*map(mention, place.gms), *(_role(visit, id) for id in place.gm_roles)]:
            rows.append(md("GM of this {}: {}", scope.kind, joined(", ", gms)))
    rows = rows or ["Only admins are GMs here."]
    rows += [
        md("**{}** · {} · {}", one.name, mention(one.player), one.line.title)
        for one in sorted(registered(visit), key=lambda one: one.name.casefold())
    ] or ["No character is registered here yet."]
    line = channel_line(visit)
    card = Card("At this table", rows=rows, footer=line.title if line else "")
    return paged(card, number, ROSTER.at)


ROSTER: Action[[int]] = Action("roster", roster)
