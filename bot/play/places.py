"""What is set for a thread, channel, category or server, looked up from the inside out."""

from typing import Any

from pydantic import Field

from bot.play.visit import Scope, ScopeKind, Visit
from bot.store.records import Shelf
from rules.errors import Mistake
from rules.frozen import Frozen
from rules.house import PROFILES, InForce, Layer, Profile, in_force
from rules.lines import Line, Setting
from rules.systems import LINES, system_of


class Place(Frozen, frozen=True):
    line: str | None = None
    profiles: dict[str, str] = Field({})  # by system
    settings: dict[str, dict[str, Setting]] = Field({})  # by system
    gms: tuple[int, ...] = ()
    gm_roles: tuple[int, ...] = ()

    def without(self, user: int) -> "Place":
        return self.but(gms=tuple(gm for gm in self.gms if gm != user))


PLACES = Shelf("place", Place, forget=Place.without)
SAVED_PROFILES = Shelf("profile", Profile)


def places(visit: Visit) -> list[tuple[Scope, Place]]:
    known = PLACES.all(visit.tx, visit.realm)
    return [(scope, place) for scope in visit.scopes if (place := known.get(str(scope.id)))]


def place_at(visit: Visit, scope: Scope) -> Place:
    return PLACES.all(visit.tx, visit.realm).get(str(scope.id)) or Place()


def change_place(visit: Visit, scope: Scope, **fields: Any) -> None:
    changed = place_at(visit, scope).but(**fields)
    PLACES.put(visit.tx, visit.realm, scope.id, changed)


def scope_of(visit: Visit, kind: ScopeKind) -> Scope:
    for scope in visit.scopes:
        if scope.kind == kind:
            return scope
    raise Mistake(f"This is not in a {kind}. Choose another `scope`.")


def channel_line(visit: Visit) -> Line | None:
    return next((LINES[place.line] for _, place in places(visit) if place.line), None)


def profile_named(visit: Visit, name: str) -> Profile | None:
    return SAVED_PROFILES.get(visit.tx, visit.realm, name) or PROFILES.get(name)


def house_rules(visit: Visit, line: Line) -> InForce:
    layers = [
        Layer(
            scope.kind,
            profile_named(visit, name) if (name := place.profiles.get(line.system)) else None,
            place.settings.get(line.system, {}),
        )
        for scope, place in places(visit)
    ]
    return in_force(system_of(line).rules, line, layers)


def footer(visit: Visit, line: Line) -> str:
    return f"{line.title} · {house_rules(visit, line).label}"
