"""Dealing a hand, which is when changes to the seats and rules take effect, and a new evening."""

from attrs import evolve

from president_protocol.messages import Title
from president_rules import Rules, draw, next_seats, titles_for

from ..storage.finished import EndedEvening
from ..storage.saved import SavedDeal
from . import bench
from .seating import Reseating
from .state import State


def next_reseating(state: State) -> Reseating:
    """What the next deal will do. In mid-hand it is a guess, as if the hand ended as it stands."""
    if state.game.opening:
        keep_size = state.settings.few_seats
        return bench.at_a_new_evening(state.seating, state.next_size, keep_size=keep_size)
    hand, seats = state.game.hand, range(len(state.seating.seats))
    order = [*hand.order, *(seat for seat in seats if seat not in hand.order)] if hand else []
    dealt = state.game.deal.seats if state.game.deal else ()
    return bench.at_a_deal(state.seating, state.next_size, order, dealt)


def next_titles(state: State, change: Reseating) -> dict[int, Title]:
    """Between hands, the title with which each seat will begin, by the number that it has now."""
    hand = state.game.hand
    assert hand is not None
    remaining = [seat for seat in range(len(hand.held)) if seat not in change.dropped]
    titles = titles_for([remaining.index(seat) for seat in hand.order if seat in remaining])
    added: dict[int, Title] = dict.fromkeys(range(len(hand.held), change.size), "neutral")
    return dict(zip(remaining, titles, strict=True)) | added


def new_evening(state: State) -> None:
    """Back to the waiting room, with the same people and rules, and no titles."""
    game, seating = state.game, state.seating
    state.game = game.next_evening()
    here = tuple(person.identity for person in seating.attending)
    state.output.ended_evenings.append(EndedEvening(game.first_hand, state.game.first_hand, here))
    seating.arrange(seating.next_order or range(len(seating.seats)))
    seating.next_order = ()
    for person in seating.people:
        person.begin_evening()
        person.note_activity(state.clock.now)
    state.configure(last_hand=0, paused=False)


def deal(state: State) -> None:
    game, seating = state.game, state.seating
    wanted, change = seating.next_order, next_reseating(state)
    for person in seating.seated:
        person.previous_hand = game.hand_no
    remaining = state.reseat(change)
    if game.opening:
        seating.mark_the_absent()
    if len(seating.people) <= change.size:
        state.configure(few_seats=False)
    added = range(len(remaining), len(seating.seats))
    seats = [*(remaining.index(seat) for seat in wanted or remaining if seat in remaining), *added]
    number = first_hand = game.next_hand_no
    titles: tuple[Title | None, ...] = (None,) * len(seats)
    if game.hand and game.deal:
        titles, first_hand = tuple(next_titles(state, change).values()), game.deal.first_hand
        if (rules := Rules.of(state.settings.rules)).seats_by_title:
            order = [remaining.index(seat) for seat in game.hand.order if seat in remaining]
            below = [seat for seat in order if titles[seat] in ("vice_loser", "loser")]
            seats = list(next_seats([*order[: -len(below)], *added, *below], rules))
    seating.arrange(seats)
    seating.next_order = ()
    for person in seating.seated:
        if not person.run:
            # Time spent on the bench does not count as being idle.
            person.note_activity(state.clock.now)
        person.run += 1
    if state.settings.last_hand < number:
        state.configure(last_hand=0)

    titles, settings = tuple(titles[seat] for seat in seats), state.settings
    deck, dealer = draw(titles, state.environment.random)
    level, identities = settings.level, seating.identities()
    dealt = SavedDeal(
        game.seq + 1, number, first_hand, level, settings.rules, identities, titles, dealer, deck
    )
    game.start(evolve(dealt, date=int(state.environment.date())))
