"""The answer to one `recall`: as much of the story as was asked for, and as a message may hold."""

from collections.abc import Iterable

from msgspec.json import encode
from msgspec.structs import replace

from president_protocol.messages import Recall, Result, Results, Tally

from ..limits import RESULTS_HANDS_BYTES, RESULTS_PLAYERS_BYTES
from ..storage.moves import PERSON, SavedMove, read_moves
from ..storage.saved import BOT, Identity
from .coaching import suggestions
from .story import Story, StoryHand


def results(
    story: Story, wanted: Recall, here: Iterable[Identity], me: Identity | None, first_hand: int
) -> Results:
    after, before = wanted.after or 0, wanted.before or 2**53
    asked_for = [told for told in story.hands if after < told.hand.deal.hand_no < before]
    listed, room, hands = {who.key for who in here}, RESULTS_HANDS_BYTES, []
    suggested = suggestions(story, me) if me and wanted.tally else {}
    for told in asked_for[::-1][: wanted.most]:
        result, new = _result(told, me if wanted.tally else None), set(told.keys) - listed
        result = replace(result, suggests=suggested.get(result.hand_no))
        room -= len(encode((result, [story.players[key] for key in new])))
        if room < 0:
            break
        hands.append((result, told.keys))
        listed |= new

    # The finale needs this evening's other players too, the latest first if not all of them fit.
    room = RESULTS_PLAYERS_BYTES
    for key, player in reversed(list(story.players.items())):
        if player.award and key not in listed and room > 0:
            room -= len(encode(player))
            listed.add(key)
    players = [p for key, p in story.players.items() if key in listed or key == story.president]
    rows = {player.key: row for row, player in enumerate(players)}
    return Results(
        tuple(replace(r, players=tuple([rows[key] for key in keys])) for r, keys in hands[::-1]),
        tuple(players),
        rows[me.key] if me else None,
        first_hand,
        rows[story.president] if story.president else None,
        earlier=len(hands) < len(asked_for),
        partial=not story.is_whole,
    )


def _result(told: StoryHand, me: Identity | None) -> Result:
    """Its `players` are placeholders, for measuring its size before the rows are numbered."""
    deal, order = told.hand.deal, told.hand.order
    names = tuple([who.name for who in deal.seats])
    players, tally = (999,) * len(order), _tally(told, me) if me else None
    return Result(
        deal.hand_no,
        names,
        order,
        deal.rules,
        told.titles,
        players,
        told.headline,
        deal.first_hand,
        tally,
    )


def _tally(told: StoryHand, me: Identity) -> Tally | None:
    """What a hand adds to someone's record against the bots, if most moves were their own."""
    hand = told.hand
    identities = hand.credited or hand.deal.seats
    ranking = [identities[seat].id for seat in hand.order]
    if me.id not in ranking or BOT not in ranking or hand.deal.copied is not None:
        return None
    place = ranking.index(me.id)
    moves = read_moves(hand.moves)
    by = [m.by for m in moves if isinstance(m, SavedMove) and m.seat == hand.order[place]]
    if not 0 < len(by) <= 2 * by.count(PERSON):
        return None
    return Tally(hand.deal.level, place == 0, ranking[place:].count(BOT) / ranking.count(BOT))
