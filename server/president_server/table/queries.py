"""Requests that take a while: finished hands, the coach, and a practice.

Each is checked here and now, and becomes a `Job` that is run off the event loop. No job is
given the live hand: only one seat's update, or hands that are over.
"""

from functools import partial

from president_protocol.messages import Hall, Hint, Query, Recall, Replay, Review, Update

from ..secrets import new_secret
from ..storage.saved import Identity, Origin
from . import coaching, hall, past_hands, practice, refusals
from .guests import Guest
from .output import Job
from .refusals import Refused
from .results import results
from .state import State
from .story import story_of


def job_for(state: State, guest: Guest, query: Query) -> Job:
    if isinstance(query, Hint):
        return partial(coaching.advice, state.environment, _open_ask(state, guest, query.ask))
    if guest.link not in state.guests:
        raise Refused(refusals.NOT_SEATED)
    if not guest.old_hands.spend(state.clock.outside):
        raise Refused(refusals.TOO_MANY_OLD_HANDS)
    me = guest.person.identity if guest.person else None
    if isinstance(query, Recall | Hall):
        return _story(state, query, me)
    if guest.person and guest.person.hand_hidden:
        me = None
    if isinstance(query, Replay):
        return partial(past_hands.record_of, query, me)
    if me is None:
        raise Refused(refusals.NOT_YOUR_HAND)
    if isinstance(query, Review):
        return partial(coaching.verdict, state.environment, query, me)
    # A practice of a practice belongs to the same real table, unless a visiting friend asks.
    origin = state.origin
    if origin is None or origin.person != me.id:
        origin = Origin(state.code, me.id)
    token = new_secret(state.environment.random)
    return partial(practice.from_a_move, query, me, state.settings, origin, token)


def _story(state: State, query: Recall | Hall, me: Identity | None) -> Job:
    latest, first = state.seating.latest_names(), state.game.first_hand
    if isinstance(query, Hall):
        return partial(hall.page, query, latest)
    here = tuple(person.identity for person in state.seating.attending)
    return lambda archive: results(
        story_of(archive.hands(), here, latest, first), query, here, me, first
    )


def _open_ask(state: State, guest: Guest, ask_id: int) -> Update:
    if not state.settings.hints:
        raise Refused(refusals.HINTS_OFF)
    person, seat = guest.person, state.seating.seat_shown_to(guest.person)
    if not person or seat is None or state.asks.get(seat) != ask_id:
        raise Refused(refusals.STALE_ASK)
    if person.is_played_for(ask_id) or not state.game.is_on:
        raise Refused(refusals.STALE_ASK)
    person.hinted_ask = ask_id
    return state.game.question(seat)
