"""From format 1, which kept each present hand as rows of a table called `moves`, to today's."""

import sqlite3
from collections import defaultdict
from typing import Any, Final

from msgspec import json

from .finished import FinishedHand
from .moves import AUTOMATIC, PERSON, Chooser, SavedMove
from .saved import (
    BOT,
    SavedDeal,
    SavedPerson,
    SavedTable,
    Settings,
    Setup,
    Sitter,
    encode,
    read_deal,
    read_setup,
)

_TABLES: Final = """
SELECT code, CAST(used AS INTEGER), CAST(setup AS BLOB), deal IS NOT NULL FROM old_tables
"""
_MOVES: Final = """
SELECT code, CAST(used AS INTEGER), CAST(move AS BLOB) FROM moves
WHERE id >= (SELECT deal FROM old_tables WHERE old_tables.code = moves.code) ORDER BY id
"""


def from_format_1(db: sqlite3.Connection, schema: tuple[str, ...]) -> None:
    """Rewrite the file, inside the caller's transaction."""
    db.execute("ALTER TABLE tables RENAME TO old_tables")
    for statement in schema:
        db.execute(statement)
    moves: dict[str, list[tuple[int, bytes]]] = defaultdict(list)
    for code, used, move in db.execute(_MOVES):
        moves[code].append((used, move))
    for code, used, setup, is_dealt in db.execute(_TABLES).fetchall():
        used = max([used, *(used for used, _ in moves[code])])
        rows = [move for _, move in moves[code]]
        try:
            table, finished = _convert(code, used, json.decode(setup), rows if is_dealt else None)
        except Exception:  # A spoiled row can break a replay in any way.
            # It stays unreadable, and all that there was of it is kept in case it can be mended.
            table, finished = SavedTable(code, used, "waiting", setup, b"\n".join(rows), ""), None
        db.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, 0)", table)
        if finished:
            row = (code, finished.deal.hand_no, finished.packed())
            db.execute("INSERT INTO hands VALUES (?, ?, ?)", row)
    db.execute("DROP TABLE old_tables")
    db.execute("DROP TABLE moves")


def _convert(
    code: str, used: int, old: Any, rows: list[bytes] | None
) -> tuple[SavedTable, FinishedHand | None]:
    ids = {person["name"]: number for number, person in enumerate(old["people"], 1)}
    seats = tuple(Sitter(ids.get(name, BOT), name) for name in old["seats"])
    kept = {name: old[name] for name in ("speed", "bots_only", "locked", "paused")}
    setup = encode(
        Setup(
            Settings(old["next_level"], old["next_seats"], **kept),
            seats,
            tuple(SavedPerson(ids[person["name"]], **person) for person in old["people"]),
            host=None if old["host"] is None else ids[old["host"]],
            last_id=len(ids),
        )
    )
    read_setup(setup)
    if rows is None:
        return SavedTable(code, used, "waiting", setup, b"", ""), None

    dealt, *made = map(json.decode, rows)
    kept = {name: dealt[name] for name in ("seq", "hand_no", "titles", "dealer", "deck")}
    text = encode(SavedDeal(first_hand=1, level=old["level"], rules=(), seats=seats, **kept))
    deal = read_deal(text)
    # Format 1 did not say who chose a move, so it goes by who is choosing for that seat now.
    by_hand = {person["name"] for person in old["people"] if not person["auto"]}
    hand, moves = deal.dealt(), ""
    for seq, move in enumerate(made, deal.seq + 1):
        if move["seq"] != seq:
            raise ValueError("a move is missing")
        by: Chooser = PERSON if seats[move["seat"]].name in by_hand else AUTOMATIC
        saved = SavedMove(move["seat"], by, tuple(move.get("cards", ())))
        hand, moves = saved.made_in(hand), moves + saved.spelled()
    finished = FinishedHand.of(deal, moves, hand) if hand.phase == "over" else None
    return SavedTable(code, used, hand.phase, setup, text, moves), finished
