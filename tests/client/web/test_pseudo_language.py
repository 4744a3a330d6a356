"""In a language with no Latin letters, any that show have bypassed the catalogue.

The language is added as a translator would add one: as a file, in a copy of the package.
"""

import json
import os
import re
import shutil

import pytest
from playwright.async_api import expect

from tests.support import evenings, scenes, wire
from tests.support.browser import LAPTOP, address
from tests.support.catalogue import ENGLISH, WEB
from tests.support.host import Host
from tests.support.scenes import TWENTY, gave, play_ask, played
from tests.support.table_page import drawn

# In Latin letters, so that any which is not marked `translate="no"` is found too.
NAMES = ["Anna", "Vicky", "George", "Dimos"]
LATIN = "abcdefghijklmnopqrstuvwxyz"
GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
TO_GREEK = str.maketrans(LATIN + LATIN.upper(), GREEK + GREEK.upper())

ALL_TEXT = """() => {
    const texts = [];
    const labels = [document.title];
    for (const element of document.querySelectorAll("body *:not(script, noscript)")) {
        if (element.closest("[translate=no]")) continue;
        for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
        for (const name of ["aria-label", "aria-valuetext", "title", "alt", "placeholder"]) {
            labels.push(element.getAttribute(name) ?? "");
        }
    }
    return [texts, labels];
}"""
# The keys that are the same in every language.
NO_WORDS = re.compile(r"^[A-Z]$")
# Nothing can be marked inside an attribute or the tab's title.
UNMARKED = re.compile(rf"\b[A-Z]{{4}}\b|http://\S+|{'|'.join(NAMES)}")


def greek(sentence):
    parts = re.split(r"(\{\{\w+\}\}|</?\w>)", sentence)
    return "".join(part if at % 2 else part.translate(TO_GREEK) for at, part in enumerate(parts))


