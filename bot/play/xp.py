"""/xp: awarding, spending and trading experience, and its ledger."""

from typing import Any

from bot.play.actions import action
from bot.play.characters import change, find_character, own_character, require_player, still_here
from bot.play.complete import Filled, matching
from bot.play.editing import edit_rows
from bot.play.history import when
from bot.play.pages import paged
from bot.play.places import house_rules, require_gm
from bot.play.reply import Reply
from bot.play.sessions.cards import change_row
from bot.play.sessions.party import living, party_of, pay, rules_for
from bot.play.sessions.records import SESSIONS, characters_in
from bot.play.visit import Visit
from bot.store import ledger
from bot.store.characters import Character
from bot.store.holdings import NOBODY
from rules.cards import Card, Tone
from rules.errors import Mistake, quote
from rules.experience import Purchase, Wish, paid_for
from rules.markup import Markup, joined, md, mention, signed, small
from rules.notation.text import tidy
from rules.sheets.sheet import Sheet

MAX_REASON = 200
LEDGER_ROWS = 1000
_SIGNS_OF_PLAY = ("award", "session", "fellowship", "downtime")


def given_reason(typed: str) -> str:
    if not (reason := tidy("".join(filter(str.isprintable, tidy(typed))))):
        raise Mistake("Say what it is for: a reason is required.")
    return reason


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
    character = own_character(visit, typed)
    experience, rules = rules_for(visit, character)
    purchase = experience.buy(Wish.read(tidy(text)), character.sheet, character.line, rules)
    return buy(visit, character, purchase, cost)


def buy(visit: Visit, character: Character, purchase: Purchase[Any], cost: int | None) -> Reply:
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
        footer=f"{character.line.title} · {house_rules(visit, character.line).label}",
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
    found = ledger.changes(visit.tx, character, most=LEDGER_ROWS, of_field="xp")
    entries = [entry for entry in found if "xp" in entry.before and "xp" in entry.after]
    rows = [_entry_row(entry) for entry in entries]
    first = entries[-1].before["xp"] if entries else character.sheet.xp
    if first:
        rows.append(md("**{}** to begin with", first))
    card = Card(
        f"{character.sheet.xp} XP",
        rows=rows or [small("Nothing has been earned or spent yet.")],
        author=character.name,
        portrait=character.portrait,
    )
    return paged(card, page, lambda number: turn.at(character.id, number))


def _entry_row(entry: ledger.Change) -> Markup:
    amount = signed(int(entry.after["xp"]) - int(entry.before["xp"]))
    kind, _, why = entry.reason[: MAX_REASON * 2].partition(": ")
    what = (
        why[:1].upper() + why[1:]
        if kind in ("award", "session")
        else f"{kind.capitalize()}: {why}".rstrip(": ")
    )
    day = Markup(f"<t:{int(when(entry.interaction).timestamp())}:d>")
    by = "imported" if entry.imported else "" if entry.by == NOBODY else mention(entry.by)
    said = md("~~{} {}~~ undone" if entry.undone else "**{}** {}", amount, what)
    return joined(" · ", filter(None, (said, by, day)))
