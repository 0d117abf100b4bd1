"""Fights of several rounds in Wild Talents: declare, roll together, resolve."""

import pytest

from tests.bot.fights.kit import Arena, buttons
from tests.bot.kit import refused, text

ANN = (
    "Body 2, Coordination 3, Sense 3, Ranged Weapon 2, Dodge 2, Willpower 10, Light Armor 2, "
    "Pistol: W+1 SK (Coordination + Ranged Weapon), Fire Blast 4d (Miracle, Attacks, W K)"
)
BEN = "Body 2, Coordination 2, Sense 2, Brawling 2, Dodge 2, Willpower 10"
GOON = "Body 2, Coordination 2, Sense 1, Ranged Weapon 2, Rifle: W+2 SK (Ranged Weapon)"


async def wounds(table, name):
    return {str(at): tuple(harm) for at, harm in (await table.sheet(name)).wounds.items()}


async def against_a_goon(table, profile="book", goons=1):
    arena = await Arena(table).start("wild-talents", profile)
    await arena.enter(table.alice, "Ann", ANN)
    await arena.add("Goon", GOON, count=goons)
    await arena.next()
    return arena


async def resolve(arena, who=None):
    sent = (await arena.press(who or arena.gm, "Next")).followups
    return next(each for each in sent if "Damage applied" not in text(each))


async def test_by_the_book(table):
    arena = await against_a_goon(table)
    assert await arena.title() == "Round 1: Goon declares"
    hidden = await arena.declare(table.gm, "rifle", target="Ann")
    assert hidden.ephemeral and "Goon declares: attacks → Ann" in text(hidden.followups[0])
    await arena.declare(table.alice, "pistol", target="Goon", faces="8 8 1 2 / 3 3 3 6 9")

    assert await arena.title() == "Round 1: Ann acts"  # 3×3 is wider than 2×8
    assert refused(await arena.declare(table.alice, "dodge"), "dice are thrown")
    await arena.click(table.gm, await resolve(arena, table.alice), "Apply")
    assert await wounds(table, "Goon") == {"left arm": (0, 5), "torso": (2, 0)}
    await arena.click(table.alice, await resolve(arena), "Apply")
    assert await wounds(table, "Ann") == {"torso": (3, 2)}

    # Two actions cost a die. Her first set dodges, and gobbles the goon's 2×6.
    assert await arena.title() == "Round 2: Goon declares"
    await arena.declare(table.gm, "rifle", target="Ann")
    await table.restart()
    await arena.declare(table.alice, "dodge and pistol", target="Goon", faces="6 6 1 2 / 7 7 1 1")
    assert "2×6 gobbled" in await arena.shown()
    assert "Ann defends" in text(await resolve(arena))
    missed = await resolve(arena)
    assert "Miss: gobbled" in text(missed) and not buttons(missed)
    await arena.click(table.gm, await resolve(arena), "Apply")
    assert (await wounds(table, "Goon"))["left leg"] == (1, 4)

    # A shot to the head lands first, and the goon's own is never fired.
    await arena.declare(table.gm, "rifle", target="Ann")
    await arena.declare(table.alice, "pistol called head", target="Goon", faces="9 9 1 2 / 10 10 4")
    await arena.click(table.gm, await resolve(arena), "Apply")
    assert "Dead" in await arena.shown()
    assert not (await resolve(arena)).embeds
    assert await arena.title() == "Round 4: Ann declares"
    assert await wounds(table, "Ann") == {"torso": (3, 2)}


async def test_under_lore(table):
    arena = await Arena(table).start("wild-talents", "lore")
    await arena.enter(table.alice, "Ann", ANN)
    await arena.enter(table.bob, "Ben", BEN)
    await arena.add("Goon", GOON)
    await arena.next()

    # A lucky break lands with its set, and a perfect straight goes last.
    await arena.declare(table.gm, "rifle", target="Ben")
    await arena.declare(table.bob, "unarmed", target="Goon")
    faces = "2 2 7 9 / 10 10 1 6 / 2 3 4 5"
    await arena.declare(table.alice, "fire blast", target="Goon", faces=faces)
    punch = await resolve(arena, table.bob)
    assert "Hit to the vitals" in text(punch)
    await arena.click(table.gm, punch, "Apply")
    shot = await resolve(arena)
    assert "Lucky break" in text(shot)
    await arena.click(table.bob, shot, "Apply")
    blast = await resolve(arena, table.alice)
    assert "Perfect straight" in text(blast) and "Willpower 10 → 9" in text(blast)

    # The Bid is kept when the power works. The GM declares for Ben, who is away.
    await arena.declare(table.gm, "rifle", target="Ben")
    await arena.declare(table.gm, "dodge")
    faces = "5 5 5 1 / 9 9 1 7 / 10 10 1 7"
    await arena.declare(table.alice, "fire blast", target="Goon", faces=faces)
    assert "Miss: gobbled" not in text(await resolve(arena))  # 2×9 is too narrow for 3×5
    await arena.click(table.gm, await resolve(arena), "Apply")
    assert await wounds(table, "Goon") == {"head": (2, 2)}
    assert await wounds(table, "Ben") == {
        "right leg": (0, 5),
        "right arm": (0, 5),
        "torso": (7, 0),
    }
    assert (await table.sheet("Ann")).current("Willpower") == 9


