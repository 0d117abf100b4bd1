"""/macro: named rolls, for one character or for all of a user's."""

from collections.abc import Mapping
from dataclasses import replace

from bot.play.actions import action
from bot.play.characters.finding import playing, require_player, still_here
from bot.play.characters.saving import change
from bot.play.characters.showing import macro_rows
from bot.play.complete import Filled, matching
from bot.play.pages import paged
from bot.play.reply import Reply
from bot.play.rolls.pools import OWN_MACROS, OwnMacros, macros_at_hand, own_macros, vocabulary
from bot.play.rolls.scenes import roller, scene_of
from bot.play.visit import Visit
from bot.store.characters import Character
from rules import dispatch
from rules.cards import Card, Section
from rules.dice import FairDice
from rules.errors import Mistake, quote
from rules.markup import Markup, code, md, prose
from rules.notation.macros import Expansion, macro_name
from rules.notation.names import Names, suggest
from rules.notation.text import clean, split_comment, tidy
from rules.systems import LINES

MAX_MACROS = 100  # for each character, and for each user

# A user's macro meets every line sooner or later.
_EVERY_TRAIT = Names(
    (trait for line in LINES.values() for trait in line.traits),
    {short: trait for line in LINES.values() for short, trait in line.short_forms.items()},
)


def set_macro(
    visit: Visit, typed: str, pool: str, character: str | None, everywhere: bool
) -> Reply:
    if character and everywhere:
        raise Mistake("A macro is one character's or goes `everywhere`. Leave one option out.")
    played = playing(visit, character)
    holder = None if everywhere else played
    known, pool = vocabulary(visit, played), tidy(pool)
    name = macro_name(typed, known)
    if not holder:
        macro_name(typed, replace(known, names=_EVERY_TRAIT))
    if not split_comment(pool)[0].strip():
        raise Mistake("A macro needs something to roll, like `dex+brawl spec` or `2d6+3`.")

    macros = {**_held(visit, holder), name: pool}
    if len(macros) > MAX_MACROS:
        raise Mistake(f"That makes more than {MAX_MACROS} macros. Delete some first.")
    played = _save(visit, holder, macros) or played
    at_hand = macros_at_hand(visit, played)
    for seen in (at_hand, {**at_hand, **macros}):  # a character's may hide the user's
        Expansion(seen, known).of(name)  # refuses a loop or a blow-up

    rows = [
        md("{} is {}", code(name), code(pool)),
        md("Roll it with {}, or add to it: {}.", code(f"/roll {name}"), code(f"{name}+2")),
    ]
    if at_hand[name] != pool:
        rows.append(prose(f"Your character has its own {quote(name)}, which comes first."))
    elif problem := _rehearse(visit, name, character):
        rows[1] = prose(f"By itself it would not roll here: {problem}")
    footer = f"For {holder.name}" if holder else "For you, everywhere"
    return Reply(Card("Macro saved", rows=rows, footer=footer), private=True)


def _rehearse(visit: Visit, name: str, character: str | None) -> str:
    """Only a warning: a macro may be part of a roll, or be meant for another line or day."""
    try:
        actor = roller(visit, name, character)
        if actor.line:
            dispatch.roll(actor.pool, scene_of(visit, FairDice(), actor))
        else:
            dispatch.roll_plain(actor.pool, FairDice())
    except Mistake as mistake:
        return str(mistake)
    return ""


def _held(visit: Visit, holder: Character | None) -> Mapping[str, str]:
    return holder.sheet.macros if holder else own_macros(visit)


def _save(visit: Visit, holder: Character | None, macros: dict[str, str]) -> Character | None:
    if holder:
        return change(visit, holder, holder.sheet.but(macros=macros), "macro")
    OWN_MACROS.put(visit.tx, visit.user, visit.user, OwnMacros(macros=macros))
    return None


def delete_macro(visit: Visit, typed: str, character: str | None, everywhere: bool) -> Reply:
    played, name = None if everywhere else playing(visit, character), clean(typed)
    holder = played if played and (character or name in played.sheet.macros) else None
    macros = dict(_held(visit, holder))
    if name not in macros:
        hint = suggest(name, macros_at_hand(visit, played)) or " `/macro list` shows yours."
        whose = f"{quote(holder.name)} has" if holder else "You have"
        raise Mistake(f"{whose} no macro {quote(name)}.{hint}")
    pool = macros.pop(name)
    _save(visit, holder, macros)
    return Reply(text=md("Deleted {}, which was {}.", code(name), code(pool)), private=True)


def list_macros(visit: Visit, character: str | None) -> Reply:
    played = playing(visit, character)
    return _page(visit, played.id if played else 0, 0)


def _page(visit: Visit, id: int, page: int) -> Reply:
    character = require_player(visit, still_here(visit, id)) if id else None
    sections = [Section("For you, everywhere", macro_rows(own_macros(visit)))]
    if character:
        sections.insert(0, Section(f"For {character.name}", macro_rows(character.sheet.macros)))
    none_yet = Markup("None yet. Try `/macro set name:bite pool:dex+brawl spec`.")
    rows = [] if macros_at_hand(visit, character) else [none_yet]
    return paged(Card("Macros", rows=rows, sections=sections), page, lambda to: _turn.at(id, to))


_turn = action("macros")(_page)


def names(visit: Visit, typed: str, filled: Filled) -> list[str]:
    return matching(typed, macros_at_hand(visit, playing(visit, filled.get("character"))))
