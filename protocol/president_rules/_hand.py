"""One hand, hidden cards included. Every change to it is made here."""

from collections.abc import Sequence
from random import Random
from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from president_protocol.cards import JOKER, PACK, Card, in_order
from president_protocol.messages import (
    MAX_SEATS,
    MIN_SEATS,
    Ask,
    Call,
    Cards,
    Cleared,
    DealAsk,
    Dealt,
    Demoted,
    Ended,
    Event,
    Events,
    Finished,
    Gave,
    Give,
    GiveAsk,
    Move,
    Offer,
    Option,
    Pass,
    Passed,
    Phase,
    PileEntry,
    Play,
    PlayAsk,
    Played,
    Revolution,
    Skipped,
    Title,
    Update,
    View,
)

from . import _plays as plays
from ._exchange import Debt, deal_calls, exchanges, first_leader, next_seats, titles_for
from ._house import USUAL, Rules
from ._offers import Choice, Situation, choice_for, run_on
from ._plays import IllegalMove

T = TypeVar("T")


# A Struct rather than an attrs class, since each move copies it, and a Struct is copied in C.
class Hand(Struct, frozen=True):
    """Where a hand stands. A move returns the next one, or raises `IllegalMove`."""

    number: int
    dealer: int
    titles: tuple[Title | None, ...]
    """Those that the hand began with. All are None in a first hand."""
    held: tuple[Cards, ...]
    passed: tuple[bool, ...]
    phase: Phase
    turn: int | None = None
    debts: tuple[Debt, ...] = ()
    """What is still to be handed down."""
    pile: tuple[PileEntry, ...] = ()
    order: tuple[int, ...] = ()
    """The seats that have gone out, or the whole ranking once the hand is over."""
    rules: Rules = USUAL
    reversed: bool = False
    demoted: tuple[int, ...] = ()
    """From last place upwards."""
    aside: Cards = ()
    """A fallen President's cards."""
    events: Events = ()
    """All that has happened, secrets included."""

    @classmethod
    def from_deck(
        cls,
        deck: Sequence[Card],
        dealer: int,
        titles: Sequence[Title | None],
        rules: Rules = USUAL,
        number: int = 1,
    ) -> Self:
        """Deal `deck` from the dealer's left, and send the losers' best cards up.

        Jokers that the rules leave out of the pack are passed over.
        """
        seats, pack = len(titles), plays.pack(rules)
        if len(pack) < len(PACK):
            deck = [card for card in deck if card in pack or card not in PACK]
        if not MIN_SEATS <= seats <= MAX_SEATS or len(deck) != len(pack) or set(deck) != set(pack):
            raise ValueError(f"A deal is the whole pack, to {MIN_SEATS} to {MAX_SEATS} seats.")
        held = tuple(in_order(deck[(seat - dealer - 1) % seats :: seats]) for seat in range(seats))
        hand = cls(
            number,
            dealer,
            tuple(titles),
            held,
            (False,) * seats,
            "exchange",
            debts=exchanges(titles, rules),
            rules=rules,
            events=(Dealt(number, dealer, deal_calls(titles, rules)),),
        )
        for debt in hand.debts:
            hand = hand._hand_over(debt.to, debt.seat, held[debt.to][-debt.count :], up=True)
        if not (rules.lowest_back and hand.debts):
            return hand._start_if_settled()
        for debt in hand.debts:
            hand = hand.give(debt.seat, hand.held[debt.seat][: debt.count])
        return hand

    # Where it stands

    @property
    def asked(self) -> tuple[int, ...]:
        """The seats that are to move. Once the hand is over, that is the Loser, to deal."""
        if self.turn is not None:
            return (self.turn,)
        return tuple([debt.seat for debt in self.debts]) or self.order[-1:]

    @property
    def top(self) -> Option | None:
        """The play to beat."""
        if not self.pile:
            return None
        cards = self.pile[-1].cards
        return Option(cards[0][0], len(cards))

    def plays(self) -> tuple[Option, ...]:
        """The plays, with no wild joker, of the seat whose turn it is, weakest first."""
        return () if self.turn is None else self._choice(self.turn)[0]

    def offers(self) -> tuple[Offer, ...]:
        """All of its legal plays, each with what it would set off."""
        return () if self.turn is None else self._play_ask(self.turn, 0).offers

    # What a seat sees. It is built from named fields, never by taking secrets out of the whole,
    # so a new secret stays hidden until someone writes it down here.

    def view(self, seat: int | None = None, ask_id: int = 0) -> View:
        """All that `seat`, or a spectator, may see now. Its ask, if it has one, gets `ask_id`."""
        rules, more_rules = self.rules.in_a_view
        return View(
            phase=self.phase,
            hand_no=self.number,
            seat=seat,
            hand=() if seat is None else self.held[seat],
            pile=self.pile,
            counts=tuple(map(len, self.held)),
            passed=self.passed,
            order=self.order,
            titles=titles_for(self.order) if self.phase == "over" else self.titles,
            dealer=self.dealer,
            turn=self.turn,
            ask=None if seat is None else self.ask(seat, ask_id),
            asked=self.asked,
            rules=rules,
            reversed=self.reversed,
            ranks=plays.ranks(self.reversed),
            more_rules=more_rules,
        )

    def ask(self, seat: int, ask_id: int = 0) -> Ask | None:
        """What `seat` is asked for, if anything."""
        if seat != self.turn:
            if seat not in self.asked:
                return None
            return GiveAsk(ask_id, self._debt(seat).count) if self.debts else DealAsk(ask_id)
        return self._play_ask(seat, ask_id)

    def history(self, seat: int | None = None, since: int = 0) -> Events:
        """The events from index `since` on. Only its own two seats see an exchange's cards."""
        return tuple(
            [
                replace(event, cards=None)
                if type(event) is Gave and seat not in (event.seat, event.to)
                else event
                for event in self.events[since:]
            ]
        )

    def update(self, seat: int, ask_id: int = 0, seq: int = 0) -> Update:
        """What a bot in `seat` is given: pass it to `president_protocol.player.answer`."""
        return Update(seq, (), self.view(seat, ask_id), self.history(seat))

    # Moves

    def apply(self, seat: int, move: Move) -> Self:
        """Make a move as the wire spells it. Its `ask` is not looked at."""
        if isinstance(move, Give):
            return self.give(seat, move.cards)
        if seat != self.turn or not isinstance(move, (Play, Pass)):
            raise IllegalMove("wrong_kind", "That is not the move that you are asked for.")
        return self.play(move.cards if isinstance(move, Play) else None)

    def give(self, seat: int, cards: Sequence[Card]) -> Self:
        """Hand down the cards that `seat` owes."""
        debt = self._debt(seat)
        if len(cards) != debt.count:
            wanted = "one card" if debt.count == 1 else "two cards"
            raise IllegalMove("wrong_count", f"Give back exactly {wanted}.", count=debt.count)
        hand = replace(self, debts=tuple(other for other in self.debts if other is not debt))
        return hand._hand_over(seat, debt.to, cards)._start_if_settled()

    def play(self, choice: Option | Sequence[Card] | None) -> Self:
        """Have the seat whose turn it is play an option, or these very cards. None is a pass."""
        seat = self.turn
        if seat is None:
            raise IllegalMove("wrong_kind", "It is nobody's turn to play.")
        if choice is None:
            return self._pass(seat)
        cards = self._cards_for(seat, choice) if isinstance(choice, Option) else choice
        if not cards:
            raise IllegalMove("no_cards", "Choose at least one card to play.")
        left = _without(self.held[seat], cards)
        cards = in_order(cards)
        play = plays.play_of(cards, self.rules)
        if fault := plays.fault(play, self.top, self.rules, self.reversed, self._is_opening()):
            raise fault
        return self._put_down(seat, play, cards, left)

    def _put_down(self, seat: int, play: Option, cards: Cards, left: Cards) -> Self:
        top, rules = self.top, self.rules
        back_in = _true_at(self.passed) if rules.open_pass else ()
        played = Played(seat, cards, plays.calls(play, top, rules, self.reversed), back_in)
        hand = replace(
            self,
            held=_with(self.held, seat, left),
            pile=(*self.pile, PileEntry(seat, cards)),
            passed=(False,) * len(self.held) if back_in else self.passed,
            events=(*self.events, played),
        )
        # From here on `self` still has the order in force before the play, which judges it.
        if plays.reverses(play, rules):
            turned = not self.reversed
            hand = hand._after(Revolution(seat, turned, ranks=plays.ranks(turned)), reversed=turned)
        if not left:
            unclean = plays.demotes(play, rules, self.reversed)
            hand = hand._demote(seat, "clean_finish") if unclean else hand._finish(seat)
            if len(hand._holders()) == 1:
                return hand._end()
        if reason := plays.clearing(play, self.pile, rules, self.reversed):
            return hand._clear(None if reason == "joker" else reason)
        hand = hand._move_on(seat, skip=plays.skips(play, top, rules))
        if not hand.pile:
            return hand
        # These two matter only while the pile stands, and a skip already tells of a match.
        if top and top.rank == play.rank and type(hand.events[-1]) is not Skipped:
            hand = hand._calling(len(self.events), Call("match"))
        return hand._calling(len(self.events), Call("open_pass")) if back_in else hand

    # What a seat is offered

    def _choice(self, seat: int) -> Choice:
        rules = self.rules
        can_skip = rules.match_skips and any(
            other != seat and (rules.open_pass or not self.passed[other])
            for other in self._holders()
        )
        run = run_on(self.pile) if rules.four_clears else 0
        situation = Situation(rules, self.reversed, self.top, run, can_skip, self._is_opening())
        return choice_for(self.held[seat], situation)

    def _is_opening(self) -> bool:
        return len(self.events) == 1 and not any(self.titles)

    def _play_ask(self, seat: int, ask_id: int) -> PlayAsk:
        options, offers, barred = self._choice(seat)
        demoting: tuple[Option, ...] = ()
        if len(self.held[seat]) <= plays.MOST_AT_ONCE:
            offers = tuple([self._going_out(seat, offer) for offer in offers])
            demoting = tuple(
                [Option(o.rank, o.count) for o in offers if o.demotes and not o.jokers]
            )
        can_match = bool(self.pile) and plays.can_match(self.rules)
        return PlayAsk(ask_id, options, bool(self.pile), demoting, offers, barred, can_match)

    def _going_out(self, seat: int, offer: Offer) -> Offer:
        """What a seat's last play does depends on who else is left, so it is made and watched."""
        if offer.count < len(self.held[seat]):
            return offer
        caused = self.play(offer).events[len(self.events) :]
        kinds = {type(event) for event in caused}
        falls = (e.reason for e in caused if type(e) is Demoted and e.seat == seat)
        return replace(
            offer,
            clears=offer.clears if Cleared in kinds else None,
            skips=offer.skips if Skipped in kinds else None,
            demotes=next(falls, None),
        )

    # The steps of a move

    def _after(self, event: Event, **changes: object) -> Self:
        return replace(self, events=(*self.events, event), **changes)

    def _calling(self, at: int, call: Call) -> Self:
        """Have the event at this index name one more rule."""
        event = self.events[at]
        assert isinstance(event, Dealt | Gave | Played)
        called = replace(event, calls=(*event.calls, call))
        return replace(self, events=_with(self.events, at, called))

    def _holders(self, first: int = 0) -> list[int]:
        """The seats that hold cards, clockwise from `first`."""
        return [seat for seat in (*range(first, len(self.held)), *range(first)) if self.held[seat]]

    def _debt(self, seat: int) -> Debt:
        for debt in self.debts:
            if debt.seat == seat:
                return debt
        raise IllegalMove("wrong_kind", "You have no cards to give back now.")

    def _cards_for(self, seat: int, option: Option) -> list[Card]:
        wild, cards = plays.wild_in(option), []
        for rank, count in ((option.rank, option.count - wild), (JOKER, wild)):
            held = [card for card in self.held[seat] if card[0] == rank]
            if len(held) < count:
                raise IllegalMove("not_held", "Choose from the cards in your hand.")
            cards += held[: max(count, 0)]
        return cards

    def _hand_over(self, giver: int, taker: int, cards: Sequence[Card], up: bool = False) -> Self:
        held = _with(self.held, giver, _without(self.held[giver], cards))
        held = _with(held, taker, in_order((*held[taker], *cards)))
        return self._after(Gave(giver, taker, len(cards), in_order(cards), up), held=held)

    def _start_if_settled(self) -> Self:
        if self.debts:
            return self
        leader, call = first_leader(self.held, self.dealer, self.titles, self.rules)
        hand = replace(self, phase="play", turn=leader)
        return hand._calling(len(self.events) - 1, call) if call else hand

    def _pass(self, seat: int) -> Self:
        if not self.pile:
            raise IllegalMove("must_lead", "You lead, so you cannot pass. Play any rank.")
        return self._after(Passed(seat), passed=_with(self.passed, seat, True))._move_on(seat)

    def _finish(self, seat: int) -> Self:
        hand = self._after(Finished(seat, len(self.order) + 1), order=(*self.order, seat))
        if self.rules.president_falls and not self.order and "president" in self.titles:
            president = self.titles.index("president")
            if self.held[president] and len(self._holders()) > 1:
                return hand._demote(president, "president_falls")
        return hand

    def _demote(self, seat: int, reason: str) -> Self:
        return self._after(
            Demoted(seat, len(self.held) - len(self.demoted), reason),
            demoted=(*self.demoted, seat),
            held=_with(self.held, seat, ()),
            aside=self.aside + self.held[seat],
        )

    def _move_on(self, mover: int, *, skip: bool = False) -> Self:
        """Give the turn to the next seat that is in, unless it would reach the top play's."""
        hand, seat, winner = self, mover, self.pile[-1].seat
        while (seat := (seat + 1) % len(self.held)) != winner:
            if self.held[seat] and not self.passed[seat]:
                if not skip:
                    return replace(hand, turn=seat)
                hand, skip = hand._after(Skipped(seat)), False
        return hand._clear()

    def _clear(self, reason: str | None = None) -> Self:
        winner = self.pile[-1].seat
        return self._after(
            Cleared(winner, self.dealer, reason),
            pile=(),
            passed=(False,) * len(self.held),
            turn=self._holders(winner)[0],
        )

    def _end(self) -> Self:
        order = (*self.order, *self._holders(), *self.demoted[::-1])
        return self._after(Ended(order), phase="over", turn=None, order=order)


