import pytest

from rules.errors import Mistake
from rules.tables.table import RandomTable, TableRow
from tests.rules.kit import choose, roll, shown, side

WIZARD = (
    "Class: Wizard, Level 3, Intelligence 13, Strength 10, Stamina 9, Luck 9, "
    "Spells: Sleep (1), Magic Missile (1), Web (2)"
)
CLERIC = "Class: Cleric, Level 2, Personality 16, Luck 13, Disapproval 3, Spell: Blessing"


@pytest.mark.parametrize(
    ("text", "sheet", "faces", "outcome", "total"),
    [
        ("sleep", WIZARD, "8", "success", 12),
        ("cast magic missile", WIZARD, "7", "lost", 11),
        ("magic missile+1", WIZARD, "7", "success", 12),
        ("web", WIZARD, "9", "failure", 13),
        ("web", WIZARD, "10", "success", 14),
        ("web d20+9", WIZARD, "5", "success", 14),
        ("sleep+20", WIZARD, "1", "lost", 25),
        ("sleep", f"{WIZARD}, Spell Check: d20+1", "8", "lost", 9),
        ("spell check level 2", WIZARD, "9", "failure", 13),
        ("spell d20+3", None, "9", "success", 12),
        ("spell d20+30", None, "1", "failure", 31),
        ("cast color spray d20+3 wizard 1", None, "8", "lost", 11),
        ("sleep spellburn 3 str 2 sta", WIZARD, "3", "success", 12),
        ("blessing", CLERIC, "8", "success", 12),
        ("blessing", CLERIC, "4", "failure", 8),
        ("blessing+20", CLERIC, "3 / 1 2 3", "disapproval", 27),
    ],
)
def test_spell_checks(text, sheet, faces, outcome, total):
    facts = roll(text, faces, side("dcc", sheet=sheet)).facts
    assert (facts["outcome"], facts["total"]) == (outcome, total)


def test_spellburn_is_paid_even_on_a_failure():
    wizard = side("dcc", sheet=WIZARD)
    after = roll("web spellburn str 4", "2", wizard).first
    assert (after.current("Strength"), after.lost_spells) == (6, ("Web",))
    for text, says in [("web spellburn 4", "what is burned"), ("web spellburn 11 str", "only 10")]:
        with pytest.raises(Mistake, match=says):
            roll(text, "", wizard)


def test_a_lost_spell_stays_lost_unless_luck_saves_it():
    wizard = side("dcc", sheet=WIZARD)
    lost = roll("sleep", "6", wizard)
    with pytest.raises(Mistake, match="lost for today"):
        roll("sleep", "", side("dcc", sheet=lost.first))
    saved = choose(lost, "burn", "", wizard, value="2")
    assert (saved.facts["outcome"], saved.first.lost_spells) == ("success", ())


def test_an_old_success_cannot_bring_back_a_spell_lost_since():
    wizard = side("dcc", sheet=WIZARD)
    old = roll("sleep", "15", wizard)
    wizard.sheet = roll("sleep", "2", wizard).first
    with pytest.raises(Mistake, match="too late"):
        choose(old, "burn", "", wizard, value="1")


def test_disapproval_grows_with_every_failure():
    cleric = side("dcc", sheet=CLERIC)
    assert roll("blessing", "8", cleric).first is None
    angered = roll("blessing", "2 / 4 3", cleric)
    assert (angered.facts["table_roll"], angered.first.disapproval, angered.choices) == (6, 4, [])
    failed = roll("blessing", "7", cleric)
    assert failed.first.disapproval == 4
    assert choose(failed, "burn", "", cleric, value="1").first.disapproval == 3


@pytest.mark.parametrize(("faces", "entry"), [("1", "Misfire"), ("8", "Yawns")])
def test_a_spells_table_is_read(faces, entry):
    rows = (TableRow(low=1, high=1, text="Misfire"), TableRow(low=2, high=30, text="Yawns"))
    tables = {"Sleep": RandomTable(name="Sleep", rows=rows)}
    assert entry in shown(roll("sleep", faces, side("dcc", sheet=WIZARD), table=tables.get))


@pytest.mark.parametrize(("text", "sheet"), [("sleep", WIZARD), ("blessing", CLERIC)])
def test_a_secret_spell_cannot_mark_the_sheet(text, sheet):
    with pytest.raises(Mistake, match="secret"):
        roll(text, "", side("dcc", sheet=sheet), secret=True)


def test_spells_named_like_other_words():
    wizard = side("dcc", sheet=f"{WIZARD}, Spell: Strength (2), Spell: Spell Turning (4)")
    assert roll("strength dc 10", "9", wizard).facts["total"] == 9
    assert "Strength 10 → 9" in shown(roll("cast strength spellburn 1 str", "9", wizard))
    for text in ("spell turning", "cast spell turning"):
        assert "DC 18" in shown(roll(text, "9", wizard))
