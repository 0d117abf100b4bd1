"""Making and changing characters."""

from bot.play.characters import activate, add_character
from bot.play.places import require_gm
from bot.play.reply import Reply
from bot.play.visit import Visit
from rules.cards import Card
from rules.sheets.typed import write_text
from rules.systems import find_line, system_of


def create(visit: Visit, name: str, line: str, text: str | None, player: int | None) -> Reply:
    if player and player != visit.user:
        require_gm(visit, "make a character for someone else")
    game = find_line(line)
    sheet = write_text(system_of(game).sheet(), text or "", game)
    character = add_character(visit, player or visit.user, name, game, sheet)
    activate(visit, character.player, visit.scopes[0], character)
    return Reply(Card(f"{character.name} is ready", footer=game.title), private=True)