async def test_go_first_and_go_last_change_only_the_timing(table):
    arena = await against_a_goon(table, goons=2)
    await arena.declare(table.gm, "rifle go last", target="Ann")
    await arena.declare(table.gm, "rifle", target="Ann")
    faces = "9 9 9 9 / 8 8 1 2 / 1 1 3 6 9"
    await arena.declare(table.alice, "pistol go first", target="Goon 1", faces=faces)
    titles = [(await resolve(arena)).embeds[0].title for _ in range(3)]
    assert titles == [
        "Hit to the left leg: 3 Shock and 3 Killing",
        "Hit to the torso: 3 Shock and 2 Killing",
        "Hit to the torso: 3 Shock and 4 Killing",
    ]


async def test_one_dodge_gobbles_a_groups_shots_and_heavy_armor_narrows_one(table):
    arena = await against_a_goon(table, goons=3)
    await arena.ok(table.alice, "character set", traits="Light Armor 0, Heavy Armor 1")
    await arena.declare(table.gm, "rifle", target="Ann", character="Goon")
    faces = "4 4 1 2 / 8 8 1 2 / 7 7 7 2 / 9 9 1 2 3"
    await arena.declare(table.alice, "dodge", faces=faces)
    titles = [(await resolve(arena)).embeds[0].title for _ in range(4)]
    assert titles[0] == "Hit to the torso: 4 Shock and 4 Killing"
    assert titles[2:] == ["Miss: gobbled"] * 2


async def test_wiggle_dice_move_until_the_first_action_is_resolved(table):
    arena = await against_a_goon(table)
    await arena.declare(table.gm, "rifle", target="Ann")
    await arena.declare(table.alice, "3d+1wd", target="Goon", faces="8 8 1 2 / 9 4 2")
    assert await arena.title() == "Round 1: Ann acts"
    tracker = await arena.tracker()
    assert refused(await arena.click(table.bob, tracker, "Move dice"), "no character")
    assert refused(await arena.fill(table.alice, tracker, "Move dice", {"faces": "11"}), "1 to")
    await arena.fill(table.alice, tracker, "Move dice", {"faces": "4"})
    assert await arena.title() == "Round 1: Goon acts"
    await resolve(arena)
    assert "Move dice" not in buttons(await arena.tracker())
    assert "left arm" in text(await resolve(arena))


@pytest.mark.parametrize(
    ("faces", "sets", "turns"),
    [
        ("9 9 3 3", "", ["2×9", "2×6", "2×3"]),
        ("9 9 3 3", "2x3, 2×9", ["2×9", "2×6 gobbled", "2×3"]),
        ("9 9 3 1", "", ["2×9", "2×6"]),
        ("9 9 3 1", "0 9", ["2×9", "2×6 gobbled"]),
    ],
)
async def test_the_roller_gives_each_action_its_set(table, faces, sets, turns):
    arena = await against_a_goon(table)
    await arena.declare(table.gm, "rifle", target="Ann")
    await arena.declare(table.alice, "pistol and dodge", target="Goon", faces=f"6 6 1 2 / {faces}")
    for wrong in ("9", "9 9", "0 0", "9 5", "nine three", " "):
        assert refused(
            await arena.fill(table.alice, await arena.tracker(), "Move dice", {"sets": wrong})
        )
    if sets:
        moved = await arena.fill(table.alice, await arena.tracker(), "Move dice", {"sets": sets})
        assert "2×9 defends" in text(moved)
    assert [turn.label for turn in (await arena.fight()).turns] == turns
    assert ("Ann defends" if sets else "Ann attacks Goon") in text(await resolve(arena))


async def test_a_gm_moves_dice_for_whoever_they_name(table):
    arena = await against_a_goon(table)
    await arena.declare(table.gm, "2d+1wd", target="Ann")
    await arena.declare(table.alice, "2d+1wd", target="Goon", faces="8 1 / 9 2")
    assert refused(await arena.press(table.alice, "Next"), "others may still move")
    values = {"faces": "2", "whose": "ann"}
    await arena.fill(table.gm, await arena.tracker(), "Move dice", values)
    assert [turn.label for turn in (await arena.fight()).turns] == ["2×8", "2×2"]


async def test_declarations_are_checked_and_go_by_sense(table):
    arena = await against_a_goon(table)
    await arena.enter(table.bob, "Ben", BEN)
    assert refused(await arena.declare(table.alice, "pistl+brwal", target="Goon"))
    assert refused(await arena.declare(table.alice, "pistol", target="Ann"), "their own")
    assert refused(await arena.declare(table.alice, "dodge", character="Ben"), "GM")
    await arena.next()
    await arena.declare(table.bob, "dodge")
    assert refused(await arena.declare(table.bob, "block"), "only a GM")
    assert await arena.title() == "Round 1: Ann declares"
    await arena.press(table.gm, "Skip to action", "1 2 3 9")
    await resolve(arena)
    assert await arena.title() == "Round 2: Goon declares"


@pytest.mark.parametrize(
    ("action", "target", "read"),
    [
        ("6d w+1 sk go first", "Goon", "attacks (6d"),
        ("Pistol & Dodge", "Goon", "attacks and defends"),
        ("block", None, "defends (block)"),
        ("defend fire blast", None, "defends (defend fire blast)"),
        ("body+athletics # over the wall", None, "acts (body+athletics) · over the wall"),
        ("# reloads", None, "declares: reloads"),
    ],
)
async def test_how_declarations_are_read(table, action, target, read):
    arena = await against_a_goon(table)
    options = {"target": target} if target else {}
    assert read in text(await arena.declare(table.alice, action, **options))
