"""What each sentence of the rules page and the card claims, played out on the engine.

A claim takes the rules and the sentence as it was shown. None of them asks the book.
"""

import re
from functools import cache
from itertools import product
from random import Random

from president_protocol.cards import JOKER, RANKS, in_order
from president_protocol.messages import Cleared, Demoted, Finished, Gave, Skipped
from president_rules import IllegalMove, deal, titles_for
from tests.support.positions import after, position, reason

TITLED = ("loser", "vice_loser", "vice_president", "president")
BELOW_TWO = RANKS[:-2]
CLAIMS = {}


def claim(*keys):
    return lambda check: CLAIMS.update(dict.fromkeys(keys, check)) or check


def cards(rank, count=1, suits="CDHS"):
    return " ".join(rank + suit for suit in suits[:count])


def table(rules, *held, titles=TITLED, spare=True):
    """A later hand of four. Unless it is to go out, a seat holds two more cards than are given."""
    unused = [
        rank + suit for suit in "SHDC" for rank in "TJ57" if rank + suit not in " ".join(held)
    ]
    held = [*held, *[""] * (4 - len(held))]
    hands = [own if own and not spare else f"{own} {unused.pop()} {unused.pop()}" for own in held]
    return position(*hands, rules=" ".join(rules.names), titles=titles)


def played(rules, *moves, **options):
    """The hand and the last events once the seats have made these moves in turn, if they can."""
    hand = table(rules, *(move.replace("pass", "") for move in moves[:4]), **options)
    try:
        return after(hand, *moves)
    except IllegalMove:
        return None


def follows(rules, top, play):
    """`play` may go on `top`, or could if that had not cleared the pile."""
    hand = position(f"{play} 3H", "3C", "3D", top=top, rules=" ".join(rules.names))
    return reason(hand.play, play.split()) is None


def brings(kind, outcome):
    return outcome is not None and any(isinstance(event, kind) for event in outcome[1])


def clears(rules, *moves):
    """The last of these moves clears the pile at once, and its seat leads."""
    outcome = played(rules, *moves)
    return brings(Cleared, outcome) and outcome[0].turn == len(moves) - 1


def out_on(rules, last):
    return played(rules, last, spare=False)


@cache
def evenings(rules):
    """Random hands, each as it was dealt, as its play began, and as it ended."""
    random, hands = Random(1), []
    for hand in 3, 5, 8:
        for _ in range(3):
            hand = dealt = deal(hand, random, rules)
            for debt in hand.debts:
                hand = hand.give(debt.seat, random.sample(hand.held[debt.seat], debt.count))
            begun = hand
            while hand.phase != "over":
                for debt in hand.debts[:1]:
                    hand = hand.give(debt.seat, hand.held[debt.seat][: debt.count])
                if hand.phase != "over" and not hand.debts:
                    hand = hand.play(random.choice([*hand.plays(), *[None] * bool(hand.pile)]))
            hands.append((dealt, begun, hand))
    return hands


def firsts(rules):
    return [begun for _, begun, _ in evenings(rules) if begun.number == 1]


def laters(rules):
    return [begun for _, begun, _ in evenings(rules) if begun.number > 1]


def ends(rules):
    return [ended for *_, ended in evenings(rules)]


def pack(rules):
    first = firsts(rules)[0]
    return in_order(card for held in (*first.held, first.undealt) for card in held)


def gifts(hand, giver):
    """Those of the exchange."""
    swaps = (event for event in hand.events if isinstance(event, Gave) and not event.reason)
    return [gift for gift in swaps if hand.titles[gift.seat] == giver]


def number_in(text):
    return int((re.findall(r"\d+", text) or [1])[0])


# The pack and the order


@claim("rules.aim.players")
def _(rules, text):
    def dealt(seats):
        hand = deal(seats, Random(1), rules)
        return sorted(card[:2] for held in (*hand.held, hand.undealt) for card in held)

    second = [card for card in pack(rules) if card[0] != JOKER]
    return dealt(8) == sorted(pack(rules)) and dealt(9) == dealt(12) == sorted([*dealt(3), *second])


@claim("house.rules.even_deal")
def _(rules, text):
    hands = firsts(rules)
    even = all(len({*map(len, h.held)}) == 1 and len(h.undealt) < len(h.held) for h in hands)
    return even and any(hand.undealt for hand in hands)


@claim("card.front.oneJoker", "house.rules.one_joker")
def _(rules, text):
    return len(pack(rules)) == 53 and pack(rules)[-1] == "X1"


