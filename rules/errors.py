"""The one error that is the user's to fix."""

from collections.abc import Iterable


class Mistake(Exception):
    """Bad input. The message names the cause and the nearest valid input.

    It is one line of plain text; `backticks` mark something to type.
    """


def quote(typed: str) -> str:
    """Show a user's text inside a message."""
    text = " ".join(typed.replace("`", "'").split())
    return f"`{text[:59]}…`" if len(text) > 60 else f"`{text or ' '}`"


def either(names: Iterable[str]) -> str:
    """`A, B or C`."""
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