def draw(titles: Sequence[Title | None], random: Random) -> tuple[Cards, int]:
    """Return a shuffled deck and its dealer, who is the Loser or else is drawn by lot."""
    dealer = titles.index("loser") if "loser" in titles else random.randrange(len(titles))
    return tuple(random.sample(PACK, len(PACK))), dealer


def deal(after: Hand | int, random: Random, rules: Rules | None = None) -> Hand:
    """Deal a first hand to so many seats, or the hand that follows a finished one.

    That keeps its rules, unless others are given. `next_seats` says who then sits where.
    """
    if isinstance(after, int):
        untitled = (None,) * after
        return Hand.from_deck(*draw(untitled, random), untitled, rules or USUAL)
    if after.phase != "over":
        raise IllegalMove("wrong_kind", "This hand is not over yet.")
    rules, won = rules or after.rules, titles_for(after.order)
    titles = tuple(won[seat] for seat in next_seats(after.order, rules))
    return Hand.from_deck(*draw(titles, random), titles, rules, after.number + 1)


def _with(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])


def _true_at(flags: Sequence[bool]) -> tuple[int, ...]:
    return tuple([seat for seat, flag in enumerate(flags) if flag])


def _without(held: Cards, cards: Sequence[Card]) -> Cards:
    """Return what is left of `held`, which must contain each of `cards`."""
    taken = set(cards)
    if len(taken) != len(cards):
        raise IllegalMove("repeated_card", "Each card can be used only once.")
    left = tuple([card for card in held if card not in taken])
    if len(left) + len(taken) != len(held):
        raise IllegalMove("not_held", "Choose from the cards in your hand.")
    return left