@claim("rules.aim.dealt", "card.first.deal")
def _(rules, text):
    sizes = [[len(held) for held in hand.held] for hand in firsts(rules)]
    return all(sum(size) == number_in(text) and max(size) - min(size) <= 1 for size in sizes)


@claim("card.back.joker", "legend.cards.joker")
def _(rules, text):
    return "X1" in pack(rules)


@claim("card.front.pack")
def _(rules, text):
    return pack(rules)[-2:] == ("X1", "X2")


@claim("card.front.noJokers", "house.rules.no_jokers")
def _(rules, text):
    return len(pack(rules)) == 52 and pack(rules)[-1][0] == "2"


@claim("card.back.suits")
def _(rules, text):
    hands = firsts(rules)
    return all(
        len({(p.rank, p.count, p.jokers) for p in h.plays()}) == len(h.plays()) for h in hands
    )


@claim("rules.order.high", "card.back.high")
def _(rules, text):
    suits = product("CDH", repeat=2)
    return all(
        follows(rules, "A" + a, "2" + b) and not follows(rules, "K" + a, "Q" + b) for a, b in suits
    )


@claim("house.rules.revolution", "rules.order.revolution", "legend.table.reversed")
def _(rules, text):
    # In two plays, since under other rules the four themselves clear the pile.
    turned, _ = after(
        table(rules, cards("6", 4) + " " + cards("9", 4), cards("4", 4)), cards("6", 4)
    )
    if turned.pile and not after(turned, cards("4", 4))[0].reversed:
        turned, _ = after(turned, "pass", "pass", "pass")
    return turned.reversed and turned.view().ranks == RANKS[-2::-1] + JOKER


@claim("rules.order.jokersStay")
def _(rules, text):
    hand = position("X1 4C", "4C", "6C", top="3C", rules=" ".join(rules.names), reversed=True)
    return JOKER in pack(rules)[-1] and reason(hand.play, ["X1"]) is None


# Taking turns


@claim("rules.turns.lead", "card.playing.lead", "rules.notes.split", "legend.cards.empty")
def _(rules, text):
    hand = table(rules, "8C 8D 8H 9C")
    return all(after(hand, cards("8", n)) for n in (1, 2, 3)) and not played(rules, "8C 9C")


@claim("rules.turns.follow", "card.playing.follow")
def _(rules, text):
    return played(rules, "4C")[0].turn == 1 and played(rules, "4C", "pass", "9C")[0].turn == 3


@claim("rules.notes.passing", "card.first.passing")
def _(rules, text):
    return not played(rules, "pass") and after(table(rules, "4C", "9C"), "4C", "pass")


@claim("rules.turns.passing", "card.playing.pass", "legend.badges.passed", "legend.buttons.pass")
def sits_out(rules, text):
    return played(rules, "4C", "pass", "9C", "pass", "pass")[0].turn != 1


@claim("rules.turns.openPass", "house.rules.open_pass", "legend.openPass")
def _(rules, text):
    return not sits_out(rules, text)


@claim("card.playing.clear", "rules.turns.cleared")
def _(rules, text):
    hand, _ = played(rules, "4C", "9C", "pass", "pass", "pass")
    return not hand.pile and hand.turn == 1


@claim("rules.notes.lead", "card.out.last")
def _(rules, text):
    hand, _ = after(table(rules, "4C", spare=False, titles=TITLED[::-1]), "4C", *["pass"] * 3)
    return hand.order == (0,) and not hand.pile and hand.turn == 1


# What beats what


def follows_by(rules, equal):
    pairs = product("469K", (1, 2), "469K", (1, 2))
    return all(
        follows(rules, cards(low, m), cards(high, n, "HS"))
        == (m == n and RANKS.index(high) - RANKS.index(low) >= (0 if equal else 1))
        for low, m, high, n in pairs
        # That rule's own line makes this exception.
        if not (rules.completion and low == high and m + n == 4)
    )


CLAIMS["rules.beating.how"] = lambda rules, text: follows_by(rules, equal=False)


@claim("rules.beating.howMatching", "house.rules.match")
def _(rules, text):
    return follows_by(rules, equal=True)


@claim("house.rules.match_or_pass")
def _(rules, text):
    hand, _ = after(table(rules, "6C", "6D", "6H KC 2C", "9C"), "6C", "6D")
    only_a_match = {play.rank for play in hand.plays()} == {"6"}
    return only_a_match and not after(hand, "pass", "9C")[0].passed[2]


@claim("legend.badges.skipped")
def _(rules, text):
    return brings(Skipped, played(rules, "5C")) or match_skips(rules, text)


