"""/table add: from the command, a file or a form."""

from collections.abc import Callable
from functools import partial

from bot.play.actions import action
from bot.play.characters.sheet_form import FORM_TEXT, fits_a_form
from bot.play.complete import Filled, matching
from bot.play.permissions import require_gm
from bot.play.reply import Button, Field, Form, Later, Reply
from bot.play.server.gm import registered
from bot.play.tables.shelf import TABLES, Kept, require_keeper
from bot.play.tables.using import SHOW
from bot.play.visit import Visit
from bot.store.records import Shelf
from rules.cards import Card, Section, Tone
from rules.errors import Mistake, quote
from rules.files import decode
from rules.frozen import Frozen
from rules.markup import md, prose, small
from rules.systems import SYSTEMS
from rules.tables.cards import summary
from rules.tables.ranges import read_dice
from rules.tables.reader import Reading, read_table, table_name
from rules.tables.table import for_a_sheet, table_key

MAX_TABLES = 200
MAX_LETTERS = 2_000_000  # in all of a server's tables
MAX_ROWS = 20_000  # likewise

_PREVIEW = 6


class Request(Frozen, frozen=True):
    id: int
    name: str
    dice: str | None
    hidden: bool | None  # None keeps what a replaced table had
    replace: bool
    text: str = ""


OPEN_FORMS = Shelf("table-form", Request)  # in the user's realm, who has one open at a time
_KEY = "open"


def _replaced(visit: Visit, request: Request) -> Kept | None:
    require_gm(visit, "add a table")
    old = TABLES.get(visit.tx, visit.realm, table_key(request.name))
    if old:
        require_keeper(visit, old, "replace")
        if not request.replace:
            raise Mistake(
                f"There is a table {quote(old.table.name)} already. "
                "Add `replace:True`, or choose another name."
            )
    elif len(TABLES.all(visit.tx, visit.realm)) >= MAX_TABLES:
        raise Mistake(f"A server holds {MAX_TABLES} tables. `/table delete` makes room.")
    return old


def add(visit: Visit, request: Request, source: str | bytes | None) -> Form | Later:
    request = request.but(name=table_name(request.name))
    old = _replaced(visit, request)
    if request.dice:
        read_dice(request.dice)  # refused now, before a form is filled in
    if source is not None:
        return Later(partial(_read, request, source))
    if old:
        text = old.table.text
        request = request.but(text=text if fits_a_form(text) else "")
    OPEN_FORMS.put(visit.tx, visit.user, _KEY, request)
    return _form(request)


def _form(request: Request) -> Form:
    label, example = "One row a line: its range, then its text", "1-2 Bruised\n3 Lame\n4+ Maimed"
    box = Field("rows", label, request.text, example, long=True, max_length=FORM_TEXT)
    return Form(request.name, submit.at(request.id), [box])


@action("table-form")
def submit(visit: Visit, id: int) -> Form | Later:
    request = OPEN_FORMS.get(visit.tx, visit.user, _KEY)
    if not request or request.id != id:
        raise Mistake("That form is out of date, and nothing was saved. Run `/table add` again.")
    if "rows" not in visit.values:
        return _form(request)
    return Later(partial(_read, request, visit.values["rows"]))


def _read(request: Request, source: str | bytes) -> Callable[[Visit], Reply]:
    text = source if isinstance(source, str) else decode(source)
    try:
        reading = read_table(request.name, text, request.dice)
    except Mistake as mistake:
        if not fits_a_form(text):
            raise
        return partial(_hand_back, request.but(text=text), str(mistake))
    return partial(_save, request, reading)


def _hand_back(request: Request, why: str, visit: Visit) -> Reply:
    """One slip should not cost all that was typed."""
    OPEN_FORMS.put(visit.tx, visit.user, _KEY, request)
    fix = Button("Fix it in a form", submit.at(request.id), "primary")
    return Reply(text=prose(f"{why} Nothing was saved."), private=True, controls=[fix])


def _save(request: Request, reading: Reading, visit: Visit) -> Reply:
    table, old = reading.table, _replaced(visit, request)
    others = TABLES.all(visit.tx, visit.realm).values()
    held = [table, *(one.table for one in others if not old or one.id != old.id)]
    if sum(t.letters for t in held) > MAX_LETTERS or sum(len(t.rows) for t in held) > MAX_ROWS:
        raise Mistake(
            f"A server's tables hold {MAX_ROWS:,} rows and {MAX_LETTERS:,} characters in all. "
            "`/table delete` makes room."
        )
    hidden = bool(old and old.hidden) if request.hidden is None else request.hidden
    kept = Kept(id=visit.id, author=visit.user, table=table, hidden=hidden)
    TABLES.put(visit.tx, visit.realm, table_key(table.name), kept)
    if (form := OPEN_FORMS.get(visit.tx, visit.user, _KEY)) and form.id == request.id:
        OPEN_FORMS.delete(visit.tx, visit.user, _KEY)

    rows = [md("**{}** {}", row.span, for_a_sheet(row.text, 100)) for row in table.rows]
    if len(rows) > _PREVIEW:
        rows[_PREVIEW - 2 : -1] = [small("…")]
    if read_by := _called_for(visit).get(table_key(table.name)):
        rows.append(small(f"Rolls that call for {read_by} now read it."))
    card = Card(
        f"{table.name} is {'replaced' if old else 'saved'}",
        Tone.SUCCESS,
        rows,
        [Section("Check", list(map(prose, reading.remarks)))],
        footer=summary(table) + " · hidden" * hidden,
    )
    return Reply(card, private=True, controls=[Button("Show it all", SHOW.at(kept.id, 0))])


def _called_for(visit: Visit) -> dict[str, str]:
    """The tables that the games, and the spells and techniques of those who play here, read."""
    sheets = [*(s.sheet() for s in SYSTEMS.values()), *(one.sheet for one in registered(visit))]
    return {table_key(name): name for sheet in sheets for name in sheet.tables()}


def new_names(visit: Visit, typed: str, filled: Filled) -> list[str]:
    """What is typed comes first, since Enter may pick it."""
    return [typed, *matching(typed, _called_for(visit).values())]
