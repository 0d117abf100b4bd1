from tests.bot.kit import refused, text


async def test_stats_count_outcomes_and_faces_of_public_rolls_only(table):
    await table.create(table.alice, "Lucia", "vampire")
    assert refused(await table.slash(table.alice, "stats"), "no public rolls")
    for faces in ("1 " * 20, "2 " * 19 + "7"):
        await table.slash(table.alice, "roll", pool="20", faces=faces)
    for visibility in ("private", "gms", "blind"):
        await table.slash(table.alice, "roll", pool="2", faces="9 9", visibility=visibility)
    await table.slash(table.alice, "contest", pool="1", against="2", faces="1 / 10 10")

    for who, options in [
        (table.alice, {}),
        (table.gm, {"player": table.alice}),
        (table.bob, {"character": "Lucia"}),
    ]:
        result = await table.slash(who, "stats", **options)
        for expected in (
            "Unusually low",
            "2 public rolls: 40 dice",
            "left out",
            "botch: 1 (50%)",
            "success: 1",
        ):
            assert expected in text(result)
        assert [file.filename for file in result.response.attachments] == ["faces.png"]


async def test_a_few_large_dice_get_no_verdict_and_no_chart(table):
    await table.slash(table.alice, "roll", pool="d1000")
    result = await table.slash(table.alice, "stats")
    assert "Too early to tell" in text(result) and not result.response.attachments
