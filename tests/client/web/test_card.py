"""The rules card, measured as it prints. Lengths are in millimetres from the top left corner."""

import io
from itertools import pairwise, product
from urllib.parse import urlencode

import pytest
from playwright.async_api import expect
from pypdf import PdfReader

from president_rules import PRESETS, Rules, titles_for
from president_rules._book import book_for
from tests.support.browser import LAPTOP, address
from tests.support.catalogue import ENGLISH, LANGUAGES
from tests.support.scenes import EVERY_RULE
from tests.support.sweeps import swept

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
PX_PER_MM = 96 / 25.4
MARGIN = 6

MEASURE = """() => {
    const mm = (box) => [box.left, box.top, box.right, box.bottom].map((px) => (px * 25.4) / 96);
    const lines = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode;
        const range = document.createRange();
        range.selectNode(node);
        const points = parseFloat(getComputedStyle(node.parentElement).fontSize) * 0.75;
        for (const box of node.data.trim() ? range.getClientRects() : []) {
            lines.push([node.data, points, mm(box)]);
        }
    }
    const panels = [...document.querySelectorAll(".leaf")].map((leaf) => [
        leaf.querySelector("h3").textContent,
        new DOMMatrix(getComputedStyle(leaf).transform).a > 0,
        mm(leaf.getBoundingClientRect()),
    ]);
    return [lines, panels];
}"""

# Folded, the last column of the lower row is the front, and the one before it the back. The first
# two are the inside of that booklet, and the upper row, seen from behind, is the inside of those.
LOWER_ROW = ["Playing", "2s and jokers", "Low to high", "President"]
UPPER_ROW_FROM_BEHIND = ["The first hand", "Going out", "The next hands", "The exchange"]


async def card(open_page, host):
    page = await open_page(address(host, "/card"), LAPTOP)
    await page.wait_for_selector(".leaf")
    return page


def rows(panels):
    panels = sorted(panels, key=lambda panel: (round(panel[2][1]), panel[2][0]))
    return panels[:4], panels[4:]


def folds(panels):
    """The dashed lines down and across, which are the edges of the panels."""
    upper, lower = ([box for *_, box in row] for row in rows(panels))
    return [box[0] for box in lower[1:]], [upper[0][1], lower[0][1], lower[0][3]]


def misplaced(lines, down, across, width, height):
    """The text that is under 9 pt, in the margin, or on a fold."""
    return [
        text
        for text, points, (left, top, right, bottom) in lines
        if points < 9
        or not (MARGIN <= left < right <= width - MARGIN)
        or not (MARGIN <= top < bottom <= height - MARGIN)
        or any(left - 1 < fold < right + 1 for fold in down)
        or any(top - 1 < fold < bottom + 1 for fold in across)
    ]


@pytest.mark.parametrize("paper", swept(PAPERS, but=["A4"]))
async def test_it_prints_on_one_page_without_being_shrunk(open_page, host, paper):
    page = await card(open_page, host)
    [sheet] = PdfReader(io.BytesIO(await page.pdf(format=paper))).pages
    points = {}

    def note_size(text, page_matrix, text_matrix, _font, size):
        points[text.strip()] = size * page_matrix[0] * text_matrix[0]

    sheet.extract_text(visitor_text=note_size)
    assert set(LOWER_ROW) <= points.keys()
    assert points["All suits are equal."] == pytest.approx(10, abs=0.05)


@pytest.mark.parametrize("paper", swept(PAPERS, but=["A4"]))
async def test_it_folds_into_a_booklet_that_fits_the_deck_box(open_page, host, paper):
    width, height = PAPERS[paper]
    page = await card(open_page, host)
    await page.set_viewport_size({"width": round(width * PX_PER_MM), "height": 1000})
    await page.emulate_media(media="print")
    lines, panels = await page.evaluate(MEASURE)

    upper, lower = rows(panels)
    down, across = folds(panels)
    assert [box[0] for *_, box in upper[1:]] == pytest.approx(down, abs=0.1)
    assert [panel[:2] for panel in lower] == [[title, True] for title in LOWER_ROW]
    assert [panel[:2] for panel in upper[::-1]] == [[t, False] for t in UPPER_ROW_FROM_BEHIND]

    # The folds must land on each other, and no panel or flap may stick out.
    assert down[1] == pytest.approx(width / 2, abs=0.3)
    assert down[1] - down[0] == pytest.approx(down[2] - down[1], abs=0.3)
    assert max(b - a for a, b in pairwise([0, *down, width])) <= 63
    assert max(b - a for a, b in pairwise([0, *across, height])) <= 88

    assert len(lines) > 100
    assert misplaced(lines, down, across, width, height) == []


