"""Whatever the rules page and the card say, the engine does."""

import re

from president_protocol.cards import RANKS
from president_rules import PRESETS, Rules
from tests.client.web import claims
from tests.support.browser import address
from tests.support.scenes import EVERY_RULE

RULE_SETS = [Rules(), *PRESETS.values(), *(Rules.of([rule]) for rule in EVERY_RULE)]
RULE_SETS.append(Rules.of(EVERY_RULE))
# Rules that prevail hide others, which are tried without them.
_PREVAILING = {"no_jokers", "loser_leads", "three_opens", "quiet_runs", "match_skips"}
RULE_SETS.append(Rules.of(set(EVERY_RULE) - _PREVAILING))

# Headings, captions of pictures that are played out below, and what is not the engine's to decide.
CLAIMS_NOTHING = re.compile(
    r".*\.(title|titleMore|name|credit)|rules\.(houseRule|names\..*|round\..*|notes\.newcomer)"
    r"|rules\.(beating\..*|order\.(low|high)est|twos\.(one|pair)|jokers\.any|exchange\.to)"
    r"|card\.(beats|front\.(aim|players)|specials\.onward|next\.score)"
    r"|house\.(named|count|clears|leads|reversed)|legend\..*"
)

# Scripts that are imported afresh read the catalogue afresh.
MARK_SENTENCES = """() => {
    const catalogue = document.getElementById("catalogue");
    catalogue.textContent = JSON.stringify(JSON.parse(catalogue.textContent), (key, text) =>
        /^(rules|card|house|legend)[.]/.test(key) ? `⟦${key}⟧${text}` : text);
}"""

# Each view's text, and the cards in its pictures.
DRAW = """async (rules) => {
    const script = (name) => import(`/static/js/${name}.js`);
    const book = await (await script("house/book")).fetchBook(rules);
    const guide = (await script("rules/guide")).rulesGuide(book);
    const legend = (await script("rules/legend")).legend(book);
    const card = document.createElement("div");
    card.append(...(await script("leaflet/leaves")).leaves(book));
    const all = (parent, selector) => [...parent.querySelectorAll(selector)];
    const cards = (parent) => all(parent, ".card").map((each) => each.ariaLabel);
    const ranks = (parent) => all(parent, "i").map((each) => each.textContent || "X");
    return {
        guide: guide.textContent, legend: legend.textContent, card: card.textContent,
        order: cards(guide.querySelector(".rules-order")),
        round: all(guide, ".rules-round li").map(cards),
        gifts: all(guide, ".rules-gift").map(cards),
        contests: all(guide, ".rules-contests li").map((row) =>
            [...all(row, ".card-row").map(cards), row.querySelector("b").textContent]),
        examples: all(card, ".example").map((row) => all(row, "span").map(ranks)),
    };
}"""


def sentences(text):
    found = re.findall(r"⟦([\w.]+?)(?:_one|_other)?⟧([^⟦]*)", text)
    return {(key, words) for key, words in found}


def claim_of(key):
    """A rule's line and its sentence on the card claim the same, as do a list's items."""
    own = claims.CLAIMS.get(key)
    return own or (None if key.endswith(".name") else claims.CLAIMS.get(key.rpartition(".")[0]))


def codes(names):
    """From "10 of hearts" to "TH"."""
    jokers = iter(["X1", "X2"])
    return " ".join(
        next(jokers)
        if name == "joker"
        else (name[0] + name.split()[-1][0]).upper().replace("1", "T")
        for name in names
    )


def untrue_sentences(rules, shown):
    said = sentences(shown["guide"] + shown["legend"] + shown["card"])
    unchecked = {key for key, _ in said if not claim_of(key) and not CLAIMS_NOTHING.fullmatch(key)}
    assert not unchecked, "Write down in claims.py what these claim."
    return sorted(key for key, text in said if claim_of(key) and not claim_of(key)(rules, text))


def check_pictures(rules, shown):
    pack = claims.pack(rules)
    order = [card[0] for card in codes(shown["order"]).split()]
    assert order == sorted({card[0] for card in pack}, key=RANKS.index)

    assert len(shown["contests"]) >= 6
    for play, top, verdict in shown["contests"]:
        could = claims.follows(rules, codes(top).replace("X1", "X2"), codes(play))
        assert could == ("fails" not in verdict), (play, top)
        assert {*codes(play).split(), *codes(top).split()} <= set(pack)
    for play, top in shown["examples"]:
        play = "X1" if play == ["X"] else claims.cards(play[0], len(play))
        assert claims.follows(rules, claims.cards(top[0], len(top)), play)

    # Three take turns, and the pile clears with the last of them.
    turns = [codes(turn) for turn in shown["round"]]
    held = [" ".join([*turns[seat::3], f"3{suit}"]) for seat, suit in enumerate("CDH")]
    titles = ("loser", "neutral", "president")
    hand = claims.position(*held, rules=" ".join(rules.names), titles=titles)
    for at, turn in enumerate(turns):
        assert (hand.turn, bool(hand.pile)) == (at % 3, at > 0)
        hand = hand.play(turn.split() or None)
    assert (hand.turn, hand.pile) == (0, ())

    [gift] = claims.gifts(claims.laters(rules)[0], "loser")
    assert [len(cards) for cards in shown["gifts"]] == [gift.count] * 2
    assert set(codes(shown["gifts"][0]).split()) <= set(pack)


async def test_every_claim_holds_under_each_preset_and_each_rule(open_page, host):
    page = await open_page(address(host, "/rules"))
    await page.evaluate(MARK_SENTENCES)
    pages = {rules: await page.evaluate(DRAW, rules.names) for rules in RULE_SETS}
    untrue = {rules: untrue_sentences(rules, shown) for rules, shown in pages.items()}
    assert not any(untrue.values()), str({rules: keys for rules, keys in untrue.items() if keys})
    for rules, shown in pages.items():
        check_pictures(rules, shown)

        # Nor is anything left unsaid that holds.
        demotes = "rules.aim.demoted" in shown["guide"]
        assert demotes == bool(claims.demotions(rules)), rules
        for rule in rules.names if rules in PRESETS.values() or len(rules.names) == 1 else ():
            assert f"house.rules.{rule}.line" in shown["guide"]
            assert f"house.rules.{rule}.card" in shown["card"]
