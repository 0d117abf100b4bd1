"""Plain dice, which work under every line and without one."""

import re

_START = re.compile(r"[\s\d()+\-*/x]*d ?(?:\d|%|f\b)")


def starts_like_dice(text: str) -> bool:
    return _START.match(text) is not None
