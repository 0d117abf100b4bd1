"""The words after plain dice are a comment, unless they look like more of the roll."""

import re

from rules.errors import Mistake, quote
from rules.markup import Markup, prose, small

_MISTYPED = re.compile(
    r"[-+*/()<>=!%^@&|.,]+ ?(?:[0-9(]|d[0-9%]|$)"  # `=8`, `, 2d6`
    r"|[0-9]++(?!(?:st|nd|rd|th)\b)"  # `5`, `1d4`
    r"|(?!ac|dc|cr|hp|lv|tn|vs)[a-z]{1,3}(?: ?[<>=]+ ?)?[0-9]"  # `kk3`, `ro<3`
    r"|(?:[kdprtfx]|ir)$|(?:x|p|r[or]) [0-9]"
    r"|(?:keep|drop|reroll|explode|plus|minus|times) ?(?:[0-9]|(?:high|low)(?:est)?\b)"
)
_MORE_DICE = re.compile(r"[-+*/] ?[0-9]*d[0-9%]+\b")
_UNUSED = re.compile(r"(?<!\S)-[0-9]+$|\+ ?[0-9]+$|\b(?:dis)?adv(?:antage)?\b|\bdis$", re.I)


def check_comment(words: str, spaced: bool) -> None:
    found = _MISTYPED.match(words) or _MORE_DICE.search(words)
    if found or not (spaced or words[:2] in (", ", ": ")):
        raise Mistake(
            f"I can't read {quote(words[found.start() :] if found else words)} as part of the "
            "roll. Dice take `k3`, `d1`, `!`, `r2`, `t8`, `f1` and `adv`, and are joined by "
            "`+ - * /` or `;`. Put `#` before a comment."
        )


def caution(comment: str) -> Markup | None:
    """`longsword +1` is a fair comment, but its writer may have meant it to count."""
    if found := _UNUSED.search(comment):
        return small(prose(f"{quote(found[0])} is in the comment, so it did not change the roll."))
    return None
