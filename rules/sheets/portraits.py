"""Links to portraits. Discord fetches them; Housedice never does."""

import re

from rules.errors import Mistake

MAX_LINK = 1000

# Narrower than Discord's own test: it refuses a whole card for one link that it dislikes.
_CHARACTER = r"(?:[\w.~!$&'()*+,;=:@/?-]|%[0-9a-f]{2})"
_LINK = re.compile(
    rf"https://(?=[^/]{{4,253}}/)(?:(?!-)[a-z0-9-]{{1,63}}(?<!-)\.)+[a-z]{{2,63}}/{_CHARACTER}+",
    re.ASCII | re.IGNORECASE,
)


def portrait_link(typed: str) -> str:
    link = typed.strip().removeprefix("<").removesuffix(">").partition("#")[0]
    if len(link) > MAX_LINK or not _LINK.fullmatch(link):
        raise Mistake(
            "A portrait is an https link to an image, like `https://example.com/lucia.png`: "
            f"at most {MAX_LINK:,} characters, without spaces or accents. "
            "Use your browser's Copy image address."
        )
    return "https" + link[len("https") :]
