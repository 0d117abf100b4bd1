"""Cases one step from another result."""

import pytest

from rules import dispatch
from rules.errors import Mistake
from tests.rules.kit import scripted


def total(text, faces):
    dice = scripted(faces)
    outcome = dispatch.roll_plain(text, dice)
    dice.finish()
    return outcome.facts["total"]


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("2d10!>8", "8 9 / 8", 25),
        ("d6r6", "6 / 2", 2),
        ("d100e2", "1", 1),
        ("d6 + +2", "1", 3),
        ("d6; 2x d6", "1 / 2 / 3", 6),
    ],
)
def test_totals(text, faces, expected):
    assert total(text, faces) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d6 adv", "one die twice"),
        ("2d6 dl1 dh1", "leaves no dice"),
        ("d101e2", "never stop"),
        ("600d6+600d6", "1,200 dice"),
        ("30x d6; 30x d6", "60 rolls"),
        ("40x d6+d6; 10x d6+d6+d6", "110 groups"),
        ("d200 ir100 e102", "never stop"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(Mistake, match=cause):
        total(text, "")


@pytest.mark.parametrize(("text", "faces", "sides"), [("d%", "101", 100), ("dF", "4", 3)])
def test_the_sides_of_named_dice(text, faces, sides):
    with pytest.raises(Mistake, match=f"A d{sides} cannot show"):
        total(text, faces)


@pytest.mark.parametrize(("faces", "winner"), [("4 3", "first"), ("3 4", "second")])
def test_a_contest_won_by_one(faces, winner):
    facts = dispatch.contest_plain("d6", "d6", scripted(faces)).facts
    assert (facts["winner"], facts["outcome"]) == (winner, winner)


@pytest.mark.parametrize("text", ["2x d6", "d6; d6"])
def test_each_side_of_a_contest_is_one_roll(text):
    with pytest.raises(Mistake, match="one roll"):
        dispatch.contest_plain(text, "d6", scripted(""))
