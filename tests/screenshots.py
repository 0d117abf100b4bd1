"""Looks at a simulated channel in a real browser."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
PHONE = 390
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@asynccontextmanager
async def browse(url, width=1100, height=900):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=BROWSER, args=_OFFLINE)
        page = await browser.new_page(viewport={"width": width, "height": height})
        await page.goto(url)
        await page.wait_for_function("() => window.simcordPreview?.ready", timeout=90_000)
        yield page
        await browser.close()


async def screenshot(table, path, viewer, where=None, width=PHONE, height=2400):
    """Saves the channel's newest messages as `viewer` sees them."""
    preview = table.env.preview(where or table.channel, viewers=[viewer], layout="channel")
    async with preview, browse(preview.url, width, height) as page:
        await page.locator("#channel-message-list").screenshot(path=path)
