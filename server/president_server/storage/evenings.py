"""Turning an evening's finished hands into its row in the hall, which outlasts them."""

import sqlite3
from typing import Final

from attrs import evolve

from .finished import EndedEvening, FinishedHand, SavedEvening

SCHEMA: Final = """CREATE TABLE evenings (
    code TEXT NOT NULL, first_hand INTEGER NOT NULL, evening BLOB NOT NULL,
    UNIQUE (code, first_hand)
)"""


def save(db: sqlite3.Connection, code: str, ended: EndedEvening) -> None:
    """Keep an evening, if any hand of it was finished."""
    query = (
        "SELECT hand FROM hands WHERE code = ? AND hand_no >= ? AND hand_no < ? ORDER BY hand_no"
    )
    rows = db.execute(query, (code, ended.first_hand, ended.until))
    whole = FinishedHand.unpack_readable(packed for (packed,) in rows)
    hands = [evolve(hand, moves="", deal=evolve(hand.deal, deck=())) for hand in whole]
    if hands:
        packed = SavedEvening(tuple(hands), ended.people).packed()
        db.execute(
            "INSERT OR REPLACE INTO evenings VALUES (?, ?, ?)", (code, ended.first_hand, packed)
        )
