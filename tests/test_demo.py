import pytest

from bot.demo import open_demo
from tests.screenshots import BROWSER, browse


@pytest.mark.skipif(not BROWSER, reason="needs Chromium on the PATH to type /roll into the demo")
async def test_a_visitor_types_roll_in_the_browser():
    async with open_demo() as preview, browse(preview.url) as page:
        messages = page.locator("#channel-message-list")
        await messages.get_by_role("button", name="Dungeon Crawl Classics").last.click()
        await messages.get_by_text("Now playing Dungeon Crawl Classics").wait_for()
        await page.locator("#channel-composer-input").press_sequentially("/roll")
        await page.locator(".command-entry", has_text="Roll dice by this table's rules").click()
        await page.locator('.command-option-input[data-option="pool"]').fill("luck # typed by hand")
        await page.locator("#send-message").click()
        await messages.get_by_text("typed by hand").wait_for()
        assert "Luck" in (await messages.inner_text()).rpartition("typed by hand")[2]
