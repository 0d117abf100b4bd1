"""/nwod's petty cash: paydays, spending, and raising money in a pinch."""

from contextlib import suppress

from bot.play.actions import action
from bot.play.characters import balances
from bot.play.characters.announcing import announce
from bot.play.characters.finding import (
    find_characters,
    own_character,
    require_player,
    sheet_of,
    still_here,
)
from bot.play.characters.saving import change
from bot.play.complete import Filled, matching
from bot.play.pages import paged
from bot.play.permissions import require_gm
from bot.play.places import footer, house_rules
from bot.play.reply import Button, Reply
from bot.play.server.gm import registered
from bot.play.sessions.party import is_dead
from bot.play.visit import Visit
from bot.store import ledger
from bot.store.characters import Character
from rules.cards import Card, Tone
from rules.errors import Mistake, quote
from rules.markup import md, prose, small
from rules.notation.text import tidy
from rules.nwod import money
from rules.nwod.lines import NWOD
from rules.nwod.money import dollars
from rules.nwod.sheet import NwodSheet

MOST_PAID = 40


def _require_petty_cash(visit: Visit) -> None:
    house_rules(visit, NWOD).rules.require("petty_cash")


def _payees(visit: Visit, names: str | None) -> list[tuple[Character, NwodSheet]]:
    here = [one for one in registered(visit) if one.line.system == NWOD.system and not is_dead(one)]
    cast = find_characters(visit, names) if names else sorted(here, key=lambda one: one.name)
    if not cast:
        raise Mistake(
            "No character of this game is registered here. Name some with `characters`, or have "
            "players pick theirs with `/character use`."
        )
    if len(cast) > MOST_PAID:
        raise Mistake(f"One command pays {MOST_PAID} characters. Name some with `characters`.")
    return [(one, sheet_of(one, NwodSheet)) for one in cast]


def new_month(visit: Visit, typed: str, months: int, names: str | None) -> Reply:
    require_gm(visit, "begin a month")
    _require_petty_cash(visit)
    month, cast = money.month_name(tidy(typed)), _payees(visit, names)
    reason = f"payday: {month}"
    rows: list[str] = []
    had_it = []
    for character, sheet in cast:
        # The ledger decides, so that /undo frees a month and no second channel pays it again.
        if reason in ledger.reasons(visit.tx, character, ["payday"]):
            had_it.append(character.name)
            continue
        paid, working = money.new_month(sheet, month, months)
        change(visit, character, paid, reason)
        has = md("**{}** has {}", character.name, dollars(paid.cash))
        rows.append(md("{}\n{}", has, small(working)) if len(cast) <= 15 else has)
    if not rows:
        year = "" if " " in month else " If a year has passed, add the year to the month."
        raise Mistake(f"{month} has been paid already. Next is `{money.month_after(month)}`.{year}")
    if had_it:
        rows.append(small(f"Paid already: {', '.join(had_it)}."))
    card = Card(f"{month} begins", Tone.SUCCESS, rows, footer=footer(visit, NWOD))
    return Reply(card, private=any(character.npc for character, _ in cast))


def months(visit: Visit, typed: str, filled: Filled) -> list[str]:
    """The month after each one that the characters were last paid for."""
    following = []
    for _, sheet in _payees(visit, filled.get("characters")):
        with suppress(Mistake):  # never paid, or the note was rewritten
            following.append(money.month_after(sheet.notes.get(money.PAID_FOR, "")))
    return [typed, *matching(typed, following or ["Month 1"])]


def spend(visit: Visit, amount: int, reason: str, typed: str | None) -> Reply:
    return _book(visit, typed, -amount, reason, "spent", f"{dollars(amount)} spent")


def award(visit: Visit, amount: int, reason: str, typed: str) -> Reply:
    require_gm(visit, "award cash")
    return _book(visit, typed, amount, reason, "income", f"{dollars(amount)} received")


def _book(
    visit: Visit, typed: str | None, amount: int, reason: str, kind: str, title: str
) -> Reply:
    _require_petty_cash(visit)
    character = own_character(visit, typed)
    sheet = sheet_of(character, NwodSheet)
    reason = balances.given_reason(reason)
    after = money.with_cash(sheet, amount, character.name)
    return announce(visit, character, after, Card(title, comment=reason), f"{kind}: {reason}")


def ask_to_pinch(visit: Visit, typed: str | None) -> Reply:
    _require_petty_cash(visit)
    character = own_character(visit, typed)
    sheet = sheet_of(character, NwodSheet)
    after, working = money.pinch(sheet, character.name)
    rating = money.resources(sheet)
    cost = (
        f"Resources drops to {rating - 1} for good, "
        f"which pays {dollars(money.MONTHLY[rating - 1])} a month."
    )
    title = f"Raise {dollars(after.cash - sheet.cash)} in a pinch?"
    card = Card(title, Tone.WAITING, [working, cost], author=character.name)
    button = Button("Raise it", pinch.at(character.id, rating), "danger")
    return Reply(card, private=True, controls=[button])


@action("pinch")
def pinch(visit: Visit, id: int, rating: int) -> Reply:
    _require_petty_cash(visit)
    character = require_player(visit, still_here(visit, id))
    sheet = sheet_of(character, NwodSheet)
    if money.resources(sheet) != rating:  # so a double click sells one dot
        raise Mistake(
            f"The Resources of {quote(character.name)} are no longer {rating}. "
            "To raise more, run `/nwod pinch` again."
        )
    after, working = money.pinch(sheet, character.name)
    card = Card(f"{dollars(after.cash - sheet.cash)} raised in a pinch", Tone.SUCCESS, [working])
    told = announce(visit, character, after, card, f"pinch: Resources {rating} → {rating - 1}")
    done = Card("Raised", rows=[prose("`/undo` takes it back.")], author=character.name)
    return Reply(done, private=True, replaces=True, then=[told])


def show_cash(visit: Visit, typed: str | None) -> Reply:
    return _cash_page(visit, own_character(visit, typed), 0)


@action("cash-ledger")
def turn(visit: Visit, id: int, page: int) -> Reply:
    return _cash_page(visit, require_player(visit, still_here(visit, id)), page)


def _cash_page(visit: Visit, character: Character, page: int) -> Reply:
    sheet = sheet_of(character, NwodSheet)
    card = balances.ledger_card(visit, character, "cash", dollars)
    rating = money.resources(sheet)
    card.title += " in petty cash"
    card.footer = f"Resources {rating} · {dollars(money.MONTHLY[rating])} a month"
    return paged(card, page, lambda number: turn.at(character.id, number))
