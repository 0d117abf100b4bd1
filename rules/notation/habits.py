"""Habits that players bring from other bots and from the books."""

import re
from collections.abc import Collection, Container

from rules.errors import Mistake, either, quote
from rules.notation.names import Names
from rules.notation.pool import Term, read_terms
from rules.notation.text import Typed, word

LETTERS = re.compile(r"(?<![\w.(])[^\W\d_]{3,}")
_NO_WEAPONS = ("auto", "spec", "with", "deadly", "mortal", "lethal", "damage")  # not Auto Pistol
_COMMAND = re.compile(r"\A\s*(?:[/!.]r(?:oll)?\s+)?(?:pool\s?:)?(?=\s*\S)", re.IGNORECASE)
_AND = re.compile(r"(?:, ?|& ?|and |plus )?(?=(([^\W\d_]{3,})(?: [^\W\d_]+)?))")
_ONLY_WORDS = re.compile(r"(?:with )?([^\W\d_]+(?: [^\W\d_]+){0,3})(?: ?[-+]? ?[0-9]+)?")


def without_command(text: str) -> str:
    """For an example that was copied whole: `/roll pool:7@8`."""
    return _COMMAND.sub("", text, 1)


def read_pair(text: str, names: Names, rolled: Container[str]) -> tuple[list[Term], str]:
    """As `read_terms`, where two of the traits that are `rolled` need no plus: `dex brawl`."""
    terms, rest = read_terms(text, names)
    if len(terms) == 1 and terms[0].trait in rolled and (joint := _AND.match(rest)):
        second = names.candidates(joint[1]) or names.candidates(joint[2])
        if len(second) == 1 and second[0] in rolled:
            more, rest = read_terms(rest[joint.end() :], names)
            terms += more
    return terms, rest


def take_part_of_name(typed: Typed, traits: Names, weapons: Collection[str]) -> str:
    """`pistol` for the sheet's Heavy Pistol."""
    for part in LETTERS.findall(typed.rest) if weapons else ():
        if traits.candidates(part) or part in _NO_WEAPONS:
            continue
        names = [name for name in weapons if f" {part}" in f" {name.lower()}"]
        if len(names) > 1:
            raise Mistake(f"{quote(part)} could be {names[0]} or {names[1]}. Type more of it.")
        if names and typed.take(word(rf"(?:with )?{part}")):
            return names[0]
    return ""


def check_weapon(text: str, traits: Names, weapons: list[str], entry: str, pools: str) -> None:
    """An attack with words that name no trait means a weapon which the sheet doesn't have."""
    found = _ONLY_WORDS.fullmatch(text.strip())
    if found and not traits.candidates(found[1].split()[0]):
        has = f", only {either(weapons[:8])}" if weapons else ""
        raise Mistake(
            f"The sheet has no weapon {quote(found[1])}{has}. Add it with `/character set`, like "
            f"{quote(found[1].title() + entry)}, or type the numbers: `{pools}`."
        )