@claim("rules.turns.skips", "house.rules.match_skips")
def match_skips(rules, text):
    outcome = played(rules, "6C", "6D")
    return brings(Skipped, outcome) and outcome[0].turn == 3 and not outcome[0].passed[2]


@claim("rules.twos.any", "card.specials.twos", "card.specials.twosAny")
def _(rules, text):
    return all(
        follows(rules, cards("K", m), cards("2", n)) for m, n in product((1, 2, 3), repeat=2)
    )


@claim("rules.twos.count", "house.rules.twos_match")
def _(rules, text):
    counts = product((1, 2, 3), repeat=2)
    return all(follows(rules, cards("K", m), cards("2", n)) == (m == n) for m, n in counts)


@claim("rules.twos.enough", "card.specials.twosStay")
def twos_stay(rules, text):
    return not clears(rules, "KC", "2C")


@claim("rules.twos.never", "card.specials.limits")
def _(rules, text):
    # To match is not to beat.
    return twos_stay(rules, text) and not follows(rules, "2C", "2D 2H")


@claim("rules.twos.matching")
def _(rules, text):
    return follows(rules, "2C", "2D") and not follows(rules, "2C", "2D 2H")


# Runs and suits


def has_runs(rules):
    return (
        played(rules, "QC KC AC")
        and not any(played(rules, cards) for cards in ("QC KC", "QC KC AD", "KC AC 2C 3C"))
        and follows(rules, "4S 5S 6S", "5H 6H 7H")
        and not follows(rules, "4S 5S 6S", "4H 5H 6H")
        and not follows(rules, "4S 5S 6S", "9H TH JH QH")
    )


claim("house.rules.runs", "rules.runs.higher")(lambda rules, text: has_runs(rules))


def effects(rules, cards):
    hand = position(f"{cards} 3C 3D 3H", "3S", "4S", "5S", rules=" ".join(rules.names))
    [play] = [play for play in hand.plays() if play.cards == tuple(cards.split())]
    names = ("clears", "reverses", "skips", "gives", "discards")
    return {name for name in names if getattr(play, name)}


@claim("house.rules.quiet_runs")
def _(rules, text):
    return has_runs(rules) and not effects(rules, "5D 6D 7D 8D 9D TD JD")


@claim("rules.runs.effects")
def _(rules, text):
    runs = {"5D": "4D 5D 6D", "JD": "JD QD KD", "7D": "5D 6D 7D", "8D": "8D 9D TD"}
    runs |= {"TD": "9D TD JD", cards("9", 4): "JD QD KD AD 2D"}
    but_a_clearing = ((effects(rules, alone) - {"clears"}, run) for alone, run in runs.items())
    clear_alike = ("clears" in effects(rules, "8D")) == ("clears" in effects(rules, runs["8D"]))
    return clear_alike and all(alone <= effects(rules, run) for alone, run in but_a_clearing)


@claim("rules.runs.set")
def _(rules, text):
    return not follows(rules, "4S 5S 6S", cards("K", 3))


@claim("house.rules.suit_lock")
def _(rules, text):
    hand, _ = after(table(rules, "4H", "6H KS", "9H 9S"), "4H", "6H")
    freed, _ = after(hand, "pass", "pass", "pass")
    is_locked = reason(hand.play, ["9S"]) == "locked" and reason(hand.play, ["9H"]) is None
    return is_locked and reason(freed.play, ["KS"]) is None


# Cards that do things


@claim("house.rules.jack_back")
def _(rules, text):
    hand, _ = played(rules, "JC", "9D")
    return hand.reversed and not after(hand, *["pass"] * 3)[0].reversed


@claim("house.rules.fives_skip")
def _(rules, text):
    return [played(rules, cards("5", count))[0].turn for count in (1, 2)] == [2, 3]


def parts_with(rank, to):
    def check(rules, text):
        hand, _ = after(table(rules, f"{cards(rank, 2)} KC AC"), cards(rank, 2))
        given = hand.give(0, ["KC", "AC"])
        is_public = "KC" in (given.history()[len(hand.events)].cards or ())
        holders = [seat for seat, held in enumerate(given.held) if "KC" in held]
        return hand.ask(0).count == 2 and holders == to and is_public == (not to)

    return check


claim("house.rules.sevens_pass")(parts_with("7", to=[1]))
claim("house.rules.tens_discard")(parts_with("T", to=[]))


# Clearing


@claim("rules.twos.clear", "house.rules.twos_clear")
def _(rules, text):
    return clears(rules, "KC", "2C")


@claim("house.rules.eights_clear")
def _(rules, text):
    return clears(rules, "4C", "8C") and not follows(rules, "9C", "8C")


