"""/houserules: choosing a profile, changing single settings, and seeing what is in force."""

from collections.abc import Sequence

from bot.play.actions import action
from bot.play.characters.finding import active_character
from bot.play.complete import Filled, matching
from bot.play.permissions import is_gm, managed_scope
from bot.play.places import change_place, channel_line, house_rules, place_at, scope_of
from bot.play.reply import Button, Menu, Reply
from bot.play.server.profiles import find_profile
from bot.play.visit import Scope, ScopeKind, Visit
from rules.cards import Card, Tone
from rules.errors import Mistake
from rules.house_cards import rules_card
from rules.lines import Line
from rules.markup import code, md, prose, small
from rules.settings import HouseRule, find_rule, house_rules_of, show_value
from rules.system import AnySystem
from rules.systems import LINES, SYSTEMS, find_line, system_of


def line_here(visit: Visit, typed: str | None = None) -> Line | None:
    if typed:
        return find_line(typed)
    character = active_character(visit)
    return character.line if character else channel_line(visit)


def _scope(visit: Visit, kind: ScopeKind | None) -> Scope:
    if kind is None and visit.is_admin:
        kind = "server"
    elif kind is None and is_gm(visit, scope_of(visit, "channel")):
        kind = "channel"
    return managed_scope(visit, kind, "change the house rules")


def _system_here(visit: Visit) -> AnySystem | None:
    # The channel's game comes first: a GM's own character may belong to another table.
    line = channel_line(visit) or line_here(visit)
    return system_of(line) if line else None


def _rule(visit: Visit, typed: str) -> HouseRule:
    return find_rule(typed, _system_here(visit))


def _changed(title: str, scope: Scope, rows: Sequence[str]) -> Reply:
    hint = small(prose("`/houserules show` explains the rules in force here."))
    return Reply(Card(title, Tone.SUCCESS, [*rows, hint], footer=f"For this {scope.kind}"))


def use(visit: Visit, name: str, kind: ScopeKind | None, line: str | None) -> Reply:
    scope, profile = _scope(visit, kind), find_profile(visit, name)
    only = find_line(line).system if line else None
    systems = [SYSTEMS[system] for system in profile.settings if only in (None, system)]
    if not systems:
        raise Mistake(f"`{profile.name}` has no rules for that line.")
    chosen = {system.name: profile.name for system in systems}
    change_place(visit, scope, profiles=place_at(visit, scope).profiles | chosen)

    rows = [
        profile.description,
        "Applies to " + ", ".join(system.title for system in systems) + ".",
    ]
    for system in systems:
        house = house_rules(visit, system.lines[0])
        if house.profile_scope != scope.kind:
            rows.append(f"This {house.profile_scope} keeps its own profile, {house.profile.name}.")
        elif house.changed_at:
            rows.append(f"Still changed on top of it: {', '.join(house.changed_at)}.")
    return _changed(f"House rules: {profile.name}", scope, rows)


def set_rule(visit: Visit, setting: str, typed: str, kind: ScopeKind | None) -> Reply:
    scope, rule = _scope(visit, kind), _rule(visit, setting)
    value, system = rule.read(typed), rule.system
    settings = place_at(visit, scope).settings
    changed = settings.get(system.name, {}) | {rule.name: value}
    change_place(visit, scope, settings=settings | {system.name: changed})

    rows: list[str] = [
        md("{} is now **{}**.", code(rule.name), show_value(value)),
        prose(rule.meaning(value)),
    ]
    house = house_rules(visit, system.lines[0])
    if (decided_at := house.changed_at.get(rule.name, house.profile_scope)) != scope.kind:
        rows.append(f"It does not reach here, as this {decided_at} has its own rules.")
    return _changed(f"House rule changed: {system.title}", scope, rows)


def reset(visit: Visit, setting: str | None, kind: ScopeKind | None, line: str | None) -> Reply:
    scope = _scope(visit, kind)
    place = place_at(visit, scope)
    rule = _rule(visit, setting) if setting else None
    systems = [rule.system.name] if rule else [find_line(line).system] if line else list(SYSTEMS)
    profiles = dict(place.profiles)
    settings = {system: dict(changed) for system, changed in place.settings.items()}
    dropped = []
    for system in systems:
        if not rule and system in profiles:
            dropped.append(f"profile {profiles.pop(system)}")
        for name in list(settings.get(system, ())):
            if not rule or name == rule.name:
                dropped.append(f"{name} {show_value(settings[system].pop(name))}")
    if not dropped:
        what = f"`{rule.name}` is not" if rule else "Nothing is"
        raise Mistake(
            f"{what} set for this {scope.kind}. `/houserules show` says where rules come from."
        )
    change_place(visit, scope, profiles=profiles, settings=settings)
    return _changed("House rules reset", scope, [f"Dropped: {', '.join(dict.fromkeys(dropped))}."])


def show(visit: Visit, line: str | None) -> Reply:
    if game := line_here(visit, line):
        return _shown(visit, game, from_book=False)
    rows = [
        md("{}: **{}**", system.title, house_rules(visit, system.lines[0]).label)
        for system in SYSTEMS.values()
    ]
    return Reply(Card("House rules here", rows=rows), private=True, controls=[_line_menu()])


def _line_menu() -> Menu:
    return Menu("See a game line's rules", page.at("", 0), {n: g.title for n, g in LINES.items()})


def _shown(visit: Visit, line: Line, *, from_book: bool) -> Reply:
    card = rules_card(line, house_rules(visit, line), from_book=from_book)
    label = "This table's own rules" if from_book else "The rest, as in the book"
    turn = Button(label, page.at(line.name, int(not from_book)))
    return Reply(card, private=True, controls=[turn, _line_menu()])


@action("rules")
def page(visit: Visit, line: str, from_book: int) -> Reply:
    reply = _shown(visit, find_line(line or visit.values["value"]), from_book=bool(from_book))
    reply.replaces = True
    return reply


def setting_names(visit: Visit, typed: str, filled: Filled) -> list[str]:
    here = _system_here(visit)
    systems = sorted(SYSTEMS.values(), key=lambda system: system is not here)
    rules = [rule for system in systems for rule in house_rules_of(system).values()]
    return matching(typed, (rule.name if rule.system is here else rule.full_name for rule in rules))


def setting_values(visit: Visit, typed: str, filled: Filled) -> list[str]:
    rule = _rule(visit, filled.get("setting", ""))
    return matching(typed, rule.choices) if rule.choices else [typed or str(rule.default)]
