"""/character import: read in a thread, show what was read, and save only when asked."""

from collections.abc import Callable
from functools import partial

from pydantic import BaseModel

from bot.play.actions import action
from bot.play.characters.editing import introduction
from bot.play.characters.finding import activate, playing
from bot.play.characters.import_cards import preview_card, saved_card
from bot.play.characters.imported import Arrival, ImportOptions, plan, settle
from bot.play.permissions import require_gm
from bot.play.places import channel_line
from bot.play.reply import Button, Field, Form, Later, Menu, Reply
from bot.play.visit import Visit
from bot.store import characters
from bot.store.records import Shelf
from rules.errors import Mistake
from rules.files import decode
from rules.sheets.reader import Reading, read_sheets
from rules.systems import find_line

SAVE, REPLACE, BESIDE = "save", "replace", "beside"


class Pending(BaseModel, frozen=True):
    """A preview that awaits its answer. A user has at most one, kept in their own realm."""

    id: int
    realm: int
    options: ImportOptions
    text: str  # to read again under another line
    arrivals: tuple[Arrival, ...]  # none until the line is known


PENDING = Shelf("import", Pending)


def start(
    visit: Visit,
    source: bytes | str | None,
    line: str | None,
    name: str | None,
    character: str | None,
    npc: bool | None,
) -> Form | Later:
    if npc:
        require_gm(visit, "import NPCs")
    target = playing(visit, character) if character else None
    if target and (name or npc is not None):
        raise Mistake("`character` keeps its name and its player, so leave out `name` and `npc`.")
    game = find_line(line) if line else target and target.line
    options = ImportOptions(
        line=game.name if game else "", name=name or "", target=target.id if target else 0
    )
    if source is not None:
        return _read(visit, source, options.but(npc=npc))
    fields = [Field("sheet", "Paste the sheet, funnel or stat lines", long=True, max_length=4000)]
    if not target:
        fields.append(Field("name", "Name", options.name, "If the sheet has none", required=False))
    kind = -1 if npc is None else int(npc)
    return Form("Import a character", pasted.at(options.target, kind, options.line), fields)


@action("import-paste")
def pasted(visit: Visit, target: int, npc: int, line: str) -> Later:
    name = visit.values.get("name", "")
    options = ImportOptions(line=line, name=name, target=target, npc=None if npc < 0 else bool(npc))
    return _read(visit, visit.values.get("sheet", ""), options)


def _read(
    visit: Visit, source: bytes | str, options: ImportOptions, replaces: bool = False
) -> Later:
    usual = channel_line(visit)

    def work() -> Callable[[Visit], Reply]:
        text = decode(source) if isinstance(source, bytes) else source
        reading = read_sheets(text, find_line(options.line) if options.line else None, usual)
        return partial(_preview, text=text, reading=reading, options=options, replaces=replaces)

    return Later(work)


def _preview(
    visit: Visit, text: str, reading: Reading, options: ImportOptions, replaces: bool
) -> Reply:
    arrivals = plan(visit, reading.characters, options)
    could_be = next((found.could_be for found in reading.characters if found.could_be), ())
    pending = Pending(
        id=visit.id,
        realm=visit.realm,
        options=options,
        text=text if reading.lines else "",
        arrivals=() if could_be else arrivals,
    )
    PENDING.put(visit.tx, visit.user, "", pending)

    controls: list[Button | Menu] = []
    if reading.lines:
        lines = {line.name: line.title for line in (*could_be, *reading.lines)}
        label = "Which game is it for?" if could_be else "Read it as another game"
        controls.append(Menu(label, pick_line.at(visit.id), lines))
    controls += [*_save_buttons(pending), Button("Cancel", cancel.at(visit.id))]
    card = preview_card(visit, reading, arrivals, unsure=bool(could_be))
    return Reply(card, private=True, controls=controls, replaces=replaces)


def _save_buttons(pending: Pending) -> list[Button]:
    if not any(arrival.replaces for arrival in pending.arrivals):
        return [Button("Save", save.at(pending.id, SAVE), "primary")] if pending.arrivals else []
    buttons = [Button("Replace", save.at(pending.id, REPLACE), "danger")]
    if not pending.options.target:
        buttons.append(Button("Keep both", save.at(pending.id, BESIDE), "primary"))
    return buttons


def _pending(visit: Visit, id: int) -> Pending:
    pending = PENDING.get(visit.tx, visit.user, "")
    if not pending or (pending.id, pending.realm) != (id, visit.realm):
        raise Mistake("That preview has been answered, or a newer one has taken its place.")
    return pending


@action("import-line")
def pick_line(visit: Visit, id: int) -> Later:
    pending = _pending(visit, id)
    options = pending.options.but(line=visit.values["value"])
    return _read(visit, pending.text, options, replaces=True)


@action("import-save")
def save(visit: Visit, id: int, how: str) -> Reply:
    arrivals = _pending(visit, id).arrivals
    if not arrivals:
        raise Mistake("Pick the game line first.")
    PENDING.delete(visit.tx, visit.user, "")
    known = {one.id for one in characters.roster(visit.tx, visit.realm)}
    saved = [settle(visit, arrival, replacing=how == REPLACE) for arrival in arrivals]
    told = introduction(visit, [one for one in saved if one.id not in known])
    active = next((one for one in saved if one.player == visit.user), None)
    if active:
        activate(visit, visit.user, visit.scopes[0], active)
    return Reply(saved_card(saved, active), private=True, replaces=True, then=told)


@action("import-cancel")
def cancel(visit: Visit, id: int) -> Reply:
    _pending(visit, id)
    PENDING.delete(visit.tx, visit.user, "")
    return Reply(text="Nothing was imported.", private=True, replaces=True)
