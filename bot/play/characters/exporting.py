"""/character export: a file that imports back unchanged, and text that pastes back."""

import re

from bot.play.characters.finding import own_character
from bot.play.reply import Later, Reply
from bot.play.visit import Visit
from bot.store import ledger
from bot.store.characters import Character
from rules.cards import Card
from rules.files import MAX_BYTES
from rules.markup import prose
from rules.sheets.export import MAX_LEDGER, Export, Logged, as_json, as_text


def export(visit: Visit, typed: str | None) -> Later:
    character = own_character(visit, typed)
    newest_first = ledger.changes(visit.tx, character, most=MAX_LEDGER + 1, room=MAX_BYTES)
    return Later(lambda: _files(character, newest_first))


def _files(character: Character, newest_first: list[ledger.Change]) -> Reply:
    history = newest_first[:MAX_LEDGER][::-1]
    whole = Export(
        name=character.name,
        line=character.line.name,
        npc=character.npc,
        portrait=character.portrait,
        sheet=character.sheet.model_dump(mode="json"),
        ledger=tuple(Logged.model_validate(change, from_attributes=True) for change in history),
    )
    json, kept = as_json(whole)
    text = as_text(character.name, character.line, character.sheet)
    stem = re.sub(r"\W+", "-", character.name).strip("-")
    rows = [
        prose(
            "The `.json` is the whole character, with macros and ledger: `/character import` it."
        ),
        prose("The `.txt` is the sheet alone, to edit and paste back."),
        f"The ledger is long, so it has the last {kept:,} changes." * (kept < len(newest_first)),
    ]
    return Reply(
        Card(f"{character.name}, exported", rows=rows, footer=character.line.title),
        private=True,
        files={f"{stem}.json": json, f"{stem}.txt": text.encode()},
    )
