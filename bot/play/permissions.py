"""Who is a GM or an admin here, and which scopes they may change."""

from bot.play.places import places, scope_of
from bot.play.visit import Scope, ScopeKind, Visit
from rules.errors import Mistake


def is_gm(visit: Visit, of: Scope | None = None) -> bool:
    """Whether the visitor is a GM here; with `of`, of that whole scope."""
    reach = visit.scopes[visit.scopes.index(of) :] if of else visit.scopes
    return visit.is_admin or any(
        visit.user in place.gms or any(map(visit.has_role, place.gm_roles))
        for scope, place in places(visit)
        if scope in reach
    )


def require_gm(visit: Visit, to: str) -> None:
    if not is_gm(visit):
        raise Mistake(f"Only a GM here can {to}. An admin appoints GMs with `/gm appoint`.")


def managed_scope(visit: Visit, kind: ScopeKind | None, to: str) -> Scope:
    """A scope that the visitor may change: by default the channel or thread they are in."""
    scope = scope_of(visit, kind) if kind else visit.scopes[0]
    if scope.kind == "server":
        require_admin(visit, f"{to} for the whole server")
    require_gm(visit, to)
    if not is_gm(visit, scope):
        raise Mistake(f"Only a GM of the whole {scope.kind} can {to} for it.")
    return scope


def require_admin(visit: Visit, to: str) -> None:
    if not visit.is_admin:
        raise Mistake(f"Only an admin (with Manage Server) can {to}.")
