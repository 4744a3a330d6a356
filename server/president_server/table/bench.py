"""Who comes in and who sits out. It only plans, so the roster can foretell what a deal will do."""

from collections.abc import Collection, Sequence

from president_protocol.messages import MIN_SEATS

from ..storage.saved import Identity
from .person import Person
from .seating import Reseating, Seating


def before_the_first_deal(seating: Seating, size: int) -> Reseating:
    """The latest to arrive sit out, never the host, and nobody takes another person's seat."""
    spared = (seating.host, seating.lender)
    latest = [seating.seats.index(p) for p in seating.seated[::-1] if p not in spared]
    change = _plan(seating, size, latest, may_not_replace=seating.bench)
    return change._replace(out=change.out[::-1])


def for_a_benched_host(seating: Seating) -> Reseating:
    """A new evening's host is asked to deal, and so needs a seat: an offline person's, if any."""
    people = sorted(seating.seated, key=lambda person: (person.online, -person.id))
    others = [person for person in seating.bench if person is not seating.host]
    return _plan(seating, len(seating.seats), [seating.seats.index(p) for p in people], others)


def at_a_new_evening(seating: Seating, size: int, *, keep_size: bool) -> Reseating:
    """Those who have not come sit out. Their seats go to the bench, or else are taken away."""
    empty = {n: p for n, p in enumerate(seating.seats) if isinstance(p, Person) and not p.online}
    taken = dict(zip(empty, (person for person in seating.bench if person.online), strict=False))
    dropped = [seat for seat in empty if seat not in taken]
    size = size if keep_size else max(MIN_SEATS, size - len(dropped))
    return Reseating(size, dropped, taken, list(empty.values()))


def at_a_deal(
    seating: Seating, size: int, order: Sequence[int], dealt: Sequence[Identity]
) -> Reseating:
    """Whoever is offline gives way first, and then whoever has played most hands in a row.

    `order` and `dealt` are the last hand's, and are empty at the first deal.
    """
    people = {seat: p for seat, p in enumerate(seating.seats) if isinstance(p, Person)}
    lowest_first = [seat for seat in (order or range(len(seating.seats)))[::-1] if seat in people]
    longest_first = sorted(lowest_first, key=lambda seat: -people[seat].run)
    offline = [seat for seat in longest_first if not people[seat].online]
    # The President never has to sit out, and nor does anyone at the first deal.
    online = [seat for seat in longest_first if people[seat].online and order and seat != order[0]]
    # Someone who leaves and joins again must not push another player out.
    keys = {who.key for who in dealt}
    rejoined = [person for person in seating.bench if person.identity.key in keys]
    return _plan(seating, size, offline + online, may_not_replace=rejoined)


def _plan(
    seating: Seating, size: int, may_give_way: list[int], may_not_replace: Collection[Person]
) -> Reseating:
    """Bots' seats are dropped or given to the bench first, and then those in `may_give_way`."""
    seats = seating.seats
    bots = [seat for seat, player in enumerate(seats) if not isinstance(player, Person)]
    dropped = [*bots[::-1], *may_give_way][: max(0, len(seats) - size)]
    free = [seat for seat in (*bots, *range(len(seats), size)) if seat not in dropped]
    held = [seat for seat in may_give_way if seat not in dropped]
    taken = {}
    for person in seating.bench:
        # A newcomer who was promised a seat has it even if their phone is locked just now.
        if free and (person.online or not person.sat_out):
            taken[free.pop(0)] = person
        elif held and person.online and person not in may_not_replace:
            taken[held.pop(0)] = person
    out = [seats[seat] for seat in may_give_way if seat in dropped or seat in taken]
    return Reseating(size, dropped, taken, [p for p in out if isinstance(p, Person)])
