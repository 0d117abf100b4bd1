"""The house rules, with the book's as defaults."""

from enum import StrEnum

from pydantic import Field

from rules.house import HouseRules


class Chance(StrEnum):
    ONE_DIE = "one-die"
    ALL_MUST_SUCCEED = "all-must-succeed"


class DramaticFailure(StrEnum):
    CHANCE_ONLY = "chance-only"
    ALL_ONES = "all-ones"


class Weakness(StrEnum):
    NO_AGAIN = "no-again"
    BELOW_ZERO = "below-zero"


class DefenseResets(StrEnum):
    ROUND = "round"
    OWN_ACTION = "own-action"


class NwodRules(HouseRules, frozen=True):
    chance: Chance = Field(
        Chance.ONE_DIE,
        description="A pool of 0 or less throws one die that needs a 10 (one-die), or one die "
        "plus one for each point below 0, which must all succeed to earn a roll of one die "
        "(all-must-succeed).",
    )
    dramatic_failure: DramaticFailure = Field(
        DramaticFailure.CHANCE_ONLY,
        description="A first throw of all 1s is a dramatic failure on a chance roll "
        "(chance-only) or in any pool (all-ones).",
    )
    weakness: Weakness = Field(
        Weakness.NO_AGAIN,
        description="In a weakness roll 1s subtract, and either 10s are not rerolled (no-again) "
        "or they are, and a total below 0 is a dramatic failure (below-zero).",
    )
    rolled_defense: bool = Field(
        False, description="Defense is rolled against the attack instead of coming off its pool."
    )
    rolled_weapon: bool = Field(
        False, description="A weapon's bonus is rolled after a hit instead of joining the attack."
    )
    rolled_armor: bool = Field(
        False, description="Armor is rolled after a hit instead of coming off the attack's pool."
    )
    defense_resets: DefenseResets = Field(
        DefenseResets.ROUND,
        description="Worn-down Defense is whole again at the top of each round (round) or when "
        "the defender acts (own-action).",
    )
    petty_cash: bool = Field(
        False,
        description="Resources pay cash each month, half of the leftover is lost, and a dot can "
        "be given up to raise more in a pinch.",
    )
    starting_merit_dots: int = Field(
        7, ge=0, le=50, description="The Merit dots that a new character gets."
    )
    starting_xp: int = Field(
        0, ge=0, le=1000, description="The experience points that a new character gets."
    )
    morality_for_xp: bool = Field(
        True, description="A new character may give up dots of Morality for experience points."
    )
    merits_for_power: bool = Field(
        True,
        description="A new character may trade Merit dots for Blood Potency, Gnosis or the like.",
    )
    xp_for_morality: int = Field(
        5, ge=0, le=100, description="XP for each dot of Morality given up."
    )
    merit_dots_for_power: int = Field(
        3, ge=0, le=100, description="Merit dots given up for each dot of a power trait."
    )
    xp_attribute: int = Field(
        5, ge=0, le=100, description="A dot of an Attribute costs its new rating times this."
    )
    xp_skill: int = Field(
        3, ge=0, le=100, description="A dot of a Skill costs its new rating times this."
    )
    xp_merit: int = Field(
        2, ge=0, le=100, description="A dot of a Merit costs its new rating times this."
    )
    xp_morality: int = Field(
        3, ge=0, le=100, description="A dot of Morality costs its new rating times this."
    )
    xp_power: int = Field(
        8, ge=0, le=100, description="A dot of a power trait costs its new rating times this."
    )
    xp_specialty: int = Field(3, ge=0, le=100, description="XP for a Specialty.")
    xp_willpower: int = Field(8, ge=0, le=100, description="XP for a lost dot of Willpower.")
