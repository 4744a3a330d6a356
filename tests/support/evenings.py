"""Scenes with an evening behind them. Its last hand is played by the real engine."""

from itertools import chain, cycle
from random import Random

import msgspec

from president_rules import deal, positions, record, titles_for
from president_server.table.headlines import headlines
from tests.support import scenes

AWARDS = ["comeback", "reign", "steady", "climbs", "big_set", "jokers", "piles", "hands"]
LONGEST_BENCH = [f"{'M' * 18} {number}" for number in range(1, 9)]


def results(names, orders, you=None, first_hand=1, bench=()):
    """The answer to `recall`, after hands that these seats finished in these orders.

    The bench played the first of them.
    """
    seats = list(range(len(names)))
    told = headlines(orders, whole=True)
    hands = [
        {"hand_no": number, "names": names, "order": order, "rules": []}
        | {"titles": titles_for(order), "players": seats, "headline": msgspec.to_builtins(headline)}
        | {"first_hand": first_hand if number >= first_hand else 1}
        for number, (order, headline) in enumerate(zip(orders, told, strict=True), 1)
    ]
    if bench:
        hands[0]["players"] = [len(names) + seat for seat in seats]
    kinds = chain(["president"], cycle(AWARDS))
    players = [
        {"name": name, "bot": False, "award": {"kind": next(kinds), "count": 3}, "key": f"p{key}"}
        for key, name in enumerate([*names, *bench])
    ]
    answer = {"hands": hands, "players": players, "you": you, "president": 0}
    return answer | {"first_hand": first_hand}


def played_hand(seats, seed=0, rules=None):
    """A second hand, so that it has an exchange, played to its end at random."""
    random = Random(seed)
    hand = deal(seats, random, rules)
    while hand.phase != "over" or hand.number < 2:
        if hand.phase == "over":
            hand = deal(hand, random)
        elif hand.debts:
            debt = hand.debts[0]
            hand = hand.give(debt.seat, hand.held[debt.seat][: debt.count])
        else:
            plays = hand.plays()
            fours = [play for play in plays if play.count == 4]
            hand = hand.play(random.choice(fours or plays[:4]) if plays else None)
    return hand


def after(hands, names, seat=0, bench=(), **roster):
    """The titles after this many hands, as the host sees them or, with no seat, the TV."""
    random, seats = Random(hands), len(names)
    orders = [random.sample(range(seats), seats) for _ in range(hands - 1)]
    scene = scenes.over(names, hand_no=hands, seat=seat, ask=None)
    scene.results = results(names, [*orders, scene.view["order"]], seat, bench=bench)
    kept = record(played_hand(seats), names, seat)
    scene.record = msgspec.to_builtins(msgspec.structs.replace(kept, positions=positions(kept)))
    del scene.record["type"]
    if bench:
        roster |= {"joining": bench, "coming_in": bench[:-1], "sitting_out": names[1:]}
    return scenes.with_roster(scene, **roster)


def finale(hands, names, seat=0, bench=()):
    scene = after(hands, names, seat, bench, finale=True, last_hand=hands)
    scene.view["asked"] = []
    return scene


FULLEST = {
    "two hands at three seats": lambda: after(2, scenes.NAMES[:3]),
    "sixteen people at eight seats": lambda: after(60, scenes.LONGEST_NAMES, 1, LONGEST_BENCH),
    "sixteen people watched": lambda: after(60, scenes.LONGEST_NAMES, None, LONGEST_BENCH),
    "twelve seats": lambda: after(3, scenes.PARTY),
    "twelve watched": lambda: after(3, scenes.PARTY, None),
    "a finale for twelve": lambda: finale(3, scenes.PARTY),
    "a finale for three": lambda: finale(60, scenes.LONGEST_NAMES[:3]),
    "a finale for sixteen": lambda: finale(60, scenes.LONGEST_NAMES, 0, LONGEST_BENCH),
}
