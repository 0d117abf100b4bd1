"""/dcc funnel: a player's level-0 characters, rolled up and saved."""

from collections.abc import Iterator
from itertools import count

from bot.play.characters.editing import new_owner
from bot.play.characters.finding import activate
from bot.play.characters.saving import add_character
from bot.play.reply import Reply
from bot.play.rolls.outcomes import keep, new_roll
from bot.play.rolls.scenes import Actor, scene_of
from bot.play.visit import Visit
from bot.store import characters
from rules import dispatch
from rules.cards import Card, Section
from rules.dcc.funnel import roll_up
from rules.dcc.lines import DCC
from rules.dcc.settings import MAX_FUNNEL
from rules.dice import WatchedDice
from rules.errors import Mistake
from rules.markup import md, mention, plural, prose, small
from rules.notation.names import squash
from rules.scene import Outcome


def _spare_names(visit: Visit, given: list[str]) -> Iterator[str]:
    """Unlike any other on the server, so that a GM can tell whose peasant is meant."""
    taken = {
        *map(squash, given),
        *(squash(c.name) for c in characters.roster(visit.tx, visit.realm)),
    }
    return (name for number in count(1) if squash(name := f"Peasant {number}") not in taken)


def funnel(visit: Visit, how_many: int | None, typed: str | None, player: int | None) -> Reply:
    player = new_owner(visit, player, npc=False)
    actor, dice = Actor(visit.user, visit.user_name, DCC), WatchedDice(visit.dice)
    scene = scene_of(visit, dice, actor)
    names = [name for name in map(str.strip, (typed or "").split(",")) if name]
    how_many = how_many or len(names) or scene.first.rules.funnel_size
    if how_many > MAX_FUNNEL:
        raise Mistake(f"One command rolls up {MAX_FUNNEL} characters. Run it again for more.")
    if len(names) > how_many:
        raise Mistake(f"That is {len(names)} names for {how_many}. Leave out `count`.")

    spare, made, sections = _spare_names(visit, names), [], []
    for name in (*names, *(next(spare) for _ in range(how_many - len(names)))):
        sheet, rows = roll_up(dice, scene.table("Occupation"))
        made.append(add_character(visit, player, name, DCC, sheet))
        sections.append(Section(f"{made[-1].name} · AC {sheet.armor_class}", rows, inline=True))
    activate(visit, player, visit.scopes[0], made[0])

    rows = [
        md("{} plays **{}** here.", mention(player), made[0].name),
        small(prose("The `character` option rolls for the others.")) if made[1:] else "",
    ]
    card = Card(f"{plural(how_many, 'character')} for the funnel", rows=rows, sections=sections)
    outcome = dispatch.finish(Outcome(card, {"outcome": "rolled"}), scene)
    return keep(visit, new_roll(visit, f"funnel {how_many}", actor), outcome, dice, actor)
