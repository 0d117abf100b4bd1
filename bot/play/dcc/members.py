"""Which DCC characters a command is about: one, a list of names, or the whole camp."""

from bot.play import complete
from bot.play.characters.finding import (
    find_characters,
    own_character,
    playing,
    sheet_of,
    with_funnel,
)
from bot.play.server.gm import registered
from bot.play.sessions.party import party_of, present
from bot.play.sessions.records import SESSIONS
from bot.play.visit import Visit
from bot.store.characters import Character
from rules.dcc.lines import DCC
from rules.dcc.sheet import DccSheet
from rules.errors import Mistake

MAX_CAMP = 60

Member = tuple[Character, DccSheet]


def own_member(visit: Visit, typed: str | None) -> Member:
    character = own_character(visit, typed)
    return character, sheet_of(character, DccSheet)


def _members(found: list[Character]) -> list[Member]:
    if len(found) > MAX_CAMP:
        raise Mistake(f"That is {len(found)} characters; one command takes {MAX_CAMP}. Name some.")
    return [(one, sheet_of(one, DccSheet)) for one in found]


def _living(visit: Visit, actives: list[Character]) -> list[Member]:
    """With their funnels, and whoever else their players have brought to this game session."""
    found = [one for active in actives for one in with_funnel(visit, active)]
    if session := SESSIONS.get(visit.tx, visit.realm, visit.channel):
        party = party_of(visit, session)
        brought = present(visit, (id for one in actives for id in party.get(one.player, ())))
        found += [one for one in brought if one.line.system == DCC.system]
    once = {one.id: one for one in found}.values()
    return _members([one for one in once if not sheet_of(one, DccSheet).dead])


def named(visit: Visit, names: str) -> list[Member]:
    return _members(find_characters(visit, names))


def camp(visit: Visit, names: str | None) -> list[Member]:
    """Those named, or else the living who are registered here."""
    if names:
        return named(visit, names)
    found = _living(visit, [one for one in registered(visit) if one.line.system == DCC.system])
    if not found:
        raise Mistake(
            "No living DCC character is registered here. Players pick theirs with "
            "`/character use`, or a GM does with `/gm assign`."
        )
    return sorted(found, key=lambda member: member[0].name.casefold())


def own_members(visit: Visit) -> list[Member]:
    active = own_member(visit, None)
    return _living(visit, [active[0]]) or [active]


def offered_sheet(visit: Visit, filled: complete.Filled) -> DccSheet:
    """For autocomplete: blank where there is no such character."""
    character = playing(visit, filled.get("character"))
    return sheet_of(character, DccSheet) if character else DccSheet()