async def test_the_page_shows_the_folds_and_its_button_prints(open_page, host):
    page = await open_page(address(host, "/card"))
    await expect(page.locator(".folds").get_by_role("img")).to_have_count(4)
    await page.evaluate("void (window.print = () => { document.title = 'printed' })")
    await page.get_by_role("button", name="Print").tap()
    await expect(page).to_have_title("printed")


IGNORE_PAGE_RULE = """() => {
    for (const sheet of document.styleSheets) {
        const at = [...sheet.cssRules].findIndex((rule) => rule instanceof CSSPageRule);
        if (at >= 0) sheet.deleteRule(at);
    }
}"""


@pytest.mark.parametrize("landscape", [False, True])
async def test_it_is_one_sheet_with_even_folds_however_the_printer_is_set(
    open_page, host, landscape
):
    page = await card(open_page, host)
    margins = dict.fromkeys(["top", "right", "bottom", "left"], "12mm")
    printer = {"format": "A4", "landscape": landscape, "margin": margins}
    assert len(PdfReader(io.BytesIO(await page.pdf(**printer))).pages) == 1

    # As Safari did before 18.2.
    await page.evaluate(IGNORE_PAGE_RULE)
    [sheet] = PdfReader(io.BytesIO(await page.pdf(**printer))).pages
    assert all(title in sheet.extract_text() for title in LOWER_ROW)

    width, height = (273, 186) if landscape else (186, 273)
    size = {"width": round(width * PX_PER_MM), "height": round(height * PX_PER_MM)}
    await page.set_viewport_size(size)
    await page.emulate_media(media="print")
    lines, panels = await page.evaluate(MEASURE)
    across = 1 if landscape else 0
    edges = sorted({round(box[side]) for *_, box in panels for side in (across, across + 2)})
    assert edges == [0, 40, 93, 146, 186]
    for text, _, (left, top, right, bottom) in lines:
        assert 0 <= left < right <= width, text
        assert 0 <= top < bottom <= height, text


OVERFULL = """() => [...document.querySelectorAll(".leaf")].filter((leaf) => {
    const room = leaf.clientHeight - parseFloat(getComputedStyle(leaf).paddingBottom) / 2;
    const last = leaf.lastElementChild;
    return last.offsetTop - leaf.firstElementChild.offsetTop + last.offsetHeight >
        room - parseFloat(getComputedStyle(leaf).paddingTop) || leaf.scrollWidth > leaf.clientWidth;
}).map((leaf) => leaf.id)"""


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
async def test_it_is_one_sheet_in_each_language_under_any_rules_and_titles(
    open_page, host, language
):
    page = await open_page(None, LAPTOP, locale=language)
    width, height = PAPERS["A4"]
    await page.set_viewport_size({"width": round(width * PX_PER_MM), "height": 1000})
    # Some rules shorten the card, so it is longest without them.
    shortening = {"no_jokers", "twos_match", "open_pass", "three_opens", "light_exchange"}
    longest = set(EVERY_RULE) - shortening - {"loser_leads", "president_leads"}
    cases = [([preset], "") for preset in PRESETS]
    cases += product([(), longest], ["", "W" * 20, "Grand Duchess Mother"])
    for rules, name in [*cases, (EVERY_RULE, "大" * 20)]:
        query = urlencode({"rules": ",".join(rules), **dict.fromkeys(titles_for(range(5)), name)})
        # The card fits itself to the paper while it is on a screen.
        await page.emulate_media(media="screen")
        await page.goto(address(host, f"/card?{query}"))
        await expect(page.locator("#leaflet")).to_contain_text(name or "2")
        await expect(page.locator("html")).to_have_attribute("lang", language)
        await page.emulate_media(media="print")
        assert await page.evaluate(OVERFULL) == [], query
        lines, panels = await page.evaluate(MEASURE)
        assert misplaced(lines, *folds(panels), width, height) == [], query
        if len(rules) == 1:
            await expect(page.locator(".left-out"), query).to_have_count(0)
    assert len(PdfReader(io.BytesIO(await page.pdf(format="Letter"))).pages) == 1


async def test_each_rule_is_on_the_card_or_is_named_as_left_to_the_rules_page(open_page, host):
    rules = set(EVERY_RULE) - {"no_jokers"}
    page = await open_page(address(host, f"/card?rules={','.join(rules)}"))
    await expect(page.locator(".left-out")).to_contain_text("On the rules page:")
    left_out = await page.locator(".left-out").inner_text()
    told = await page.locator("[data-rule]").evaluate_all("(all) => all.map((p) => p.dataset.rule)")
    for group in book_for(Rules.of(rules)).in_force.values():
        for rule in group:
            name = ENGLISH[f"house.rules.{rule}.name"].replace("{{president}}", "President")
            assert rule in told or name.replace("{{loser}}", "Loser") in left_out, rule
