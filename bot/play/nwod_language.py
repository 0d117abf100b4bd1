"""/nwod's Language Merit: buying it, and passing as a native."""

from functools import partial

from bot.play import xp
from bot.play.characters import find_character
from bot.play.complete import Filled, matching
from bot.play.party import offered_sheet, own_sheet, roll_for, sheet_of
from bot.play.reply import Reply
from bot.play.scenes import actor_of, side_of
from bot.play.visit import Visit
from bot.store.characters import Character
from rules.errors import Mistake, quote
from rules.experience import Wish
from rules.notation.text import clean, tidy
from rules.nwod.language import languages, pass_as_native
from rules.nwod.sheet import NwodSheet
from rules.nwod.sides import NwodSide

MOST_LISTENERS = 8


def learn(visit: Visit, name: str, typed: str | None) -> Reply:
    character, _ = own_sheet(visit, typed, NwodSheet)
    return xp.buy_wish(visit, character, Wish("Language", "", (tidy(name),)), None)


def native(visit: Visit, language: str, names: str, bonus: str | None, typed: str | None) -> Reply:
    speaker, _ = own_sheet(visit, typed, NwodSheet)
    named = [name for name in map(tidy, names.split(",")) if name]
    if not 1 <= len(named) <= MOST_LISTENERS:
        raise Mistake(f"Name 1 to {MOST_LISTENERS} listeners, with commas between.")
    listeners = [_listener(visit, name, speaker) for name in named]
    extra = clean(bonus or "")
    extra = f"+{extra}" if extra[:1].isdigit() else extra
    rule = partial(pass_as_native, tidy(language), extra, listeners)
    return roll_for(visit, speaker, f"pass as a native: {tidy(language)}", rule)


def _listener(visit: Visit, typed: str, speaker: Character) -> NwodSide | int:
    if typed.removeprefix("-").isdecimal():
        return int(typed)
    character = find_character(visit, typed)
    sheet_of(character, NwodSheet)
    if character.id == speaker.id:
        raise Mistake(f"{quote(speaker.name)} is the speaker. Name those who are suspicious.")
    return side_of(visit, actor_of(character))


def spoken(visit: Visit, typed: str, filled: Filled) -> list[str]:
    return matching(typed, languages(offered_sheet(visit, filled, NwodSheet)).names.values())
