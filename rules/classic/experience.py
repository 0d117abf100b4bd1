"""Experience. Only Attributes and Abilities cost the same in every line and for every clan."""

from rules.classic.lines import KNOWLEDGES, SKILLS, TALENTS
from rules.classic.settings import ClassicRules
from rules.classic.sheet import ClassicSheet
from rules.errors import Mistake
from rules.experience import Experience, Purchase, Wish
from rules.lines import Line
from rules.sheets.entries import Entry

_ATTRIBUTES = ("Physical", "Social", "Mental")
_ABILITIES = (TALENTS, SKILLS, KNOWLEDGES)


def buy(wish: Wish, sheet: ClassicSheet, line: Line, rules: ClassicRules) -> Purchase[ClassicSheet]:
    trait = wish.trait(sheet, line)
    if wish.words:
        raise Mistake("Specialties are not bought. Write them with `/character set`.")
    group, now = line.group_of.get(trait), sheet.rating(trait)
    dots = wish.dots(trait, now)
    raised = sheet.write_all([Entry(trait, str(dots[-1]), exact=True)], line)
    if raised.rating(trait) != dots[-1]:
        raise Mistake(f"{trait} is not a trait with dots.")
    what = f"{trait} {dots[-1]}"

    # Each dot is priced by the rating before it.
    if group in _ATTRIBUTES and now:
        each = rules.xp_attribute
    elif group in _ABILITIES:
        each = rules.xp_ability
    else:
        return Purchase(raised, what)
    price = sum((dot - 1) * each if dot > 1 else rules.xp_new_ability for dot in dots)
    terms = (f"{dot - 1}×{each}" if dot > 1 else f"new {rules.xp_new_ability}" for dot in dots)
    return Purchase(raised, what, price, " + ".join(terms) if dots[-1] > 1 else "")


EXPERIENCE = Experience(buy)
