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
        ("d200 ir100 e102", "never stop"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(Mistake, match=cause):
        total(text, "")
