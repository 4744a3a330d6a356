"""Each device in its own language."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support import scenes
from tests.support.browser import LAPTOP, PHONE, address, assert_accessible
from tests.support.catalogue import LANGUAGES, catalogue
from tests.support.sweeps import swept
from tests.support.table_page import (
    PLAYABLE,
    button,
    cards,
    confirm_button,
    drawn,
    play_out,
    selected,
    stand_aside,
    tap_card,
)
from tests.support.wire import create, join


def speaks(page, tag):
    return expect(page.locator("html")).to_have_attribute("lang", tag)


SPEAKERS = [("Uwe", "de-AT", "de"), ("ゆき", "ja", "ja"), ("Lupe", "es-MX", "es")]


@pytest.mark.parametrize("languages", [2, *swept([3])])
async def test_a_hand_is_played_at_one_table_in_several_languages(open_page, short_host, languages):
    code, phones = await create(short_host.port, seats=4 + languages), {}
    for name, locale, tag in SPEAKERS[:languages]:
        words = catalogue(tag)
        page = await open_page(
            address(short_host, f"/t/{code}"), PHONE, locale=locale, reduced_motion="reduce"
        )
        await page.get_by_label(words["common.yourName"]).fill(name)
        await button(page, words["common.join"]).tap()
        await page.wait_for_selector("main.waiting")
        phones[page] = words
    # They make for a short hand, and leave first place to one of the phones.
    others = [await join(short_host.port, code, name) for name in scenes.NAMES[:4]]

    async def move(page):
        playable = await cards(page, PLAYABLE)
        if not playable:
            return await button(page, phones[page]["actions.pass"]).tap()
        await tap_card(page, playable[0])
        count = len(await selected(page))
        these = phones[page][f"cards.set.{playable[0][0]}.{count}"]
        await expect(confirm_button(page)).to_have_text(
            phones[page]["actions.playCards"].replace("{{cards}}", these)
        )
        return await confirm_button(page).tap()

    first = next(iter(phones))
    await button(first, phones[first]["actions.deal"]).tap()
    await asyncio.gather(*map(stand_aside, others), *(play_out(page, move) for page in phones))
    for seat, (page, words) in enumerate(phones.items()):
        titles = page.locator(".results .title")
        await expect(titles.first).to_contain_text(words["titles.president.name"])
        await expect(titles.last).to_contain_text(words["titles.loser.name"])
        if others[0].view["order"][0] == seat:
            headline = words["evening.story.first_you"]
            await expect(page.locator("#results")).to_have_text(
                headline.replace("{{president}}", words["titles.president.name"])
            )


async def test_a_choice_on_home_the_join_page_or_the_menu_is_remembered(open_page, host):
    async def choose(old, new):
        await button(page, catalogue(old)["language.title"]).tap()
        await button(page, catalogue(new)["language.name"]).tap()
        await speaks(page, new)

    code = await create(host.port)
    page = await open_page(address(host), locale="nl-NL", allow=["/language/"])
    await speaks(page, "en")
    await button(page, "Language").tap()
    names = [catalogue(tag)["language.name"] for tag in LANGUAGES]
    await expect(page.locator(".languages button")).to_contain_text(names)
    await assert_accessible(page)
    await page.keyboard.press("Escape")
    await choose("en", "fr")

    await page.goto(address(host, f"/t/{code}"))
    await page.get_by_label(catalogue("fr")["common.yourName"]).fill("Zoé")
    await choose("fr", "pt-BR")
    await expect(page.locator("#name")).to_have_value("Zoé")
    await button(page, catalogue("pt-BR")["common.join"]).tap()

    await button(page, catalogue("pt-BR")["bar.menu"]).tap()
    await choose("pt-BR", "en")
    await expect(page.locator(".seats .name").first).to_have_text("Zoé")

    await page.route("**/language/*", lambda route: route.abort())
    await button(page, "Menu").tap()
    await button(page, "Language").tap()
    await button(page, "Deutsch").tap()
    await expect(page.get_by_role("dialog")).to_contain_text("the language has not changed")


async def test_a_page_brings_one_language_and_no_english(open_page, host):
    page = await open_page(None, locale="ja")
    html = await (await page.goto(address(host))).text()
    tagline = {tag: catalogue(tag)["home.tagline"] for tag in LANGUAGES}
    assert [tag for tag in LANGUAGES if tagline[tag] in html] == ["ja"]


@pytest.mark.parametrize(("tag", "letters"), [("de", "bdka"), *swept([("fr", "vdra")])])
async def test_the_letters_on_the_cards_select_them(open_page, host, tag, letters):
    hand = ["JC", "QD", "KH", "AS"]
    page = await open_page(None, LAPTOP, locale=tag)
    scene = scenes.following(hand=hand, pile=[], ask=scenes.play_ask())
    await scene.open(page, host)
    await drawn(page)
    for letter, card in zip(letters, hand, strict=True):
        await page.keyboard.press(letter)
        assert await selected(page) == [card]
