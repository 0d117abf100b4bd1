"""/dcc, for one character: a sleep rating, the body, injuries and martial arts."""

from functools import partial

from bot.play.characters.announcing import announce
from bot.play.complete import Filled, matching
from bot.play.dcc.members import offered_sheet, own_member
from bot.play.fights.records import is_fighting
from bot.play.permissions import is_gm, require_gm
from bot.play.places import house_rules
from bot.play.reply import Reply
from bot.play.rolls.outcomes import roll_for
from bot.play.visit import Visit
from rules.cards import Card, Tone
from rules.dcc import body, martial_arts, sleep
from rules.markup import prose, small
from rules.notation.names import squash


def sleep_rating(visit: Visit, typed: str | None) -> Reply:
    character, sheet = own_member(visit, typed)
    return roll_for(visit, character, "sleep rating", partial(sleep.roll_rating, sheet))


def roll_over(visit: Visit, typed: str | None) -> Reply:
    character, sheet = own_member(visit, typed)
    if sheet.bleeding is not None and is_gm(visit) and not is_fighting(visit, character):
        sheet = sheet.but(bleeding=None, dead=True)  # with no rounds to count, the judge calls time
    return roll_for(visit, character, "roll the body over", partial(body.roll_over, sheet))


def cure(visit: Visit, typed: str | None, injury: str | None) -> Reply:
    character, sheet = own_member(visit, typed)
    cured, what = body.cure(sheet, injury)
    if cured.injuries != sheet.injuries:
        require_gm(visit, "cure an injury")
    return announce(visit, character, cured, Card("Cured", Tone.SUCCESS, [what]), "cure")


def learn(visit: Visit, typed: str, school: str, technique: str | None) -> Reply:
    require_gm(visit, "teach a martial art")
    character, sheet = own_member(visit, typed)
    rules = house_rules(visit, character.line).rules
    sheet, name = martial_arts.learn(sheet, school, technique, rules)
    hint = small(prose(f"`/dcc technique` rolls it, and reads the table named {name}."))
    return announce(visit, character, sheet, Card(f"{name} learned", Tone.SUCCESS, [hint]), "learn")


def technique(visit: Visit, name: str, bonus: str | None, typed: str | None) -> Reply:
    character, sheet = own_member(visit, typed)
    rule = partial(martial_arts.use, sheet, name, bonus or "")
    return roll_for(visit, character, f"{name} {bonus or ''}".strip(), rule)


def ailments(visit: Visit, typed: str, filled: Filled) -> list[str]:
    had = body.ailments(offered_sheet(visit, filled))
    return [one[:100] for one in had if squash(typed) in squash(one)]


def schools(visit: Visit, typed: str, filled: Filled) -> list[str]:
    return [*matching(typed, offered_sheet(visit, filled).schools), typed]


def techniques(visit: Visit, typed: str, filled: Filled) -> list[str]:
    return matching(typed, offered_sheet(visit, filled).techniques)
