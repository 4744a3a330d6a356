"""What the terminal knows of a table: the latest roster and view."""

from attrs import frozen

from president_protocol.messages import Roster, RosterSeat, Undo, View

from .cast import Cast, hand_name, titles_at
from .house import Titles, suits_matter


@frozen
class Table:
    """`name` is ours, or None for a spectator. The roster and the view have the same seats."""

    code: str
    name: str | None
    roster: Roster
    view: View
    undo: Undo | None = None

    @property
    def me(self) -> RosterSeat | None:
        return None if self.view.seat is None else self.roster.seats[self.view.seat]

    @property
    def titles(self) -> Titles:
        return titles_at(self.roster)

    @property
    def suits(self) -> bool:
        """Whether they matter in this hand."""
        return suits_matter(self.view.rules)

    @property
    def cast(self) -> Cast:
        roster, names = self.roster, tuple(seat.name for seat in self.roster.seats)
        hand, by_lot = hand_name(self.view.hand_no, roster), not any(self.view.titles)
        credited = roster.credited or names
        return Cast(
            hand, self.titles, by_lot, names, credited, roster.handovers, self.suits, self.name
        )

    @property
    def awaited(self) -> list[str]:
        """Those who are asked to move, and have not been back since the table stood empty."""
        return [self.roster.seats[n].name for n in self.roster.awaited if n in self.view.asked]

    @property
    def coverable(self) -> list[str]:
        """Those whose seats we may hand to Auto."""
        return [self.roster.seats[seat].name for seat in self.roster.may_cover]

    @property
    def holding_up(self) -> list[str]:
        """Those of them for whom the game is waiting."""
        idle = [self.roster.seats[n].name for n in self.view.asked if self.roster.seats[n].idle]
        return [name for name in self.coverable if name in idle + self.awaited]

    @property
    def why_no_seat(self) -> str:
        """Why we have no seat."""
        if any(each.hand_hidden and each.name == self.name for each in self.roster.people):
            return "The seat is yours again. Auto plays it until the next deal."
        if self.name in self.roster.coming_in:
            return "You are in from the next hand."
        if self.name in self.roster.joining:
            return (
                f"You are on the bench, number {self.roster.joining.index(self.name) + 1} in line."
            )
        return "You are only watching."

    def may(self, power: str) -> bool:
        return power in self.roster.may
