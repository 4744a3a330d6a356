"""What holds for every page but the table, which has tests of its own."""

import pytest
from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE, address, assert_accessible

SPILLING = """() => [...document.querySelectorAll("body *")]
    .filter((element) => element.getBoundingClientRect().right > document.body.clientWidth + 1)
    .map((element) => element.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("path", ["/", "/rules", "/card", "/nowhere"])
async def test_it_is_accessible_and_needs_no_sideways_scrolling(open_page, host, path):
    page = await open_page(address(host, path), SMALL_PHONE, allow=[r"404 .*/nowhere"])
    await assert_accessible(page)
    assert await page.evaluate(SPILLING) == []

    await page.set_viewport_size({"width": 640, "height": 520})
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert await page.evaluate(SPILLING) == []


async def test_links_lead_from_a_wrong_address_to_each_page(open_page, host):
    page = await open_page(address(host, "/nowhere"), allow=[r"404 .*/nowhere"])
    for link, heading in [
        ("Go to Home", "President"),
        ("How to play", "How to play"),
        ("Print a rules card", "A rules card for the deck box"),
        ("Home", "President"),
    ]:
        await page.get_by_role("link", name=link).tap()
        await expect(page.get_by_role("heading", level=1)).to_have_text(heading)
