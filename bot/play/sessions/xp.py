"""/xp: awarding, spending and trading experience, and its ledger."""

from typing import Any

from bot.play.actions import action
from bot.play.characters.balances import given_reason, ledger_card
from bot.play.characters.editing import edit_rows
from bot.play.characters.finding import find_character, own_character, require_player, still_here
from bot.play.characters.saving import change
from bot.play.complete import Filled, matching
from bot.play.pages import paged
from bot.play.permissions import require_gm
from bot.play.places import footer
from bot.play.reply import Reply
from bot.play.sessions.cards import change_row
from bot.play.sessions.party import living, party_of, pay, rules_for
from bot.play.sessions.records import SESSIONS, characters_in
from bot.play.visit import Visit
from bot.store import ledger
from bot.store.characters import Character
from rules.cards import Card, Tone
from rules.errors import Mistake, quote
from rules.experience import Purchase, Wish, paid_for
from rules.notation.text import tidy
from rules.sheets.sheet import Sheet

_SIGNS_OF_PLAY = ("award", "session", "fellowship", "downtime")


def award(visit: Visit, amount: int, reason: str, typed: str | None) -> Reply:
    require_gm(visit, "award XP")
    reason = given_reason(reason)
    if not amount:
        raise Mistake("Award at least 1 XP, or a negative amount to correct a mistake.")
    cast = [find_character(visit, typed)] if typed else _everyone(visit)
    paid = [(one, pay(visit, one, amount, f"award: {reason}")) for one in cast]
    title = f"{amount} XP awarded" if amount > 0 else f"{-amount} XP taken back"
    card = Card(title, Tone.SUCCESS if amount > 0 else Tone.NEUTRAL, comment=reason)
    if typed:
        card.author, card.portrait, card.changes = cast[0].name, cast[0].portrait, [*paid[0][1]]
    else:
        card.rows = [change_row(one, news) for one, news in paid]
    return Reply(card, private=cast[0].npc)


def _everyone(visit: Visit) -> list[Character]:
    session = SESSIONS.get(visit.tx, visit.realm, visit.channel)
    if session and (cast := living(visit, characters_in(party_of(visit, session)))):
        return cast
    raise Mistake("No character is in a session here. Name a `character`, or run `/session start`.")


def spend(visit: Visit, text: str, cost: int | None, typed: str | None) -> Reply:
    return buy_wish(visit, own_character(visit, typed), Wish.read(tidy(text)), cost)


def buy_wish(visit: Visit, character: Character, wish: Wish, cost: int | None) -> Reply:
    experience, rules = rules_for(visit, character)
    purchase = experience.buy(wish, character.sheet, character.line, rules)
    return buy(visit, character, purchase, cost)


def buy(visit: Visit, character: Character, purchase: Purchase[Any], cost: int | None) -> Reply:
    if cost is not None and cost < (price := 1 if purchase.price is None else purchase.price):
        require_gm(visit, f"set a `cost` below {price} XP for {quote(purchase.what)}")
    sheet, bill = paid_for(purchase, character.name, cost)
    return _bargain(visit, character, sheet, "spent", purchase.what, bill)


def trade(visit: Visit, text: str, typed: str | None) -> Reply:
    character = own_character(visit, typed)
    experience, rules = rules_for(visit, character)
    if not experience.trade:
        raise Mistake(f"{character.line.title} has no trades for a new character.")
    struck = experience.trade(Wish.read(tidy(text)), character.sheet, character.line, rules)
    if ledger.reasons(visit.tx, character, _SIGNS_OF_PLAY):
        raise Mistake(f"Trades are for a new character, and {quote(character.name)} has earned XP.")
    if f"trade: {struck.kind}" in ledger.reasons(visit.tx, character, ["trade"]):
        raise Mistake(f"{quote(character.name)} has made that trade. `/undo` takes it back.")
    return _bargain(visit, character, struck.sheet, "trade", struck.kind, struck.working)


def _bargain(
    visit: Visit, character: Character, sheet: Sheet, kind: str, what: str, bill: str
) -> Reply:
    change(visit, character, sheet, f"{kind}: {what}")
    card = Card(
        f"Bought {what}" if kind == "spent" else f"Traded {what}",
        Tone.SUCCESS,
        [bill],
        author=character.name,
        changes=edit_rows(character, sheet),
        footer=footer(visit, character.line),
        portrait=character.portrait,
    )
    return Reply(card, private=character.npc)


def traits(visit: Visit, typed: str, filled: Filled) -> list[str]:
    """What is typed comes first, since Enter may pick it."""
    character = own_character(visit, filled.get("character"))
    return [typed, *matching(typed, (*character.sheet.traits, *character.line.traits))]


def show_ledger(visit: Visit, typed: str | None) -> Reply:
    return _ledger_page(visit, own_character(visit, typed), 0)


@action("xp-ledger")
def turn(visit: Visit, id: int, page: int) -> Reply:
    return _ledger_page(visit, require_player(visit, still_here(visit, id)), page)


def _ledger_page(visit: Visit, character: Character, page: int) -> Reply:
    card = ledger_card(visit, character, "xp")
    card.title += " XP"
    return paged(card, page, lambda number: turn.at(character.id, number))