@claim("house.rules.completion")
def _(rules, text):
    hand, _ = after(table(rules, "9C", "", "9D 9H 9S"), "9C")
    completed = hand.complete(2, ["9D", "9H", "9S"])
    return (
        four_clears(rules, text) and hand.turn == 1 and (completed.turn, completed.pile) == (2, ())
    )


@claim("house.rules.four_clears")
def four_clears(rules, text):
    in_two = played(rules, "9C 9D", "9H 9S")
    return clears(rules, cards("9", 4)) and (in_two is None or clears(rules, "9C 9D", "9H 9S"))


@claim("card.specials.leads")
def _(rules, text):
    leads = [cards(rank, count) for rank in "3892" for count in (1, 4)]
    clearing = [lead for lead in leads if brings(Cleared, played(rules, lead))]
    return clearing and all(clears(rules, lead) for lead in clearing)


@claim("rules.order.joker")
def _(rules, text):
    beat_a_two = [card for card in pack(rules) if card[0] != "2" and follows(rules, "2H", card)]
    return {card[0] for card in beat_a_two} == {JOKER}


@claim("house.rules.plain_jokers")
def plain_jokers(rules, text):
    counted = follows(rules, "2H", "X1") and not follows(rules, "4C 4D", "X1")
    return counted and not clears(rules, "4C", "X1")


@claim("house.rules.spade_three", "house.calls.spade_three")
def _(rules, text):
    only_it = not follows(rules, "X1", "3C") and not follows(rules, "X1 X2", "3S")
    return plain_jokers(rules, text) and clears(rules, "X1", "3S") and only_it


@claim("rules.jokers.top")
def _(rules, text):
    return not any(follows(rules, "X1", card) for card in pack(rules) if card != "X1")


@claim("rules.jokers.best", "card.specials.joker")
def _(rules, text):
    tops = [cards(rank, count) for rank in "4KA2" for count in (1, 2, 3)]
    standing = [top for top in tops if played(rules, top)[0].pile]
    return "X1" in pack(rules) and all(clears(rules, top, "X1") for top in standing)


@claim("rules.jokers.alone", "card.specials.alone")
def _(rules, text):
    return not played(rules, "QC X1") and not played(rules, "X1 X2")


@claim("rules.jokers.wild", "rules.jokers.standsIn", "house.rules.wild_jokers")
def _(rules, text):
    return (
        follows(rules, "6C 6D", "QC X1")
        and not follows(rules, "KC KD", "QC X1")
        and not clears(rules, "QC X1")
        and played(rules, "QC QD X1 X2")
    )


@claim("rules.jokers.limit")
def _(rules, text):
    return played(rules, cards("Q", 3) + " X1") and not played(rules, cards("Q", 4) + " X1")


# Going out


@claim("rules.aim.first", "rules.aim.last", "rules.places", "card.out.places")
def _(rules, text):
    ladder = ["president", "vice_president", "neutral", "vice_loser", "loser"]
    of_five = [hand for hand in ends(rules) if len(hand.order) == 5]
    return all([hand.view().titles[seat] for seat in hand.order] == ladder for hand in of_five)


@claim("rules.titles.three", "card.out.three")
def _(rules, text):
    return titles_for((2, 0, 1))[0] == "neutral"


@claim("rules.titles.out", "card.out.end", "legend.badges.out")
def _(rules, text):
    finishes = [(hand, e) for hand in ends(rules) for e in hand.events if isinstance(e, Finished)]
    placed = all(hand.order[event.place - 1] == event.seat for hand, event in finishes)
    return placed and all(sum(map(bool, hand.held)) == 1 for hand in ends(rules))


def demotions(rules):
    return [outcome for last in ("4C", "2C") if brings(Demoted, outcome := out_on(rules, last))]


@claim("rules.aim.demoted", "card.out.demoted", "legend.badges.demoted")
def _(rules, text):
    fallen = [
        (hand, e) for hand, events in demotions(rules) for e in events if isinstance(e, Demoted)
    ]
    return fallen and all(event.place == 4 and not hand.held[event.seat] for hand, event in fallen)


@claim("rules.notes.out")
def _(rules, text):
    return all(out_on(rules, card)[0].order == (0,) for card in pack(rules)[::4])


def demoting(rules):
    return {card for card in pack(rules) if 0 in out_on(rules, card)[0].demoted}


@claim("house.rules.clean_finish")
def _(rules, text):
    return demoting(rules) == {card for card in pack(rules) if card[0] in "2X"}


@claim("house.rules.strict_finish")
def _(rules, text):
    with_powers = ("2", JOKER, *["8"] * rules.eights_clear, *["3S"] * rules.spade_three)
    return demoting(rules) == {card for card in pack(rules) if card.startswith(with_powers)}


