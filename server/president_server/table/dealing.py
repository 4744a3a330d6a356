"""A deal, and all that waits for one: the bench, the number and order of the seats, the rules."""

from president_protocol.messages import Title
from president_rules import draw, next_seats, titles_for

from ..storage.saved import SavedDeal, rules_named
from . import bench
from .seating import Reseating
from .state import State


def next_reseating(state: State) -> Reseating:
    """What the next deal will do. In mid-hand it is a guess, as if the hand ended as it stands."""
    hand, seats = state.game.hand, range(len(state.seating.seats))
    order = [*hand.order, *(seat for seat in seats if seat not in hand.order)] if hand else []
    dealt = state.game.deal.seats if state.game.deal else ()
    return bench.at_a_deal(state.seating, state.next_size, order, dealt)


def next_titles(state: State, change: Reseating) -> dict[int, Title]:
    """Between hands, the title with which each seat will begin, by the number that it has now."""
    hand = state.game.hand
    assert hand is not None
    kept = [seat for seat in range(len(hand.held)) if seat not in change.dropped]
    titles = titles_for([kept.index(seat) for seat in hand.order if seat in kept])
    added: dict[int, Title] = dict.fromkeys(range(len(hand.held), change.size), "neutral")
    return dict(zip(kept, titles, strict=True)) | added


def deal(state: State, *, afresh: bool = False) -> None:
    game, seating = state.game, state.seating
    wanted, change = seating.next_order, next_reseating(state)
    for person in seating.seated:
        person.previous_hand = game.hand_no
    kept = state.reseat(change)
    if len(seating.people) <= change.size:
        state.configure(few_seats=False)
    added = range(len(kept), len(seating.seats))
    seats = [*(kept.index(seat) for seat in wanted or kept if seat in kept), *added]
    number = first_hand = game.hand_no + 1
    titles: tuple[Title | None, ...] = (None,) * len(seats)
    if game.hand and game.deal and not afresh:
        titles, first_hand = tuple(next_titles(state, change).values()), game.deal.first_hand
        if (rules := rules_named(state.settings.rules)).seats_by_title:
            order = [kept.index(seat) for seat in game.hand.order if seat in kept]
            below = [seat for seat in order if titles[seat] in ("vice_loser", "loser")]
            seats = list(next_seats([*order[: -len(below)], *added, *below], rules))
    seating.arrange(seats)
    seating.next_order = ()
    for person in seating.seated:
        if not person.run:
            person.hear(state.clock.now)  # Nobody is late for a game that they were not in.
        person.run += 1
    if state.settings.last_hand < number:
        state.configure(last_hand=0)

    titles, settings = tuple(titles[seat] for seat in seats), state.settings
    deck, dealer = draw(titles, state.supplies.random)
    level, sitters = settings.level, seating.sitters()
    game.start(
        SavedDeal(
            game.seq + 1, number, first_hand, level, settings.rules, sitters, titles, dealer, deck
        )
    )
