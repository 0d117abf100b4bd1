"""A sheet as forums have it, rewritten as plain entries: tags, dots in letters, usual phrases."""

import re
from collections import defaultdict

from rules.notation.names import Names
from rules.sheets.words import has_dots, is_heading, is_label

_QUOTED = re.compile(r'("[^"\n]{0,4000}+")')  # within a line, or `5'11"` would open one
_TAGS = (
    "b|i|u|s|strong|em|center|centre|left|right|color|colour|size|font|span|quote|code|spoiler"
    "|hide|indent|url|table|tbody|list|ul|ol|h[1-6]"
)
_SETTINGS = r"(?:=[^][<>\n]{0,200}| [a-z]{1,20}=[^][<>\n]{0,200}| ?/)?"
_LEVEL = r"(?:bruised|hurt|injured|wounded|mauled|crippled|incapacitated)"
_PENALTY = r":? {0,9}\(?(?:-?0|-[125])\)?"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"\[img[^][\n]{0,40}\][^][\n]{0,500}\[/img\]", ""),
        (rf"[\[<]/?(?:br|hr|tr|p|div|li){_SETTINGS}[\]>]|\[\*\]", "\n"),
        (rf"[\[<]/?t[dh]{_SETTINGS}[\]>]|&nbsp;", " "),
        # `2[B]` is bashing damage, unless it is closed like a tag.
        (r"(?<=[0-9])( ?)\[b\](?![^\n]{0,200}\[/b\])", r"\1(B)"),
        (rf"[\[<]/?(?:{_TAGS}){_SETTINGS}[\]>]", ""),
        # The printed health levels, where nothing is marked on them.
        (rf"(?:\bhealth: ?)?\b{_LEVEL}(?:{_PENALTY})?:? {{0,9}}(?:\[ ?\]|[□☐])", ""),
        (rf"^ {{0,9}}{_LEVEL}{_PENALTY}\s{{0,9}}$", ""),
        (r"\b([0-9]{1,3}) ?\((?:current(?:ly)?|temp(?:orary)?):? ?([0-9]{1,3})\)", r"\2/\1"),
        (r"(?<![0-9/])([0-9]{1,3}) ?\(max(?:imum)?:? ?([0-9]{1,3})\)", r"\1/\2"),
        (r"^(?:passions|fetters): ?(?=[a-z][^\n]{0,80}[0-9●•])", ""),  # each has its own rating
        (r"\bfighting style ?[:-] ?(?=[a-z ]{1,30}[0-9●•])", ""),
        (r"\A(?:spend|lose) ([0-9]{1,3}) ([a-z ]{2,20})\Z", r"\2 -\1"),
        (r"\A(?:re)?gain ([0-9]{1,3}) ([a-z ]{2,20})\Z", r"\2 +\1"),
    )
]
_RANKED_HEADING = re.compile(
    r"\b([a-z]{4,20}) ?[(\[](?:primary|secondary|tertiary|[0-9/ ]{1,8}(?:dots|pts|points)?)[)\]]:?",
    re.IGNORECASE,
)
_LETTER_DOTS = re.compile(
    r"(?<![\w-])([A-Za-z-]{2,30}):?[ \t]{1,40}(?=[xX@*oO])([xX@*]{0,10}+)([oO]{0,15}+)"
    r"(?=[\s,;|]|$)(?! ?[0-9])"
)
_SPECIALTY_AFTER = re.compile(
    r"(\W{0,4}([A-Za-z -]{3,30}):? [0-9]{1,2})"
    r"(?: [-–] |,? special\w{2,8}: ?| \*)([A-Za-z ']{3,40})\*?"
)
_SPECIALTIES = re.compile(r"\W{0,4}(?:skill )?speciali?t(?:y|ies)\W{1,6}(.{1,1000})", re.IGNORECASE)
_ONE_SPECIALTY = re.compile(r" ?([^(),;:]{1,40}?) ?(?:\(([^()]{1,80})\)|(?::| -) ([^(),;]+))[,;.]?")
_WEAPONS = re.compile(r"\W{0,4}weapons\W", re.IGNORECASE)
_DAMAGE = re.compile(r"\(((?:str\w{0,5} ?\+? ?)?[0-9]{0,2} ?(?:[lba]|lethal|bashing))\)", re.I)


def plain_sheet(text: str, names: Names) -> str:
    parts = _QUOTED.split(text)  # words in quotes stay as they are
    for at in range(0, len(parts), 2):
        for pattern, replacement in _REWRITES:
            parts[at] = pattern.sub(replacement, parts[at])
        parts[at] = _RANKED_HEADING.sub(_heading, parts[at])
    text = "".join(parts)
    drawn = [dots for dots in _LETTER_DOTS.finditer(text) if names.exact(dots[1])]
    # An `o` is a dot where nothing else is, and otherwise an empty one.
    o_is_dot = bool(drawn) and not has_dots(text) and not any(dots[2] for dots in drawn)
    lines = text.split("\n")
    if drawn:
        lines = [_counted(line, o_is_dot) for line in lines]
    return "\n".join(line if '"' in line else _plain_line(line, names) for line in lines)


def _heading(found: re.Match[str]) -> str:
    return f"{found[1]}:" if is_heading(found[1]) else found[0]


def _counted(line: str, o_is_dot: bool) -> str:
    def rating(dots: re.Match[str]) -> str:
        count = len(dots[2] or (dots[3] if o_is_dot else ""))
        return f"{dots[1]} {count}" if count else f"{dots[1]},"

    label = line.partition(":")[0]
    is_words = '"' in line or (is_label(label) and not is_heading(label))  # `Name: Malcolm X`
    return line if is_words else _LETTER_DOTS.sub(rating, line)


def _plain_line(line: str, names: Names) -> str:
    if _WEAPONS.match(line):
        return _DAMAGE.sub(r"\1", line)
    if (rated := _SPECIALTY_AFTER.fullmatch(line.rstrip())) and names.exact(rated[2]):
        return f"{rated[1]} ({rated[3]})"
    listed = _SPECIALTIES.fullmatch(line.rstrip())
    if not listed or _ONE_SPECIALTY.sub("", listed[1]):
        return line
    by_trait = defaultdict[str, list[str]](list)
    for first, bracketed, after in _ONE_SPECIALTY.findall(listed[1]):
        second = bracketed or after
        if not (trait := names.exact(first) or names.exact(second)):
            return line
        by_trait[trait].append(second if names.exact(first) else first)
    return ", ".join(f"{trait} +0 ({', '.join(its)})" for trait, its in by_trait.items())
