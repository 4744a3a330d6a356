"""The hands as they were really played, kept apart from the server, to check its memory against."""

from itertools import groupby, pairwise, takewhile
from types import SimpleNamespace

from president_protocol import messages as m
from president_rules import replay, titles_for
from president_server.limits import HALL_EVENINGS

# None of these is for doing badly. An award of any other kind must be looked at before it passes.
KIND = {"comeback", "reign", "president", "revolutions", "steady", "climbs", "big_set", "jokers"}
KIND |= {"piles", "hands", "newcomer"}
LADDER = ["president", "vice_president", "neutral", "vice_loser", "loser"]


class Chronicle:
    """A player is a person's row, which is a number, or a bot's name."""

    def __init__(self):
        self.seq = 0
        self.first_hand = 1
        self.present = None
        self.finished = []

    def note(self, game, names, places, players):
        """Follow one move or take-back. The last three say, by seat, who is there now."""
        hand, self.seq = game.hand, game.seq
        if not game.moves:
            self.present = SimpleNamespace(names=tuple(names), places=places, hands=None, by=[])
            self.present.seq = game.seq
        was = self.present
        was.by = [*was.by, *[players] * len(hand.events)][: len(hand.events)]
        if hand.phase == "play" and not was.hands:
            was.hands = hand.held
        if hand.phase == "over":
            was.end, was.first_hand, was.players = hand, self.first_hand, list(players)
            for event, by in zip(hand.events, was.by, strict=True):
                if isinstance(event, m.Finished | m.Demoted):
                    was.players[event.seat] = by[event.seat]
            was.ranking = [was.players[seat] for seat in hand.order]
            self.finished.append(was)

    def begin_evening(self, seq):
        self.seq, self.first_hand = seq, len(self.finished) + 1

    def check_hall(self, evenings, names):
        past = [was for was in self.finished if was.first_hand < self.first_hand]
        played = [list(hands) for _, hands in groupby(past, lambda was: was.first_hand)]
        assert len(evenings) == min(len(played), HALL_EVENINGS), "an evening is missing"
        for shown, hands in zip(evenings, played[::-1], strict=False):
            wins = [was.ranking[0] for was in hands]
            president = max(wins[::-1], key=wins.count)
            assert shown.players[0].name == names.get(president, president), "a wrong President"
            for name, award in ((p.name, p.award) for p in shown.players if not p.bot):
                candidates = {p for was in hands for p in was.players if names.get(p) == name}
                counts = [count(award.kind, player, hands) for player in candidates]
                assert award.count in counts, "an award is not true"

    def check_record(self, record, place):
        assert record.hand_no <= len(self.finished), "a card of the present hand leaked"
        was = self.finished[record.hand_no - 1]
        assert (record.names, record.hands) == (was.names, was.hands), "a replay differs"
        assert (record.rules, record.titles) == (was.end.rules.names, was.end.titles)
        seat = was.places.index(place) if place is not None and place in was.places else None
        for at, (shown, event) in enumerate(zip(record.events, was.end.events, strict=True)):
            if (
                isinstance(event, m.Gave)
                and not event.reason
                and seat not in (event.seat, event.to)
            ):
                assert shown.cards is None, "a card leaked"
            else:
                assert shown == event, "a replay differs"
            bots = {each.seat: each.bot for each in record.handovers if each.at <= at}
            assert was.by[at] == [bots.get(*each) for each in enumerate(was.by[0])], "a wrong mover"
        assert replay(record)[-1].order == was.end.order

    def check_results(self, results, me, names):
        """`names` has each row's latest name."""
        rows = {} if me is None else {me: results.you}
        for shown, was in zip(results.hands, self.finished, strict=True):
            assert (shown.names, shown.order) == (was.names, was.end.order), "the grid differs"
            for row, player in zip(shown.players, was.players, strict=True):
                assert rows.setdefault(player, row) == row, "one player has two rows"
            so_far = self.finished[was.first_hand - 1 : shown.hand_no]
            assert is_true(shown.headline, [hand.ranking for hand in so_far]), "a false headline"
        assert len(set(rows.values())) == len(rows), "two players share a row"
        assert all(results.players[row].name == names.get(p, p) for p, row in rows.items()), (
            "a wrong name"
        )

        tonight = self.finished[self.first_hand - 1 :]
        assert results.first_hand == self.first_hand
        wins = [was.ranking[0] for was in tonight]
        assert results.president == (rows[max(wins[::-1], key=wins.count)] if wins else None)
        for player, row in rows.items():
            has_played = any(player in was.players for was in tonight)
            if has_played or player == me:
                award = results.players[row].award
                assert award, "someone has no award"
                assert award.kind in KIND
                assert award.count == count(award.kind, player, tonight), "an award is not true"
                assert award.count or not has_played


def is_true(headline, rankings):
    """Of the President of the last of these hands."""
    *before, president = presidents = [ranking[0] for ranking in rankings]

    def run(winners):
        return len(list(takewhile(lambda each: each == winners[-1], winners[::-1])))

    return {
        "first": not before,
        "comeback": before and rankings[-2][-1] == president,
        "reign": run(presidents) == headline.count > 1,
        "toppled": before and before[-1] != president and run(before) == headline.count,
        "again": presidents.count(president) == headline.count > 1,
        "debut": president not in before,
        "everyone": set(rankings[-1]) <= set(presidents),
    }[headline.kind]


def count(kind, player, hands):
    """What an award's count must be."""
    own = {was.end.number: was for was in hands if player in was.players}
    title = {n: titles_for(was.end.order)[was.players.index(player)] for n, was in own.items()}
    ahead = {n: was.ranking.index(player) for n, was in own.items()}
    behind = {n: was.ranking[::-1].index(player) for n, was in own.items()}
    steps = [(a, b) for a, b in pairwise(title) if b == a + 1]
    deeds = [
        event
        for was in hands
        for event, by in zip(was.end.events, was.by, strict=True)
        if isinstance(event, m.Played | m.Revolution | m.Cleared)
        if by[event.winner if isinstance(event, m.Cleared) else event.seat] == player
    ]
    plays = [event.cards for event in deeds if isinstance(event, m.Played)]
    marks = "".join(
        "P" if title.get(n) == "president" else " " for n in range(max(title, default=0) + 1)
    )
    return {
        "comeback": sum((title[a], title[b]) == ("loser", "president") for a, b in steps),
        "reign": max(map(len, marks.split()), default=0),
        "president": marks.count("P"),
        "revolutions": sum(type(e) is m.Revolution and e.reason == "revolution" for e in deeds),
        "steady": len(own) if "loser" not in title.values() else None,
        "climbs": sum(
            LADDER.index(title[b]) < LADDER.index(title[a])
            for a, b in steps
            if ahead[b] < ahead[a] and behind[b] > behind[a]
        ),
        "big_set": max(map(len, plays), default=0),
        "jokers": sum(card in ("X1", "X2") for cards in plays for card in cards),
        "piles": sum(isinstance(event, m.Cleared) for event in deeds),
        "hands": len(own),
        "newcomer": len(own),
    }[kind]
