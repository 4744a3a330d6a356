"""Who is who in a hand, and what the table calls its titles and its hands."""

from typing import Self, get_args

from attrs import evolve, frozen

from president_protocol.messages import Cards, Handover, Record, Roster, Title

from .._cli.catalogue import english, sentence
from .house import Titles, suits_matter
from .text import spoken


def titles_at(roster: Roster) -> Titles:
    usual = {title: english(f"titles.{title}.name") or title for title in get_args(Title)}
    return usual | roster.title_names


def hand_name(hand_no: int, roster: Roster) -> str:
    """Each evening counts its hands from 1. Those before it keep the table's own numbers."""
    number = hand_no - roster.first_hand + 1
    return f"Hand {number}" if number > 0 else f"Earlier hand {hand_no}"


@frozen
class Cast:
    hand: str
    titles: Titles
    by_lot: bool
    """Whether the dealer was drawn by lot."""
    names: tuple[str, ...]
    credited: tuple[str, ...]
    """Whom each seat's place belongs to, which may be someone who has since left it."""
    handovers: tuple[Handover, ...]
    suits: bool
    """Whether they matter."""
    me: str | None = None

    @classmethod
    def of(cls, record: Record, roster: Roster) -> Self:
        hand, names = hand_name(record.hand_no, roster), record.names
        by_lot, suits = not any(record.titles), suits_matter(record.rules)
        return cls(hand, titles_at(roster), by_lot, names, record.credited, record.handovers, suits)

    def at(self, index: int) -> Self:
        """As it was at this index of the hand's events."""
        held = {each.seat: each.name if index < each.at else each.bot for each in self.handovers}
        return evolve(self, names=tuple(held.get(*seat) for seat in enumerate(self.names)))

    def cards(self, cards: Cards) -> str:
        return spoken(cards, self.suits)

    def about(self, seat: int, key: str, **values: object) -> str:
        """The catalogue's sentence about this seat, which says "you" if it is ours."""
        name = self.names[seat]
        whom = "you" if name == self.me else None
        return sentence(key, {**self.titles, "name": name, **values}, context=whom)

    def who(self, seat: int, you: str = "You") -> str:
        return you if self.names[seat] == self.me else self.names[seat]
