"""What the terminal knows of a table: the latest roster and view."""

from typing import get_args

from attrs import frozen

from president_protocol.messages import Roster, RosterSeat, Title, View

from .._cli.catalogue import english
from .house import Titles


def titles_at(roster: Roster) -> Titles:
    return {title: english(f"titles.{title}.name") or title for title in get_args(Title)}


@frozen
class Table:
    """`name` is ours, or None for a spectator. The roster and the view have the same seats."""

    code: str
    name: str | None
    roster: Roster
    view: View

    @property
    def me(self) -> RosterSeat | None:
        return None if self.view.seat is None else self.roster.seats[self.view.seat]

    @property
    def titles(self) -> Titles:
        return titles_at(self.roster)

    @property
    def offline(self) -> list[str]:
        return [seat.name for seat in self.roster.seats if not seat.bot and not seat.connected]

    @property
    def deserted(self) -> bool:
        """Whether it stands still for want of any of its seated people."""
        return len(self.offline) == sum(not seat.bot for seat in self.roster.seats) > 0

    @property
    def by_lot(self) -> bool:
        return not any(self.view.titles)

    @property
    def awaited(self) -> list[str]:
        """Those who are asked to move, and have not been back since the table stood empty."""
        return [self.roster.seats[n].name for n in self.roster.awaited if n in self.view.asked]

    @property
    def coverable(self) -> list[str]:
        """Those whose seats we may hand to Auto."""
        return [self.roster.seats[seat].name for seat in self.roster.may_cover]

    def may(self, power: str) -> bool:
        return power in self.roster.may

    def who(self, seat: int, you: str = "You") -> str:
        return you if seat == self.view.seat else self.roster.seats[seat].name
