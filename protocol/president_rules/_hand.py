"""One hand, hidden cards included. Every change to it is made here."""

from collections.abc import Sequence
from typing import Final, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from president_protocol.cards import Card, in_order
from president_protocol.messages import (
    MAX_SEATS,
    MIN_SEATS,
    ONE_PACK_SEATS,
    Ask,
    Call,
    Cards,
    Cleared,
    DealAsk,
    Dealt,
    Demoted,
    Discarded,
    Ended,
    Event,
    Events,
    Finished,
    Gave,
    Give,
    GiveAsk,
    Move,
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

from . import _effects as effects
from ._exchange import Debt, deal_calls, exchanges, first_leader, titles_for
from ._house import USUAL, Rules
from ._listing import alike_and_barred, plays_for
from ._pack import deal_out, pack
from ._plays import FOUR, OPENING, IllegalMove, Situation, as_play, ranks, so_many_cards

T = TypeVar("T")

_PASSED: Final = [(Passed(seat),) for seat in range(MAX_SEATS)]


# A Struct rather than an attrs class, since each move copies it, and a Struct is copied in C.
class Hand(Struct, frozen=True, gc=False):
    """Where a hand stands. A move returns the next one, or raises `IllegalMove`."""

    number: int
    dealer: int
    titles: tuple[Title | None, ...]
    """Those that the hand began with. All are None in a first hand."""
    rules: Rules
    held: tuple[Cards, ...]
    passed: tuple[bool, ...]
    situation: Situation
    events: Events
    """All that has happened, secrets included."""
    phase: Phase = "exchange"
    turn: int | None = None
    debts: tuple[Debt, ...] = ()
    """What is still to be given or discarded."""
    unfinished: Option | None = None
    """The top play, while its other effects wait for those debts."""
    pile: tuple[PileEntry, ...] = ()
    order: tuple[int, ...] = ()
    """The seats that have gone out, or the whole ranking once the hand is over."""
    demoted: tuple[int, ...] = ()
    """From last place upwards."""
    aside: Cards = ()
    """A fallen President's cards."""
    undealt: Cards = ()
    public_from: int = 0
    """The index in `events` after the latest gift, so that `history` need not read the rest."""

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
        held, undealt = deal_out(deck, dealer, len(titles), rules)
        hand = cls._dealt(number, dealer, tuple(titles), rules, held)
        hand = replace(hand, debts=exchanges(titles, rules), undealt=undealt)
        for debt in hand.debts:
            hand = hand._hand_over(debt.to, debt.seat, held[debt.to][-debt.count :], up=True)
        if not (rules.lowest_back and hand.debts):
            return hand._start_if_settled()
        for debt in hand.debts:
            hand = hand.give(debt.seat, hand.held[debt.seat][: debt.count])
        return hand

    @classmethod
    def from_hands(
        cls,
        held: Sequence[Sequence[Card]],
        leader: int,
        rules: Rules = USUAL,
        titles: Sequence[Title | None] | None = None,
    ) -> Self:
        """A hand at its first lead, in which each seat has just these cards."""
        seats, cards = len(held), [card for own in held for card in own]
        titles = tuple(titles or (None,) * seats)
        if not (MIN_SEATS <= seats == len(titles) <= MAX_SEATS and 0 <= leader < seats):
            raise ValueError(f"A hand has {MIN_SEATS} to {MAX_SEATS} seats, one of which leads.")
        if not all(held) or len(set(cards) & set(pack(rules, seats))) != len(cards):
            raise ValueError("Each seat needs cards of the pack, and no card can be held twice.")
        dealer = titles.index("loser") if "loser" in titles else (leader - 1) % seats
        hand = cls._dealt(1 + any(titles), dealer, titles, rules, tuple(map(in_order, held)))
        return hand._led_by(leader)

    @classmethod
    def _dealt(
        cls,
        number: int,
        dealer: int,
        titles: tuple[Title | None, ...],
        rules: Rules,
        held: tuple[Cards, ...],
    ) -> Self:
        situation = Situation(rules.in_force, two_packs=len(held) > ONE_PACK_SEATS)
        events = (Dealt(number, dealer, deal_calls(titles, rules)),)
        return cls(number, dealer, titles, rules, held, (False,) * len(held), situation, events)

    # Where it stands

    @property
    def asked(self) -> tuple[int, ...]:
        """The seats that are to move. Once the hand is over, that is the Loser, to deal."""
        if self.turn is not None:
            return (self.turn,)
        return tuple([debt.seat for debt in self.debts]) or self.order[-1:]

    @property
    def reversed(self) -> bool:
        return self.situation.reversed

    @property
    def top(self) -> Option | None:
        """The play to beat."""
        return as_play(self.pile[-1].cards, self.pile[-1].run, self.reversed) if self.pile else None

    def plays(self) -> tuple[Option, ...]:
        """Every legal play of the seat whose turn it is, weakest first."""
        seat = self.turn
        if seat is None or self.debts:
            return ()
        held = self.held[seat]
        plays, cards = plays_for(held, self.situation), len(held)
        # Most lists need no fitting, and can be shared just as they were cached.
        for play in plays:
            if play.count == cards or play.skips or play.gives or play.discards:
                return tuple([self._fit_effects(seat, play) for play in plays])
        return plays

    @property
    def completers(self) -> tuple[int, ...]:
        """The seats that could complete four out of turn, from the top play's left."""
        if not (self.situation.stacked and self._needed_to_complete()):
            return ()
        rivals = self._rivals(self.pile[-1].seat)
        return tuple([seat for seat in rivals if seat != self.turn and self.can_complete(seat)])

    def can_complete(self, seat: int) -> bool:
        """Whether `seat` holds the cards to complete four now, on its turn or out of it."""
        if not (wanted := self._needed_to_complete()) or seat == self.pile[-1].seat:
            return False
        return sum(card[0] == self.situation.top[0] for card in self.held[seat]) >= wanted

    def is_completion(self, cards: Sequence[Card]) -> bool:
        wanted = self._needed_to_complete()
        return bool(wanted) and [card[0] for card in cards] == [self.situation.top[0]] * wanted

    @property
    def may_be_completed(self) -> bool:
        """Whether someone might complete four, for all that a spectator can tell."""
        if not (wanted := self._needed_to_complete()):
            return False
        shown = (event.cards for event in self.events if isinstance(event, Played | Discarded))
        unseen = set(pack(self.rules, len(self.held))).difference(*shown)
        has_room = any(len(self.held[seat]) >= wanted for seat in self._rivals(self.pile[-1].seat))
        return has_room and sum(card[0] == self.situation.top[0] for card in unseen) >= wanted

    # What a seat sees. It is built from named fields, never by taking secrets out of the whole,
    # so a new secret stays hidden until someone writes it down here.

    def view(self, seat: int | None = None, ask_id: int = 0) -> View:
        """All that `seat`, or a spectator, may see now. Its ask, if it has one, gets `ask_id`."""
        situation = self.situation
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
            rules=self.rules.names,
            reversed=situation.reversed,
            ranks=ranks(situation.reversed),
            turned=situation.turned,
            lock=situation.suits if situation.locked else "",
        )

    def ask(self, seat: int, ask_id: int = 0) -> Ask | None:
        """What `seat` is asked for, if anything."""
        if seat != self.turn and seat not in self.asked:
            return self._chance_to_complete(seat, ask_id) if seat in self.completers else None
        if self.phase == "over":
            return DealAsk(ask_id)
        if self.debts:
            debt = self._debt(seat)
            to = debt.to if debt.rule and debt.to != seat else None
            return GiveAsk(ask_id, debt.count, debt.rule, to)
        situation, plays = self.situation, self.plays()
        alike, barred = alike_and_barred(self.held[seat], plays, situation)
        can_match = situation.rules.match and situation.on_a_set
        return PlayAsk(
            ask_id, plays, bool(self.pile), alike, barred, can_match, situation.must_match
        )

    def history(self, seat: int | None = None, since: int = 0) -> Events:
        """The events from index `since` on. Only its own two seats see a gift's cards."""
        events, public = self.events, self.public_from
        if since >= public:
            return events[since:]
        seen = [
            replace(event, cards=None)
            if type(event) is Gave and seat not in (event.seat, event.to)
            else event
            for event in events[since:public]
        ]
        return tuple(seen) + events[public:]

    def update(self, seat: int, ask_id: int = 0, seq: int = 0) -> Update:
        """What a bot in `seat` is given: pass it to `president_protocol.player.answer`."""
        return Update(seq, (), self.view(seat, ask_id), self.history(seat))

    # Moves

    def apply(self, seat: int, move: Move) -> Self:
        """Make a move as the wire spells it. Its `ask` is not looked at."""
        if isinstance(move, (Play, Pass)) and seat == self.turn:
            return self.play(move.cards if isinstance(move, Play) else None)
        if isinstance(move, Give):
            return self.give(seat, move.cards)
        if isinstance(move, Play | Pass) and seat in self.completers:
            return self.complete(seat, move.cards) if isinstance(move, Play) else self
        raise IllegalMove("wrong_kind", "That is not the move that you are asked for.")

    def play(self, choice: Option | Sequence[Card] | None) -> Self:
        """Have the seat whose turn it is make a play, or play these cards. None is a pass."""
        seat = self.turn
        if seat is None:
            raise IllegalMove("wrong_kind", "It is nobody's turn to play.")
        if self.debts:
            raise IllegalMove("wrong_kind", "Choose the cards that you owe first.")
        if choice is None:
            return self._pass(seat)
        return self._put_down(seat, choice.cards if isinstance(choice, Option) else tuple(choice))

    def complete(self, seat: int, cards: Sequence[Card]) -> Self:
        """Have `seat` complete four, whether or not it is its turn."""
        if not (self.can_complete(seat) and self.is_completion(cards)):
            raise IllegalMove("must_complete", "Out of turn, you can only complete four of a rank.")
        return replace(self, turn=seat)._put_down(seat, tuple(cards))

    def give(self, seat: int, cards: Sequence[Card]) -> Self:
        """Hand over, or discard, the cards that `seat` owes."""
        debt = self._debt(seat)
        if len(cards) != debt.count:
            message = f"Choose exactly {so_many_cards(debt.count)}."
            raise IllegalMove("wrong_count", message, count=debt.count)
        hand = replace(self, debts=tuple(other for other in self.debts if other is not debt))
        if debt.to == seat:
            held = _with(self.held, seat, _without(self.held[seat], cards))
            hand = hand._with_event(Discarded(seat, in_order(cards)), held=held)
        else:
            hand = hand._hand_over(seat, debt.to, cards, rule=debt.rule)
        if self.unfinished is None:
            return hand._start_if_settled()
        return replace(hand, unfinished=None)._carry_out(seat, self.unfinished)

    # What a seat could play

    def _fit_effects(self, seat: int, play: Option) -> Option:
        """Fit a play's effects to the cards that its seat has left, and to the rivals still in."""
        left = len(self.held[seat]) - play.count
        demotes = None if left else effects.demotion(play, self.rules, self.reversed)
        if not (demotes or play.skips or play.gives or play.discards or (play.clears and not left)):
            return play
        gives = min(play.gives, left)
        discards = min(play.discards, left - gives)
        rivals = self._rivals(seat)
        goes_out = left == gives + discards
        if goes_out and not demotes and (president := self._toppled_by(seat)) is not None:
            rivals.remove(president)
        ends = goes_out and len(rivals) == 1
        still_in = 0 if ends else sum(self.rules.open_pass or not self.passed[s] for s in rivals)
        return replace(
            play,
            clears=None if ends else play.clears,
            skips=play.skips if still_in else None,
            seats_skipped=min(play.seats_skipped, still_in),
            gives=gives,
            discards=discards,
            demotes=demotes,
        )

    def _needed_to_complete(self) -> int:
        """How many cards would complete four now, or 0."""
        stacked = self.situation.stacked
        is_open = stacked and self.rules.completion and self.phase == "play" and not self.debts
        return FOUR - stacked if is_open else 0

    def _chance_to_complete(self, seat: int, ask_id: int) -> PlayAsk:
        cards = tuple([card for card in self.held[seat] if card[0] == self.situation.top[0]])
        completions = (p for p in plays_for(cards, self.situation) if p.clears == "completion")
        plays = tuple([self._fit_effects(seat, play) for play in completions])
        alike, _ = alike_and_barred(cards, plays, self.situation)
        return PlayAsk(ask_id, plays, True, alike, optional=True)

    def _rivals(self, seat: int) -> list[int]:
        """The other seats that hold cards, from this one's left."""
        return [s for s in (*range(seat + 1, len(self.held)), *range(seat)) if self.held[s]]

    def _debt(self, seat: int) -> Debt:
        for debt in self.debts:
            if debt.seat == seat:
                return debt
        raise IllegalMove("wrong_kind", "You have no cards to give back now.")

    def _toppled_by(self, seat: int) -> int | None:
        """The President who would fall if `seat` went out now."""
        if not self.rules.president_falls or self.order or "president" not in self.titles:
            return None
        president, rivals = self.titles.index("president"), self._rivals(seat)
        return president if president in rivals and len(rivals) > 1 else None

    # The steps of a move

    def _with_event(self, event: Event, **changes: object) -> Self:
        return replace(self, events=self.events + (event,), **changes)

    def _with_history(self, events: Events) -> Self:
        """Events that may hold a gift must come in through here."""
        gifts = [at for at, event in enumerate(events, 1) if type(event) is Gave]
        return replace(self, events=events, public_from=max(gifts, default=0))

    def _hand_over(
        self, giver: int, to: int, cards: Sequence[Card], up: bool = False, rule: str | None = None
    ) -> Self:
        held = _with(self.held, giver, _without(self.held[giver], cards))
        held = _with(held, to, in_order((*held[to], *cards)))
        gift = Gave(giver, to, len(cards), in_order(cards), up, (), rule)
        return replace(self, held=held)._with_history(self.events + (gift,))

    def _start_if_settled(self) -> Self:
        if self.debts:
            return self
        leader, call = first_leader(self.held, self.dealer, self.titles, self.rules)
        # The rule that chose the leader is called out with the last event before the lead.
        *earlier, last = self.events
        assert isinstance(last, Dealt | Gave)
        last = replace(last, calls=(*last.calls, call)) if call else last
        return replace(self, events=(*earlier, last))._led_by(leader)

    def _led_by(self, leader: int) -> Self:
        has_a_three = self.held[leader][0][0] == OPENING.rank
        opening = self.rules.three_opens and has_a_three and not any(self.titles)
        situation = replace(self.situation, opening=opening)
        return replace(self, phase="play", turn=leader, situation=situation)

    def _pass(self, seat: int) -> Self:
        if not self.pile:
            raise IllegalMove("must_lead", "You lead, so you cannot pass. Play any rank.")
        situation, passed, told = self.situation, self.passed, _PASSED[seat]
        if situation.must_match:
            situation = replace(situation, must_match=False)
            told = (Passed(seat, (Call("match_or_pass"),)),)
        else:
            passed = _with(passed, seat, True)
        turn = self._next_in(seat, self.pile[-1].seat, passed)
        events = self.events + told
        hand = replace(self, passed=passed, situation=situation, events=events, turn=turn)
        return hand._clear() if turn is None else hand

    def _put_down(self, seat: int, cards: Cards) -> Self:
        left = _without(self.held[seat], cards)
        outcome = effects.outcome(cards, self.situation)
        play, passed = outcome.play, self.passed
        if back_in := _true_at(passed) if self.rules.open_pass else ():
            passed = (False,) * len(passed)
        played = Played(seat, play.cards, outcome.calls, back_in, play.run)
        turn = self._next_in(seat, seat, passed)
        hand = replace(
            self,
            held=_with(self.held, seat, left),
            passed=passed,
            situation=outcome.situation,
            events=self.events + (played,),
            turn=turn,
            pile=self.pile + (PileEntry(seat, play.cards, play.run),),
        )
        if outcome.is_plain and left and not back_in:
            return hand._clear() if turn is None else hand
        play = self._fit_effects(seat, play)
        if play.reverses:
            hand = hand._turn_the_order(seat, play, self.reversed)
        if play.gives or play.discards:
            hand = replace(hand, turn=seat, debts=self._debts_for(seat, play))
        hand = hand._carry_out(seat, play)
        if (outcome.lasting_calls or back_in) and hand.pile and hand.phase == "play":
            calls = outcome.calls + outcome.lasting_calls + (Call("open_pass"),) * bool(back_in)
            events = _with(hand.events, len(self.events), replace(played, calls=calls))
            return replace(hand, events=events)
        return hand

    def _turn_the_order(self, seat: int, play: Option, reversed: bool) -> Self:
        hand = self
        for rule in effects.turns(play):
            reversed = not reversed
            hand = hand._with_event(Revolution(seat, reversed, rule, ranks(reversed)))
        return hand

    def _debts_for(self, seat: int, play: Option) -> tuple[Debt, ...]:
        gift = Debt(seat, self._rivals(seat)[0], play.gives, "sevens_pass")
        discard = Debt(seat, seat, play.discards, "tens_discard")
        return tuple([debt for debt in (gift, discard) if debt.count])

    def _carry_out(self, seat: int, play: Option) -> Self:
        """Do the rest of what the top play sets off, or stop for its player to choose cards."""
        hand, left = self, self.held[seat]
        if self.debts:
            hand = replace(self, unfinished=play)
            return hand.give(seat, left) if self.debts[0].count == len(left) else hand
        if not left:
            hand = hand._demote(seat, play.demotes) if play.demotes else hand._finish(seat)
            if len(last := hand._rivals(seat)) == 1:
                order = (*hand.order, *last, *hand.demoted[::-1])
                return hand._with_event(Ended(order), phase="over", turn=None, order=order)
        if play.clears:
            return hand._clear(None if play.clears == "joker" else play.clears)
        return hand._move_on(seat, effects.skip_reasons(play))

    def _finish(self, seat: int) -> Self:
        president = self._toppled_by(seat)
        hand = self._with_event(Finished(seat, len(self.order) + 1), order=(*self.order, seat))
        return hand if president is None else hand._demote(president, "president_falls")

    def _demote(self, seat: int, reason: str) -> Self:
        return self._with_event(
            Demoted(seat, len(self.held) - len(self.demoted), reason),
            demoted=(*self.demoted, seat),
            held=_with(self.held, seat, ()),
            aside=self.aside + self.held[seat],
        )

    def _move_on(self, winner: int, skips: list[str]) -> Self:
        """Give the turn to the next seat after the top play's, once so many have been skipped."""
        hand, seat = self, self._next_in(winner, winner, self.passed)
        while seat is not None and skips:
            hand = hand._with_event(Skipped(seat, skips.pop(0)))
            seat = self._next_in(seat, winner, self.passed)
        return hand._clear() if seat is None else replace(hand, turn=seat)

    def _next_in(self, seat: int, winner: int, passed: tuple[bool, ...]) -> int | None:
        """The next seat that is in, unless the turn would first reach the top play's."""
        held = self.held
        while (seat := (seat + 1) % len(held)) != winner:
            if held[seat] and not passed[seat]:
                return seat
        return None

    def _clear(self, reason: str | None = None) -> Self:
        winner, situation = self.pile[-1].seat, effects.cleared(self.situation)
        order = ranks(situation.reversed) if self.situation.turned else ""
        return replace(
            self,
            events=self.events + (Cleared(winner, self.dealer, reason, order),),
            pile=(),
            passed=(False,) * len(self.held),
            situation=situation,
            turn=winner if self.held[winner] else self._rivals(winner)[0],
        )


def _with(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[at] = item
    return tuple(changed)


def _true_at(flags: Sequence[bool]) -> tuple[int, ...]:
    return tuple([seat for seat, flag in enumerate(flags) if flag])


def _without(held: Cards, cards: Sequence[Card]) -> Cards:
    """Return what is left of `held`, which must contain each of `cards`."""
    left = list(held)
    try:
        for card in cards:
            left.remove(card)
    except ValueError:
        if len(set(cards)) != len(cards):
            raise IllegalMove("repeated_card", "Each card can be used only once.") from None
        raise IllegalMove("not_held", "Choose from the cards in your hand.") from None
    return tuple(left)
