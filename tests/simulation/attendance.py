"""Who is who, and who has been away for how long, kept apart from the server to check it by."""

from itertools import count
from math import inf

from president_server.limits import REMEMBERED_LEAVERS
from president_server.table.names import alike
from tests.support.offline import AWAY


class Attendance:
    def __init__(self):
        self.places = {}
        """Each name's place: a number that a new person gets, and that a claim carries over."""
        self.rows = {}
        """Each place's row in the grid, which a leaver's name carries over too."""
        self.names = {}
        self.holder = None
        """The place whose the host's role is."""
        self.shut_out = set()
        """The places that changed hands in this hand, on the word of just another player."""
        self.role_in_doubt = False
        """Whether the holder's place changed hands so."""
        self.unreturned = set()
        """The places that have been neither taken up nor covered since the table stood empty."""
        self._covered = set()
        self._gone_since = {}
        self._empty_since = -inf
        self._left = []
        self._new_places = count()

    def arrived(self, name):
        self.places[name] = place = next(self._new_places)
        known = [row for row in self._left if alike(self.names[row], name)]
        self.rows[place] = row = known[-1] if known else place
        self._left = [other for other in self._left if other != row]
        self.names[row] = name

    def renamed(self, old, name):
        self.places[name] = place = self.places.pop(old)
        self.names[self.rows[place]] = name

    def claimed(self, name, judge, *, in_mid_hand):
        place = self.places[name]
        if judge.is_owner:
            self.shut_out.discard(place)
            self.role_in_doubt &= place != self.holder
        elif judge.name != name:
            self.shut_out |= {place} if in_mid_hand else set()
            self.role_in_doubt |= place == self.holder

    def entitled(self, name):
        """The place whose secrets this name may be told."""
        place = self.places.get(name)
        return None if place in self.shut_out else place

    def covered(self, name):
        self._covered.add(self.places[name])
        self.unreturned.discard(self.places[name])

    def restarted(self):
        self._empty_since = -inf
        self.unreturned = set(self.places.values())

    def follow(self, state, now):
        """Note who is there after any input."""
        here = {person.name: person for person in state.seating.people}
        for name in self.places.keys() - here.keys():
            row = self.rows[self.places.pop(name)]
            self._left = [*self._left, *[row] * (state.game.next_hand_no > 1)][-REMEMBERED_LEAVERS:]
        if self._empty_since is not None and now - self._empty_since >= AWAY:
            self.unreturned = set(self.places.values())
        is_empty = here and not any(person.online for person in here.values())
        self._empty_since = (self._empty_since or now) if is_empty else None
        for name, person in here.items():
            place = self.places[name]
            if person.online:
                self.unreturned.discard(place)
                self._gone_since.pop(place, None)
            else:
                self._gone_since.setdefault(place, now)
            if not person.auto:
                self._covered.discard(place)
        self._follow_the_host(state.seating)

    def check_autos_move(self, person, ask, now):
        place = self.places[person.name]
        assert place not in self.unreturned, "Auto played for someone who has yet to return"
        asked_for = person.auto == "chosen" or person.last_auto_ask == ask or place in self._covered
        asked_for |= place in self.shut_out
        assert asked_for or now - self._gone_since[place] >= AWAY - 1e-6, "Auto played too soon"

    def _follow_the_host(self, seating):
        holder = seating.lender or seating.host
        if self.holder not in self.places.values():
            self.holder = holder and self.places[holder.name]
        assert holder or not self.places, "the host's role is there for any newcomer"
        assert self.holder == (holder and self.places[holder.name]), "the host's role was lost"
