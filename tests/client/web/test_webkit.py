"""Half of the phones at a table run Safari, so its engine plays a hand too."""

import asyncio
import os

import pytest
from selenium.common import NoSuchFrameException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of, url_contains, visibility_of
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import TAP_GAP
from tests.support.webkit import missing_program, webkit
from tests.support.wire import PATIENCE, hand_over, join

# WebKit's driver keeps no console log.
COLLECT_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""

# The page draws once a frame, so this looks after the frame that follows the last click.
NEXT_TARGET = """
const find = (selector) => document.querySelector(selector);
requestAnimationFrame(() => {
    const moving = find(".hand")?.getAnimations({ subtree: true }).length;
    if (moving) return arguments[0](null);
    const pass = find('.our-turn [data-key="pass"][aria-disabled="false"]');
    const leading = find(".our-turn") && !find(".pile:not(.pile-won)");
    const card = find(".hand button:not(:has(.dimmed))");
    arguments[0](find(".results") ?? (pass || leading ? (card ?? pass) : null));
});
"""

# Selenium warns of how it calls itself.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture
def safari():
    if program := missing_program():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    with webkit() as driver:
        driver.set_window_size(450, 800)
        driver.implicitly_wait(PATIENCE)
        yield driver


def find(driver, selector):
    return driver.find_element(By.CSS_SELECTOR, selector)


def click_corner(driver, card):
    """The middle of a card may lie under its neighbours."""
    x, y = (20 - card.size[side] // 2 for side in ["width", "height"])
    ActionChains(driver, duration=0).move_to_element_with_offset(card, x, y).click().perform()


def play_hand(driver):
    """Play the lowest cards that will do, until the titles show. Return how many plays it took."""
    wait = WebDriverWait(driver, PATIENCE, poll_frequency=0.02)
    plays = 0
    while True:
        target = wait.until(lambda _: driver.execute_async_script(NEXT_TARGET))
        if target.tag_name != "button":
            return plays
        if target.get_dom_attribute("data-key") == "pass":
            target.click()
        else:
            click_corner(driver, target)
            find(driver, '[data-key="confirm"][aria-disabled="false"]').click()
            wait.until(staleness_of(target))
            plays += 1


def make_table(driver, host):
    """Start from Home, and return the new table's code."""
    driver.get(host.url)
    # Home shows its ways in only once it knows whether there is a table to carry on.
    WebDriverWait(driver, PATIENCE).until(visibility_of(find(driver, "#name"))).send_keys("Ada")
    find(driver, "#with-people").click()
    wait = WebDriverWait(driver, PATIENCE, ignored_exceptions=[NoSuchFrameException])
    wait.until(url_contains("/t/"))
    return find(driver, ".code").text


async def test_a_hand_is_played_from_home_to_the_titles(safari, short_host):
    code = make_table(safari, short_host)
    safari.execute_script(COLLECT_ERRORS + TAP_GAP % 1000)
    # People, since a bot that lost would deal again before the titles could be read.
    friends = [await join(short_host.port, code, name) for name in ["Bo", "Cy", "Dee", "Eli"]]
    safari.find_element(By.XPATH, "//button[.='Deal']").click()
    plays, *_ = await asyncio.gather(
        asyncio.to_thread(play_hand, safari),
        *(friend.play_until(hand_over(1)) for friend in friends),
    )

    assert plays > 0
    results = find(safari, ".results").get_property("textContent")
    assert all(word in results for word in ["Ada", "President", "Neutral", "Loser"])

    find(safari, '[aria-label="Rules and help"]').click()
    assert find(safari, "dialog .rules-order .card").size["width"] > 30
    assert safari.execute_script("return errors") == []
    for friend in friends:
        await friend.close()
