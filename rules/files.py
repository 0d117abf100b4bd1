"""Users' files, as text."""

from rules.errors import Mistake


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and only files need it

    if (best := from_bytes(data).best()) is None:
        raise Mistake("That file is not text.")
    return str(best)
