"""The classic game lines. A new line is one more `_line(...)` in `LINES`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rules.lines import Line, Setting

TALENTS, SKILLS, KNOWLEDGES, VIRTUES = "Talents", "Skills", "Knowledges", "Virtues"
ATTRIBUTES = ("Physical", "Social", "Mental")


@dataclass(frozen=True, eq=False)
class ClassicLine(Line):
    kiths: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # what each cannot botch
    toughness: tuple[str, ...] = ()  # traits that soak every kind of damage
    torpor: bool = False  # only aggravated damage kills
    corpus: bool = False  # points of Corpus in place of health levels

    @cached_property
    def attributes_and_abilities(self) -> frozenset[str]:
        headings = (*ATTRIBUTES, TALENTS, SKILLS, KNOWLEDGES)
        return frozenset(trait for heading in headings for trait in self.groups[heading])


def classic(line: Line) -> ClassicLine:
    assert isinstance(line, ClassicLine)
    return line


_SHORT_FORMS = {
    "str": "Strength",
    "dex": "Dexterity",
    "sta": "Stamina",
    "stam": "Stamina",
    "cha": "Charisma",
    "man": "Manipulation",
    "manip": "Manipulation",
    "app": "Appearance",
    "per": "Perception",
    "int": "Intelligence",
    "wit": "Wits",
    "wp": "Willpower",
    "will": "Willpower",
    "academic": "Academics",
    "athletic": "Athletics",
    "computers": "Computer",
    "craft": "Crafts",
    "driving": "Drive",
    "enigma": "Enigmas",
    "firearm": "Firearms",
    "ritual": "Rituals",
    "sciences": "Science",
    "armour": "Armor",
    "blood": "Blood Pool",
    "blood points": "Blood Pool",
    "bp": "Blood Pool",
    "honour": "Honor",
    "glamor": "Glamour",
    "quint": "Quintessence",
}


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split(", ")) if text else ()


def _line(
    name: str,
    title: str,
    *,
    talents: str,
    skills: str,
    knowledges: str,
    groups: Mapping[str, str],
    tracked: str,
    book: Mapping[str, Setting],
    kiths: Mapping[str, str] | None = None,
    toughness: str = "",
    torpor: bool = False,
    corpus: bool = False,
) -> ClassicLine:
    headings = {
        "Physical": "Strength, Dexterity, Stamina",
        "Social": "Charisma, Manipulation, Appearance",
        "Mental": "Perception, Intelligence, Wits",
        TALENTS: talents,
        SKILLS: skills,
        KNOWLEDGES: knowledges,
        **groups,
        "Protection": "Armor",
    }
    return ClassicLine(
        name,
        title,
        "classic",
        groups={heading: _names(traits) for heading, traits in headings.items()},
        tracked=("Willpower", *_names(tracked)),
        book=book,
        short_forms=_SHORT_FORMS,
        kiths={kith: _names(abilities) for kith, abilities in (kiths or {}).items()},
        toughness=_names(toughness),
        torpor=torpor,
        corpus=corpus,
    )


_TWENTIETH: dict[str, Setting] = {"specialty_tens": "double"}
_SECOND_EDITION: dict[str, Setting] = {
    "botch": "ones-outnumber",
    "initiative": "pool",
    "untrained_penalty": False,
}
_VAMPIRE_SOAK: dict[str, Setting] = {"stamina_soaks_lethal": True, "halve_bashing": True}
_WEREWOLF_SOAK: dict[str, Setting] = {
    "stamina_soaks_lethal": True,
    "stamina_soaks_aggravated": True,
}
_CHEAP_WILLPOWER: dict[str, Setting] = {"xp_willpower": 1}
_GHOST_SOAK: dict[str, Setting] = {"stamina_soaks_lethal": True}

_VAMPIRE = {
    "Disciplines": "Animalism, Auspex, Celerity, Chimerstry, Dementation, Dominate, Fortitude, "
    "Necromancy, Obfuscate, Obtenebration, Potence, Presence, Protean, Quietus, Serpentis, "
    "Thaumaturgy, Vicissitude",
    VIRTUES: "Conscience, Conviction, Self-Control, Instinct, Courage",
    "Morality": "Humanity, Path",
}
_MAGE = {
    "Spheres": "Correspondence, Entropy, Forces, Life, Matter, Mind, Prime, Spirit, Time",
    "Enlightenment": "Arete",
}
_WRAITH = {"Ties": "Passions, Fetters"}
_CHANGELING = {
    "Arts": "Chicanery, Legerdemain, Primal, Soothsay, Sovereign, Wayfare",
    "Realms": "Actor, Fae, Nature, Prop, Scene, Time",
}
_KITHS = {
    "Boggan": "Crafts",
    "Eshu": "Empathy, Performance",
    "Redcap": "Intimidation",
    "Satyr": "Athletics",
    "Sidhe": "Etiquette",
    "Troll": "Athletics, Alertness",
}
_TWENTIETH_SKILLS = (
    "Animal Ken, Crafts, Drive, Etiquette, Firearms, Larceny, Melee, Performance, Stealth, Survival"
)
_HUNTER_TALENTS = (
    "Alertness, Athletics, Awareness, Brawl, Dodge, Empathy, Expression, Intimidation, Intuition, "
    "Leadership, Streetwise, Subterfuge"
)
_HUNTER_SKILLS = (
    "Animal Ken, Crafts, Demolitions, Drive, Etiquette, Firearms, Melee, Performance, Security, "
    "Stealth, Survival, Technology"
)

LINES = (
    _line(
        "v20",
        "Vampire 20th",
        talents="Alertness, Athletics, Awareness, Brawl, Empathy, Expression, Intimidation, "
        "Leadership, Streetwise, Subterfuge",
        skills=_TWENTIETH_SKILLS,
        knowledges="Academics, Computer, Finance, Investigation, Law, Medicine, Occult, "
        "Politics, Science, Technology",
        groups=_VAMPIRE,
        tracked="Blood Pool",
        toughness="Fortitude",
        torpor=True,
        book=_TWENTIETH | _VAMPIRE_SOAK | _CHEAP_WILLPOWER,
    ),
    _line(
        "w20",
        "Werewolf 20th",
        talents="Alertness, Athletics, Brawl, Empathy, Expression, Intimidation, Leadership, "
        "Primal-Urge, Streetwise, Subterfuge",
        skills=_TWENTIETH_SKILLS,
        knowledges="Academics, Computer, Enigmas, Investigation, Law, Medicine, Occult, Rituals, "
        "Science, Technology",
        groups={},
        tracked="Rage, Gnosis, Glory, Honor, Wisdom",
        book=_TWENTIETH | _WEREWOLF_SOAK | _CHEAP_WILLPOWER,
    ),
    _line(
        "m20",
        "Mage 20th",
        talents="Alertness, Art, Athletics, Awareness, Brawl, Empathy, Expression, "
        "Intimidation, Leadership, Streetwise, Subterfuge",
        skills="Crafts, Drive, Etiquette, Firearms, Martial Arts, Meditation, Melee, "
        "Research, Stealth, Survival, Technology",
        knowledges="Academics, Computer, Cosmology, Enigmas, Esoterica, Investigation, Law, "
        "Medicine, Occult, Politics, Science",
        groups=_MAGE,
        tracked="Quintessence, Paradox",
        book=_TWENTIETH | _CHEAP_WILLPOWER,
    ),
    _line(
        "c20",
        "Changeling 20th",
        talents="Alertness, Athletics, Brawl, Empathy, Expression, Intimidation, Kenning, "
        "Leadership, Streetwise, Subterfuge",
        skills=_TWENTIETH_SKILLS,
        knowledges="Academics, Computer, Enigmas, Gremayre, Investigation, Law, Medicine, "
        "Politics, Science, Technology",
        groups=_CHANGELING,
        tracked="Glamour, Banality",
        kiths=_KITHS | {"Sidhe": "Etiquette, Politics"},
        book=_TWENTIETH | {"birthrights": True},
    ),
    _line(
        "wr20",
        "Wraith 20th",
        talents="Alertness, Athletics, Awareness, Brawl, Empathy, Expression, Intimidation, "
        "Persuasion, Streetwise, Subterfuge",
        skills="Crafts, Drive, Etiquette, Firearms, Larceny, Leadership, Meditation, Melee, "
        "Performance, Stealth",
        knowledges="Academics, Bureaucracy, Computer, Enigmas, Investigation, Medicine, Occult, "
        "Politics, Science, Technology",
        groups=_WRAITH,
        tracked="Corpus, Pathos, Angst",
        corpus=True,
        book=_TWENTIETH | _GHOST_SOAK,
    ),
    _line(
        "vampire",
        "Vampire Revised",
        talents="Alertness, Athletics, Brawl, Dodge, Empathy, Expression, Intimidation, "
        "Leadership, Streetwise, Subterfuge",
        skills="Animal Ken, Crafts, Drive, Etiquette, Firearms, Melee, Performance, "
        "Security, Stealth, Survival",
        knowledges="Academics, Computer, Finance, Investigation, Law, Linguistics, Medicine, "
        "Occult, Politics, Science",
        groups=_VAMPIRE,
        tracked="Blood Pool",
        toughness="Fortitude",
        torpor=True,
        book=_VAMPIRE_SOAK | _CHEAP_WILLPOWER,
    ),
    _line(
        "werewolf",
        "Werewolf Revised",
        talents="Alertness, Athletics, Brawl, Dodge, Empathy, Expression, Intimidation, "
        "Primal-Urge, Streetwise, Subterfuge",
        skills="Animal Ken, Crafts, Drive, Etiquette, Firearms, Leadership, Melee, "
        "Performance, Stealth, Survival",
        knowledges="Computer, Enigmas, Investigation, Law, Linguistics, Medicine, Occult, "
        "Politics, Rituals, Science",
        groups={},
        tracked="Rage, Gnosis, Glory, Honor, Wisdom",
        book=_WEREWOLF_SOAK | {"specialty_tens": "reroll-once"} | _CHEAP_WILLPOWER,
    ),
    _line(
        "mage",
        "Mage Revised",
        talents="Alertness, Athletics, Awareness, Brawl, Dodge, Expression, Intimidation, "
        "Leadership, Streetwise, Subterfuge",
        skills="Crafts, Drive, Etiquette, Firearms, Meditation, Melee, Performance, Stealth, "
        "Survival, Technology",
        knowledges="Academics, Computer, Cosmology, Enigmas, Investigation, Law, Linguistics, "
        "Medicine, Occult, Science",
        groups=_MAGE,
        tracked="Quintessence, Paradox",
        book={"thresholds": True} | _CHEAP_WILLPOWER,
    ),
    _line(
        "wraith",
        "Wraith 2nd edition",
        talents="Alertness, Athletics, Awareness, Brawl, Dodge, Empathy, Expression, "
        "Intimidation, Streetwise, Subterfuge",
        skills="Crafts, Drive, Etiquette, Firearms, Leadership, Meditation, Melee, "
        "Performance, Repair, Stealth",
        knowledges="Bureaucracy, Computer, Enigmas, Investigation, Law, Linguistics, Medicine, "
        "Occult, Politics, Science",
        groups=_WRAITH,
        tracked="Corpus, Pathos, Angst",
        corpus=True,
        book=_SECOND_EDITION | _GHOST_SOAK | {"specialty_tens": "reroll-once"},
    ),
    _line(
        "changeling",
        "Changeling 2nd edition",
        talents="Alertness, Athletics, Brawl, Dodge, Empathy, Intimidation, Kenning, "
        "Persuasion, Streetwise, Subterfuge",
        skills="Crafts, Drive, Etiquette, Firearms, Leadership, Melee, Performance, "
        "Security, Stealth, Survival",
        knowledges="Computer, Enigmas, Gremayre, Investigation, Law, Linguistics, Lore, "
        "Medicine, Politics, Science",
        groups=_CHANGELING,
        tracked="Glamour, Banality",
        kiths={
            **_KITHS,
            "Nocker": "Crafts",
            "Pooka": "Empathy, Subterfuge",
            "Sluagh": "Alertness, Stealth",
        },
        book=_SECOND_EDITION | {"birthrights": True},
    ),
    _line(
        "hunter",
        "Hunter: The Reckoning",
        talents=_HUNTER_TALENTS,
        skills=_HUNTER_SKILLS,
        knowledges="Academics, Bureaucracy, Computer, Finance, Investigation, Law, Linguistics, "
        "Medicine, Occult, Politics, Research, Science",
        groups={VIRTUES: "Mercy, Vision, Zeal"},
        tracked="Conviction",
        book={"ones_cancel_on_specialty": False},
    ),
    _line(
        "demon",
        "Demon: The Fallen",
        talents=_HUNTER_TALENTS,
        skills=_HUNTER_SKILLS,
        knowledges="Academics, Computer, Finance, Investigation, Law, Linguistics, Medicine, "
        "Occult, Politics, Religion, Research, Science",
        groups={VIRTUES: "Conscience, Conviction, Courage"},
        tracked="Faith, Torment",
        book={},
    ),
    _line(
        "orpheus",
        "Orpheus",
        talents="Alertness, Athletics, Awareness, Brawl, Empathy, Expression, Intimidation, "
        "Intuition, Leadership, Streetwise, Subterfuge",
        skills="Animal Ken, Crafts, Drive, Etiquette, Firearms, Meditation, Melee, "
        "Performance, Security, Stealth, Survival, Technology",
        knowledges="Academics, Bureaucracy, Computer, Enigmas, Finance, Investigation, Law, "
        "Linguistics, Medicine, Occult, Politics, Science",
        groups={},
        tracked="Vitality, Spite",
        book=_GHOST_SOAK | {"two_specialties_reroll_nines": True},
    ),
)