@pytest.fixture(scope="module")
def greek_host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("greek")
    package = shutil.copytree(WEB.parent, folder / "president_client")
    sentences = {key: greek(sentence) for key, sentence in ENGLISH.items()}
    (package / "web/locales/el.json").write_text(json.dumps(sentences | {"language.locale": "el"}))
    path = os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])
    host = Host(folder / "data", env=os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"})
    yield host
    host.kill()


@pytest.fixture
def open_greek(open_page):
    options = {"locale": "el-CY", "reduced_motion": "reduce", "allow": ["404 .*/nowhere"]}
    return lambda url=None: open_page(url, LAPTOP, **options)


async def check(page, showing="body"):
    await page.wait_for_selector(showing, state="attached")
    await drawn(page)
    texts, labels = await page.evaluate(ALL_TEXT)
    texts = [NO_WORDS.sub("", text) for text in texts] + [UNMARKED.sub("", t) for t in labels]
    assert [text for text in texts if re.search("[A-Za-z]", text)] == []


async def press(page, *keys):
    """Press these buttons in turn, and check what each one brings."""
    for key in keys:
        await page.get_by_role("button", name=greek(ENGLISH[key]), exact=True).last.click()
        await check(page)


async def test_the_pages_outside_a_table(open_greek, greek_host):
    code = await wire.create(greek_host.port)
    await (await wire.join(greek_host.port, code, NAMES[0])).close()
    playing = await wire.join(greek_host.port, await wire.create(greek_host.port), NAMES[1])
    page = await open_greek(address(greek_host, f"/#key={greek_host.owner_key}"))
    await expect(page.locator("html")).to_have_attribute("lang", "el")
    await check(page, "#our-tables li")
    await press(page, "common.join", "home.watchBots")
    for path, showing in [
        ("/rules", "#legend"),
        ("/card", ".leaf"),
        (f"/rules?rules={','.join(scenes.EVERY_RULE)}", ".house-list"),
        (f"/card?rules={','.join(scenes.EVERY_RULE)}", ".leaf"),
        ("/nowhere", "h1"),
        ("/too-old", "h1"),
        ("/t/ZZZZ", ".door [role=alert]"),
        (f"/t/{code}", ".claims"),
    ]:
        await page.goto(address(greek_host, path))
        await check(page, showing)
    await page.locator("#name").fill(NAMES[0])
    await press(page, "common.join", "door.namesake.yes")
    await check(page, "[role=status]")
    await playing.close()


async def test_a_table_from_the_waiting_room_to_the_titles(open_greek, greek_host):
    page = await open_greek()
    scene = scenes.Scene(NAMES, phase="waiting", hand_no=0, ask={"id": 1, "kind": "deal"})
    scene.roster |= {"claims": [NAMES[1]], "watchers": 2}
    scene.roster["seats"][1] |= {"connected": False, "auto": "covering"}
    scene.roster["seats"][2] |= {"bot": True}
    scene.roster["seats"][3] |= {"idle": True}
    await scene.open(page, greek_host)
    await check(page, ".qr img")
    await press(page, "settings.title")
    for row in await page.locator("button.opener").all():
        await row.click()
        await check(page, "dialog.covered")
        await press(page, "common.close")
    await press(page, "settings.close", "common.close", "common.close")

    scene.send("roster", **scene.roster | {"joining": ["Ελένη"]})
    dealt = {"type": "dealt", "hand_no": 2, "dealer": 3}
    give = {"id": 2, "kind": "give", "count": 2}
    gifts = gave(3, 0, "X1 X2"), gave(2, 1, 1)
    scene.update(dealt, *gifts, phase="exchange", hand_no=2, hand=TWENTY, ask=give)
    await check(page, ".swaps")
    pile = [{"seat": 3, "cards": ["9C", "9D"]}]
    events = gave(0, 3, "3D 4C"), played(3, "9C 9D"), {"type": "passed", "seat": 1}
    scene.update(*events, phase="play", pile=pile, ask=play_ask())
    await check(page, ".pile")
    for key in "3", "t", "h", "s", "?":
        await page.keyboard.press(key)
        await check(page)
    await press(page, "common.close", "plays.title", "common.close", "bar.help")
    await press(page, "help.rules", "legend.title", "common.close", "bar.invite", "common.close")
    await press(page, "bar.menu", "menu.rename", "common.close")
    await press(page, "bar.menu", "menu.leave", "common.cancel")

    scene.update_roster(host=3)
    await check(page, ".notice")
    for code, reason in ("illegal_move", "wrong_count"), ("not_host", "new"), ("new", None):
        scene.send("error", code=code, reason=reason, params={"count": 2}, message="English")
        await check(page, ".notice")
    finished = {"type": "finished", "seat": 0, "place": 1}
    cleared = {"type": "cleared", "winner": 0, "by": 3}
    scene.update(played(0, "X1"), finished, cleared, pile=[], order=[0], ask=None, asked=[3])
    await check(page, ".pile-won")
    scene.update({"type": "ended", "order": [0, 1, 2, 3]}, phase="over", order=[0, 1, 2, 3])
    await check(page, ".results")
    scene.send("error", code="removed", message="English")
    await check(page, ".door")


async def test_a_spectators_page(open_greek, greek_host):
    page = await open_greek()
    scene = await scenes.following(NAMES, [], seat=None, ask=None).open(page, greek_host)
    await check(page, ".qr img")
    scene.update_roster(joining=["Eve"], claims=[NAMES[1]], timer=30)
    scene.view["counts"][1] = 1
    scene.send("reacted", seat=1, emoji="clap")
    scene.send("update", seq=1, events=[played(1, "KC KD")], view=scene.view, countdown=30)
    await check(page, ".clock")
    await press(page, "bar.menu")


async def test_a_review(open_greek, greek_host):
    page = await open_greek()
    scene = await scenes.over(NAMES, seat=0, ask=None).open(page, greek_host)
    await press(page, "react.button", "review.button")
    move = {"seq": 2, "cards": ["6C"], "best": ["AC"], "cost": 1}
    move |= {"reason": "last_card", "params": {"seat": 1}}
    hands = [["6C", "AC"], ["7C"], ["8C"], ["3C", "5C"]]
    events = [played(3, "5C"), played(0, "6C"), {"type": "ended", "order": [1, 2, 3, 0]}]
    await scene.review(2, [move], [1], 4, names=NAMES, hands=hands, events=events)
    await check(page, ".moment-why")


async def test_the_evening_its_finale_and_a_replay(open_greek, greek_host):
    page = await open_greek()
    scene = await evenings.after(5, NAMES).open(page, greek_host)
    await check(page, ".recent")
    await press(page, "bar.menu", "evening.title", "common.close")
    scene.update_roster(finale=True, last_hand=5)
    await check(page, ".awards")
    await press(page, "finale.afresh", "common.cancel")
    await press(page, "finale.save")
    await check(page, ".keepsake")
    await press(page, "common.close")
    await page.locator(".grid button").last.click()
    await check(page, ".replay")
    await page.keyboard.press("End")
    await check(page, ".replay .title")
