"""/display: dice as pictures or as text, for a user or a whole server."""

from pydantic import BaseModel

from bot.play.permissions import require_admin
from bot.play.reply import Reply
from bot.play.visit import Visit
from bot.store.records import Shelf
from rules.rows import DrawDice


class Display(BaseModel, frozen=True):
    text_dice: bool


DISPLAY = Shelf("display", Display)


def _wants_text(visit: Visit, realm: int) -> bool:
    display = DISPLAY.get(visit.tx, realm, "dice")
    return display is not None and display.text_dice


def dice_pictures(visit: Visit) -> DrawDice | None:
    if visit.draw and not (_wants_text(visit, visit.realm) or _wants_text(visit, visit.user)):
        return visit.draw
    return None


def choose(visit: Visit, text_dice: bool, for_server: bool) -> Reply:
    if for_server:
        require_admin(visit, "choose for the whole server")
    realm = visit.realm if for_server else visit.user
    DISPLAY.put(visit.tx, realm, "dice", Display(text_dice=text_dice))
    whose = "This server's" if for_server else "Your"
    text = f"{whose} rolls now show dice as {'text' if text_dice else 'pictures'}."
    if not text_dice and _wants_text(visit, visit.realm):
        text += " This server has asked for text, so here they stay text."
    return Reply(text=text, private=True)
