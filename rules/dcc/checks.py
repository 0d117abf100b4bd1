"""For commands whose typed text can only be a check."""

from rules.dcc.parse import Ask, parse
from rules.dcc.scoring import DccScene
from rules.dcc.words import Kind
from rules.errors import Mistake, quote
from rules.notation.text import clean


def plain_check(text: str, scene: DccScene, example: str) -> Ask:
    ask = parse(clean(text), scene.first.sheet, scene.options)
    if ask.kind is not Kind.CHECK or ask.luck is not None:
        raise Mistake(f"This takes something like `{example}`, not {quote(text)}.")
    return ask
