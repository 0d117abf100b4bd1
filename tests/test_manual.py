from pathlib import Path

import pytest

from rules.systems import SYSTEMS

PAGES = {"classic": "classic", "nwod": "nwod", "dcc": "dcc", "ore": "wild-talents"}


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_each_systems_page_names_every_setting(system):
    page = (Path(__file__).parents[1] / "docs" / f"{PAGES[system.name]}.md").read_text("utf-8")
    assert [name for name in system.rules.model_fields if f"`{name}`" not in page] == []