@claim("house.rules.president_falls")
def _(rules, text):
    return out_on(rules, "4C")[0].demoted == (TITLED.index("president"),)


@claim("house.rules.seats_by_title")
def _(rules, text):
    return all(hand.titles == titles_for(range(len(hand.titles))) for hand in laters(rules))


# Dealing and leading


@claim("rules.dealing.lot", "card.first.dealer")
def _(rules, text):
    return {deal(3, Random(seed), rules).dealer for seed in range(12)} == {0, 1, 2}


@claim("rules.dealing.first", "card.first.leader")
def _(rules, text):
    return all(hand.turn == (hand.dealer + 1) % len(hand.held) for hand in firsts(rules))


def holder_leads(card, only_threes=False):
    return lambda rules, text: all(
        card in hand.held[hand.turn] and ({p.rank for p in hand.plays()} == {"3"}) == only_threes
        for hand in firsts(rules)
    )


claim("house.rules.three_leads")(holder_leads("3C"))
claim("house.rules.three_opens")(holder_leads("3C", only_threes=True))
claim("house.rules.diamond_leads")(holder_leads("3D"))
claim("house.rules.queen_leads")(holder_leads("QH"))


@claim("rules.dealing.chores", "card.next.dealer")
def _(rules, text):
    later = [hand for hand in ends(rules) if hand.number > 1]
    sweeps = [(hand, e) for hand in later for e in hand.events if isinstance(e, Cleared)]
    return all(hand.titles.index("loser") == hand.dealer == e.by for hand, e in sweeps)


def leads(title, to_the_left=0):
    return lambda rules, text: all(
        hand.titles[hand.turn - to_the_left] == title for hand in laters(rules)
    )


claim("rules.dealing.leader", "card.next.leader")(leads("president", 1))
claim("house.rules.loser_leads")(leads("loser"))
claim("house.rules.president_leads")(leads("president"))


# The exchange


@claim("rules.exchange.when")
def _(rules, text):
    return all(bool(gifts(hand, "loser")) == (hand.number > 1) for hand in ends(rules))


def gives(hand, giver, count, end):
    """`giver` hands over so many cards, from this end of what it then holds."""
    [gift] = gifts(hand, giver)
    later = hand.events[hand.events.index(gift) :]
    got = {card for e in later if isinstance(e, Gave) and e.to == gift.seat for card in e.cards}
    held = in_order({*hand.held[gift.seat]} - got | {*gift.cards})
    return gift.cards == (held[-count:] if end == "best" else held[:count])


@claim("rules.exchange.up", "card.exchange.up", "house.stakes.president", "house.stakes.loser")
def _(rules, text):
    return all(gives(hand, "loser", number_in(text), "best") for hand in laters(rules))


@claim("rules.exchange.vices", "card.exchange.vices")
@claim("house.stakes.vice_president", "house.stakes.vice_loser")
def _(rules, text):
    large = [hand for hand in laters(rules) if len(hand.held) > 3]
    return all(
        gifts(hand, "vice_president") and gives(hand, "vice_loser", 1, "best") for hand in large
    )


@claim("rules.exchange.down", "card.exchange.down", "legend.buttons.give", "legend.badges.choosing")
def _(rules, text):
    # Those hands were given back at random.
    sizes = [
        (len(gifts(h, "loser")[0].cards), len(gifts(h, "president")[0].cards))
        for h in laters(rules)
    ]
    asked = all(dealt.debts for dealt, *_ in evenings(rules) if dealt.number > 1)
    return asked and all(up == down for up, down in sizes)


@claim("rules.exchange.lowest", "house.rules.lowest_back")
def _(rules, text):
    return all(
        gives(hand, "president", gifts(hand, "loser")[0].count, "lowest") for hand in laters(rules)
    )


@claim("rules.exchange.nobodyElse", "house.rules.light_exchange")
def _(rules, text):
    swaps = [[e.count for e in hand.events if isinstance(e, Gave)] for hand in laters(rules)]
    return all(counts == [1, 1] for counts in swaps)


@claim("house.stakes.neutral")
def _(rules, text):
    return not any(gifts(hand, "neutral") for hand in laters(rules))


@claim("rules.notes.secret", "card.exchange.secret", "legend.cards.swap")
def _(rules, text):
    return all(
        (event.cards is not None) == (seat in (event.seat, event.to))
        for hand in laters(rules)
        for seat in range(len(hand.held))
        for event in hand.history(seat)
        if isinstance(event, Gave)
    )
