"""Between a tap on a level and the cards, the page waits for as little as it can."""

from tests.support.browser import address

# What the table's page begins, in order. A socket is early if the rest has not been asked for.
NOTE_STEPS = """
window.steps = [];
window.WebSocket = class extends WebSocket {
    constructor(...options) {
        super(...options);
        const rest = document.querySelector("#the-rest")?.content.firstElementChild;
        steps.push(rest ? "early" : "late");
    }
    send(data) {
        steps.push(JSON.parse(data).type);
        super.send(data);
    }
};
const cards = () => (document.querySelector(".hand .card") ? "after" : "before");
const fetchNow = fetch;
window.fetch = (path, ...rest) => {
    if (String(path).endsWith("/invite")) steps.push(`invite ${cards()} the cards`);
    return fetchNow(path, ...rest);
};
"""


async def test_the_socket_opens_first_and_the_invitation_waits_for_the_cards(open_page, host):
    page = await open_page()
    await page.add_init_script(NOTE_STEPS)
    await page.goto(address(host))
    async with page.expect_request("**/invite"):
        await page.tap(".level-sprout")
    steps = [step for step in await page.evaluate("steps") if step != "ping"]
    assert steps == ["early", "join", "deal", "invite after the cards"]
    await page.wait_for_selector(".awake", state="attached")
