"""What a device keeps of the coach's verdicts, and the puzzles on Home."""

import json
import time
from pathlib import Path

import msgspec
from playwright.async_api import expect

from president_client._coach.puzzles import puzzle
from president_protocol.cards import by_rank
from president_protocol.messages import Judgement, Reply
from tests.client.bots.situations import position
from tests.support import node
from tests.support.browser import address, assert_accessible
from tests.support.catalogue import WEB
from tests.support.layout import sweep
from tests.support.table_page import button

NAMES = ["Ada", "Bo", "Cy", "Di"]
SETTING = f"""
const stored = new Map();
globalThis.window = {{ localStorage: {{
    getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value),
}} }};
const {{ due, learn, memories, memoryOf, settle }} =
    await import("{(WEB / "js/coach/memory.js").as_uri()}");
const teach = (person, ...costs) => learn(person, {{ notes: person + "n", seat: 0,
    puzzles: costs.map((cost) => ({{ cost, view: cost, replies: [] }})) }}, [person]);
const costs = (kept) => kept.map(({{ puzzle }}) => puzzle.cost);
const tell = (value) => console.log(JSON.stringify(value));
"""


def test_three_are_set_a_day_and_one_that_is_missed_comes_back_another_day():
    days = node.run(
        SETTING
        + """teach("", 1, 2, 3, 4, 5, 6, 7);
        tell(["a", "a", "b", "c", "d", "e"].map((day) => {
            const set = [];
            for (let kept; (kept = due(memoryOf(""), day)[0]); set.push(kept)) {
                settle("", kept, day !== "a", day);
            }
            return costs(set);
        }));"""
    )
    assert days == [[7, 6, 5], [], [7, 4, 3], [6, 2, 1], [5], []]


def test_people_are_kept_apart_within_limits_and_a_spoiled_record_begins_again():
    kept, notes, people, spoiled = node.run(
        SETTING
        + """teach("", ...Array(30).keys()), teach("", 29), teach("bo", 99);
        const found = [costs(memoryOf("").puzzles), ["", "bo"].map((who) => memoryOf(who).notes)];
        for (const person of "cdefghij") teach(person);
        found.push(memories().map(({ person }) => person).join(""));
        const texts = ["{", "null", '{"version":3,"people":[]}', '{"version":1,"people":[3,null]}'];
        const read = (text) => stored.set("president.coach", text) && memories();
        tell([...found, texts.flatMap(read)]);
        """
    )
    assert (kept, notes) == (list(range(29, 9, -1)), ["n", "bon"])
    assert (people, spoiled) == ("jihgfedc", [])


def kept(hand, on, best, **replies):
    """A real position, with a verdict on each rank that no retraining will change."""
    update = position(hand, on, rules="eights_clear").update(0)
    held = by_rank(update.view.hand) | {"pass": []}
    made = puzzle(update, Judgement(0, (), tuple(held[best][:1]), len(hand)))
    judged = tuple(Reply(tuple(held[key.strip("_")][:1]), *said) for key, said in replies.items())
    return {
        "puzzle": msgspec.to_builtins(made) | {"replies": msgspec.to_builtins(judged)},
        "names": NAMES,
    }


async def test_puzzles_are_solved_on_home_with_no_table(open_page, host):
    page = await open_page(None)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(address(host), wait_until="load")
    await expect(page.locator(".level")).to_have_count(4)
    # The coach's words come early with the table page, whose hints need them.
    assert {url.partition("/js/coach/")[2] for url in fetched} <= {"", "words.js"}

    eights = {"rule": "eights_clear"}
    puzzles = [
        kept("389K", "7", "8", _8=(True,), _9=(True, "cheapest"), K=(False,), pass_=(False,)),
        kept("389", "7", "8", _8=(True,), _9=(False, "clears", eights), pass_=(False,)),
    ]
    blank = {"notes": "n", "habit": None, "puzzles": [], "tried": {"day": "", "count": 0}}
    gone = {"kind": "passing", "count": 0, "hands": 6, "gone": True}
    people = [
        blank | {"person": "bo", "name": "<b>Bo", "habit": gone},
        blank | {"person": "", "name": "Ada", "puzzles": puzzles},
    ]
    text = json.dumps({"version": 2, "people": people})
    await page.evaluate("(text) => localStorage['president.coach'] = text", text)
    await page.reload()
    await page.get_by_role("button", name="Three to solve").tap()
    hand, outcome = page.locator(".to-pick button"), page.locator("#outcome")
    await expect(hand.first).to_be_disabled()
    await hand.nth(2).tap()
    await assert_accessible(page)
    assert [fault for fault in await sweep(page) if "the page scrolls" not in fault] == []
    await button(page, "Play a 9").tap()
    await expect(outcome).to_contain_text("as good as the coach")
    await expect(outcome).to_contain_text("the least that will do")

    await button(page, "Next").tap()
    await expect(hand).to_have_count(3)
    await hand.nth(2).tap()
    await button(page, "Play a 9").tap()
    await expect(outcome).to_contain_text("Better: play an 8")
    await expect(outcome).to_contain_text("8s clear the pile. With an 8, you would have led next.")
    await button(page, "Done for today").tap()
    await expect(page.locator(".coach")).to_contain_text("More to solve tomorrow.")
    await page.clock.set_system_time(time.time() + 24 * 3600)
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(page.get_by_role("button", name="Three to solve")).to_be_visible()
    await button(page, "<b>Bo").tap()
    await expect(page.locator(".coach")).to_contain_text("Habit gone: passing too much")
    await expect(page.locator(".coach")).not_to_contain_text("to solve")


async def test_the_puzzles_and_the_habit_that_4f5b147_kept_are_still_there(open_page, host):
    text = (Path(__file__).parents[2] / "released" / "coach-4f5b147.json").read_text()
    page = await open_page(None)
    await page.goto(address(host))
    await page.evaluate("(text) => localStorage['president.coach'] = text", text)
    await page.reload()
    await expect(page.locator(".coach .habit")).to_be_visible()
    await page.get_by_role("button", name="Three to solve").tap()
    for kept in json.loads(text)["people"][0]["puzzles"]:
        hand, best = kept["puzzle"]["view"]["hand"], kept["puzzle"]["best"]
        cards = page.locator(".to-pick button")
        await expect(cards).to_have_count(len(hand))
        if best:
            await cards.nth(hand.index(best[0])).tap()
        await page.locator(f"[data-key={'answer' if best else 'pass'}]").tap()
        await expect(page.locator(".solved")).to_be_visible()
        await page.locator("[data-key=answer]").tap()
