"""Cases one step from another result, and rules that meet."""

import re

import pytest

from rules.errors import Mistake
from tests.rules.kit import assert_facts, contest, damage, heal, roll, shown, side

BOOK, HOUSE = "book", "rolled-defense"


@pytest.mark.parametrize(
    ("profile", "text", "faces", "facts"),
    [
        (BOOK, "3 weakness", "8 9 2", {"successes": 2}),
        (BOOK, "3 weakness", "8 9 1", {"successes": 1}),
        (HOUSE, "1", "1", {"outcome": "dramatic-failure"}),
        (HOUSE, "attack 1 weapon 1 noagain", "8 / 10 / 8", {"damage": 3}),
    ],
)
def test_scoring(profile, text, faces, facts):
    assert_facts(roll(text, faces, side("nwod", profile)), **facts)


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("-1", "9 7"),
        ("2", "1 1"),
        ("0", "9 / 10 / 7"),
        ("attack 1 defense 2", "8 / 9 7"),
        ("attack 3 defense 2 weapon 2 armor 2", "8 9 7 / 6 5 / 4 3 / 7 2"),
    ],
)
def test_every_die_thrown_is_on_the_card(text, faces):
    card = roll(text, faces, side("nwod", HOUSE)).card
    rows = [*card.rows, *(row for section in card.sections for row in section.rows)]
    drawn = [face for row in rows for face in getattr(row, "faces", ())]
    assert drawn == [*map(int, re.findall(r"\d+", faces))]


@pytest.mark.parametrize(
    ("faces", "title"),
    [
        ("8 8 / 8 2", "Ada wins with 2 successes"),
        ("2 2 / 8 2", "Bo wins with 1 success"),
        ("8 2 / 8 2", "A tie: no winner"),
        ("2 2 / 2 2", "Both fail: no winner"),
    ],
)
def test_a_contest_names_its_winner(faces, title):
    sides = side("nwod", name="Ada"), side("nwod", name="Bo")
    assert contest("2", "2", faces, *sides).card.title == title


def test_willpower_in_a_contest_is_paid_or_nobody_throws():
    able, spent = side("nwod", sheet="Resolve 2"), side("nwod", sheet="Willpower 0/2")
    assert contest("0 wp", "1", "2 2 2 / 2", able).first.current("Willpower") == 1
    with pytest.raises(Mistake, match="no Willpower"):
        contest("1", "1 wp", "", able, spent)


@pytest.mark.parametrize("text", ["2 extended 3", "attack 2"])
def test_a_contest_is_between_single_rolls(text):
    with pytest.raises(Mistake, match="can't be used here"):
        contest(text, "1", "", side("nwod"))


def test_damage_and_healing_show_the_track():
    hurt = side("nwod", sheet="Stamina 1, Lethal 3")
    for outcome, title, track in (
        (damage("1B", hurt), "Takes 1 bashing", "[X][X][X][/][ ][ ]"),
        (heal("1L", hurt), "Heals 1 lethal", "[X][X][ ][ ][ ][ ]"),
    ):
        assert (outcome.card.title, outcome.facts["wounds"]) == (title, dict(outcome.first.wounds))
        assert track in shown(outcome)
