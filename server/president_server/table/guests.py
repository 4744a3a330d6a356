"""The connections at a table, and who each one is."""

from collections.abc import Iterator

from attrs import Factory, define

from ..limits import OLD_HANDS, REACTIONS, TokenBucket
from .output import Link
from .person import Person


@define(eq=False)
class Guest:
    """With no `person`, it is a spectator."""

    link: Link
    person: Person | None = None
    owner: bool = False
    claim: Person | None = None
    claim_attempt: str | None = None
    claim_ref: int | None = None
    reactions: TokenBucket = Factory(lambda: TokenBucket(REACTIONS))
    old_hands: TokenBucket = Factory(lambda: TokenBucket(OLD_HANDS))


class Guests:
    """Those that have said hello."""

    def __init__(self) -> None:
        self._by_link: dict[Link, Guest] = {}

    def __iter__(self) -> Iterator[Guest]:
        return iter(self._by_link.values())

    def __len__(self) -> int:
        return len(self._by_link)

    def __contains__(self, link: Link) -> bool:
        return link in self._by_link

    @property
    def spectators(self) -> int:
        return sum(guest.person is None for guest in self)

    def at(self, link: Link) -> Guest:
        """The guest at this link, or a stranger who has yet to be let in."""
        return self._by_link.get(link) or Guest(link)

    def who_is(self, person: Person) -> Guest | None:
        return next((guest for guest in self if guest.person is person), None)

    def who_claims(self, person: Person | None) -> Guest | None:
        return next((guest for guest in self if person and guest.claim is person), None)

    def let_in(self, guest: Guest, person: Person | None, *, owner: bool = False) -> None:
        guest.person, guest.claim, guest.owner = person, None, guest.owner or owner
        self._by_link[guest.link] = guest

    def set_claim(
        self, guest: Guest, on: Person | None, attempt: str | None = None, ref: int | None = None
    ) -> None:
        guest.claim, guest.claim_attempt, guest.claim_ref = on, attempt, ref

    def drop(self, link: Link) -> Guest | None:
        return self._by_link.pop(link, None)
