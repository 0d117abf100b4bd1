"""A server's own profiles: saving the mix in force, and taking it to another server."""

from bot.play.complete import Filled, matching
from bot.play.permissions import require_admin
from bot.play.places import PLACES, SAVED_PROFILES, house_rules
from bot.play.reply import Reply
from bot.play.visit import Visit
from rules.cards import Card, Tone
from rules.errors import Mistake
from rules.house import PROFILES, Profile
from rules.markup import plural, prose
from rules.notation.names import Names
from rules.profile_files import profile_name, write_profile
from rules.systems import SYSTEMS

MAX_PROFILES = 50


def _all(visit: Visit) -> dict[str, Profile]:
    return PROFILES | dict(SAVED_PROFILES.all(visit.tx, visit.realm))


def find_profile(visit: Visit, typed: str) -> Profile:
    profiles = _all(visit)
    names = Names(profiles, kind="profile")
    return profiles[names.find(typed)]


def profile_names(visit: Visit, typed: str, filled: Filled) -> list[str]:
    return matching(typed, _all(visit))


def _mix(visit: Visit, name: str) -> Profile:
    """All that is in force here and not the book's, in every system."""
    settings, notes = {}, list[str]()
    for system in SYSTEMS.values():
        house = house_rules(visit, system.lines[0])
        values = house.rules.model_dump(mode="json", include=set(house.changed_at))
        if changed := house.profile.settings.get(system.name, {}) | values:
            settings[system.name] = changed
            notes += house.profile.notes
    if not settings:
        raise Mistake("Everything here is by the book. Change it with `/houserules use` or `set`.")
    return Profile(name=name, notes=tuple(dict.fromkeys(notes)), settings=settings)


def save(visit: Visit, name: str, replace: bool) -> Reply:
    require_admin(visit, "save a profile")
    return add(visit, _mix(visit, profile_name(name)), replace)


def add(visit: Visit, profile: Profile, replace: bool) -> Reply:
    require_admin(visit, "save a profile")
    saved = SAVED_PROFILES.all(visit.tx, visit.realm)
    namesake = Names(_all(visit)).exact(profile.name)
    if namesake and (namesake != profile.name or not replace):
        how = " or add `replace: True`" if namesake == profile.name else ""
        raise Mistake(f"There is a profile `{namesake}` already. Give another `name`{how}.")
    if not namesake and len(saved) >= MAX_PROFILES:
        raise Mistake(f"A server keeps {MAX_PROFILES} profiles. `/houserules delete` one first.")
    SAVED_PROFILES.put(visit.tx, visit.realm, profile.name, profile)
    rows = [
        f"{SYSTEMS[system].title}: {plural(len(settings), 'setting')}"
        for system, settings in profile.settings.items()
    ]
    hint = prose(f"Play by it with `/houserules use {profile.name}`.")
    return Reply(Card(f"Profile saved: {profile.name}", Tone.SUCCESS, [*rows, hint]))


def export(visit: Visit, name: str | None) -> Reply:
    profile = find_profile(visit, name) if name else _mix(visit, "house-rules")
    return Reply(
        text=prose("`/houserules import` reads this on any server."),
        private=True,
        files={f"{profile.name}.toml": write_profile(profile).encode()},
    )


def delete(visit: Visit, name: str) -> Reply:
    require_admin(visit, "delete a profile")
    profile = find_profile(visit, name)
    if profile.name in PROFILES:
        raise Mistake(f"`{profile.name}` is built in, so it cannot be deleted.")
    places = PLACES.all(visit.tx, visit.realm).values()
    if uses := sum(profile.name in place.profiles.values() for place in places):
        raise Mistake(f"`{profile.name}` is in use in {plural(uses, 'place')}. Reset those first.")
    reply = export(visit, profile.name)
    SAVED_PROFILES.delete(visit.tx, visit.realm, profile.name)
    reply.text = prose(f"Deleted `{profile.name}`. `/houserules import` brings this file back.")
    return reply
