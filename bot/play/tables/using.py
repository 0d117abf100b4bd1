"""/table roll, show, list and delete."""

from bot.play.actions import action
from bot.play.characters import managing
from bot.play.complete import Filled, matching
from bot.play.pages import paged
from bot.play.reply import Button, Reply
from bot.play.rolls.outcomes import keep, new_roll
from bot.play.rolls.scenes import Actor
from bot.play.rolls.secrets import conceal
from bot.play.tables.shelf import TABLES, find_table, require_keeper, still_kept, visible
from bot.play.visit import Visit
from bot.store.rolls import Visibility
from rules.cards import Card, Tone
from rules.dice import WatchedDice
from rules.errors import Mistake
from rules.markup import md, prose
from rules.tables import cards
from rules.tables.ranges import read_dice
from rules.tables.table import table_key


def roll(
    visit: Visit,
    name: str,
    instead: str | None,
    modifier: int,
    result: int | None,
    comment: str | None,
    visibility: Visibility,
) -> Reply:
    table, dice = find_table(visit, name).table, WatchedDice(visit.dice)
    if result is None:
        outcome = cards.roll(table, read_dice(instead) if instead else None, modifier, dice)
    elif instead or modifier:
        raise Mistake("`result` is a total that you have already. Leave out `dice` and `modifier`.")
    else:
        outcome = cards.look_up(table, result, dice)
    outcome.card.comment = comment or ""
    actor = Actor(visit.user, visit.user_name, None)
    kept = new_roll(visit, f"table {table.name}", actor)
    kept.visibility = visibility
    return conceal(kept, keep(visit, kept, outcome, dice, actor))


def show(visit: Visit, name: str) -> Reply:
    return _page(visit, find_table(visit, name).id, 0)


def _page(visit: Visit, id: int, number: int) -> Reply:
    card = cards.table_card(still_kept(visit, id).table)
    return paged(card, number, lambda page: SHOW.at(id, page))


def list_tables(visit: Visit, number: int = 0) -> Reply:
    rows = [
        md("**{}** · {}", one.table.name, cards.summary(one.table) + " · hidden" * one.hidden)
        for one in visible(visit)
    ]
    rows = rows or [prose("None yet. A GM adds one with `/table add`.")]
    return paged(Card("Tables", rows=rows), number, LIST.at)


SHOW = action("table-page")(_page)
LIST = action("table-list")(list_tables)


def ask_to_delete(visit: Visit, name: str) -> Reply:
    kept = find_table(visit, name)
    require_keeper(visit, kept, "delete")
    rows = ["It goes from every channel, and you get its text. Past rolls keep their entries."]
    card = Card(f"Delete {kept.table.name}?", Tone.WAITING, rows, footer=cards.summary(kept.table))
    buttons = [Button("Delete", delete.at(kept.id), "danger"), Button("Keep", managing.keep.at())]
    return Reply(card, private=True, controls=buttons)


@action("table-delete")
def delete(visit: Visit, id: int) -> Reply:
    kept = still_kept(visit, id)
    require_keeper(visit, kept, "delete")
    TABLES.delete(visit.tx, visit.realm, table_key(kept.table.name))
    rows = [prose("To have it back, give this file to `/table add`.")]
    card = Card(f"{kept.table.name} is deleted", Tone.FAILURE, rows)
    return Reply(card, private=True, replaces=True, files={"table.txt": kept.table.text.encode()})


def names(visit: Visit, typed: str, filled: Filled) -> list[str]:
    return matching(typed, [one.table.name for one in visible(visit)])
