"""From each older format to today's. Each function runs inside its caller's transaction."""

import sqlite3
import zlib
from collections import defaultdict
from contextlib import suppress
from itertools import pairwise
from typing import Any, Final

from attrs import evolve
from msgspec import json

from president_protocol.messages import Cards, Give, Pass, Play

from . import evenings
from .finished import EndedEvening, FinishedHand
from .moves import AUTOMATIC, PERSON, Chooser, SavedMove
from .saved import (
    BOT,
    Identity,
    SavedDeal,
    SavedPerson,
    SavedTable,
    Settings,
    Setup,
    encode,
    read_deal,
    read_log,
    read_setup,
)

_SPOILED: Final = (zlib.error, ValueError, TypeError, IndexError)
"""What reading a spoiled row raises. SQLite's errors are not among them, since a full disk must
stop the upgrade."""

_ADD_MOVES: Final = """
UPDATE tables SET used = ?, phase = ?, moves = moves || ? WHERE code = ? AND logged < ?
"""
_TABLES: Final = """
SELECT code, CAST(used AS INTEGER), CAST(setup AS BLOB), deal IS NOT NULL FROM old_tables
"""
_MOVES: Final = """
SELECT code, CAST(used AS INTEGER), CAST(move AS BLOB) FROM moves
WHERE id >= (SELECT deal FROM old_tables WHERE old_tables.code = moves.code) ORDER BY id
"""


def from_format_2_or_3(db: sqlite3.Connection) -> None:
    """These spelt a move differently, kept no evenings, and lack fields that have defaults."""
    for entry, text in db.execute("SELECT id, moves FROM log ORDER BY id").fetchall():
        added = [(used, phase, moves, code, entry) for code, used, phase, moves in read_log(text)]
        db.executemany(_ADD_MOVES, added)
    db.execute("DELETE FROM log")
    # A spoiled row is kept as it is, in case it can be mended.
    dealt = "SELECT rowid, deal, CAST(moves AS BLOB) FROM tables WHERE length(deal)"
    for row, deal, moves in db.execute(dealt).fetchall():
        with suppress(*_SPOILED):
            moves = _respelt(read_deal(deal), moves.decode())
            db.execute("UPDATE tables SET moves = ? WHERE rowid = ?", (moves, row))
    for row, packed in db.execute("SELECT rowid, hand FROM hands").fetchall():
        with suppress(*_SPOILED):
            hand = FinishedHand.unpack(packed)
            packed = evolve(hand, moves=_respelt(hand.deal, hand.moves)).packed()
            db.execute("UPDATE hands SET hand = ? WHERE rowid = ?", (packed, row))
    db.execute(evenings.SCHEMA)
    for code, setup, deal in db.execute("SELECT code, setup, deal FROM tables").fetchall():
        with suppress(*_SPOILED):
            _save_past_evenings(db, code, read_setup(setup), read_deal(deal))


def _save_past_evenings(db: sqlite3.Connection, code: str, setup: Setup, deal: SavedDeal) -> None:
    if deal.first_hand == 1:
        return
    rows = db.execute("SELECT hand FROM hands WHERE code = ?", (code,))
    hands = FinishedHand.unpack_readable(packed for (packed,) in rows)
    people = tuple(Identity(person.id, person.name, person.row) for person in setup.people)
    for first, until in pairwise(sorted({deal.first_hand, *(h.deal.first_hand for h in hands)})):
        evenings.save(db, code, EndedEvening(first, until, people))


def _respelt(deal: SavedDeal, moves: str) -> str:
    """A word was one digit, the chooser and any cards, and only the phase told its kind."""
    gifts, words = len(deal.dealt().debts), []
    for at, word in enumerate(moves.split()):
        sign = "" if word[0] == "+" else ">" if at < gifts else ":" if word[2:] else "-"
        words.append(f"{word[:2]}{sign}{word[2:]} ")
    return "".join(words)


def from_format_1(db: sqlite3.Connection, schema: tuple[str, ...]) -> None:
    """That kept only each table's present hand, as rows of a table called `moves`."""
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
    seats = tuple(Identity(ids.get(name, BOT), name) for name in old["seats"])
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
        cards: Cards = tuple(move.get("cards", ()))
        kind = Give if hand.phase == "exchange" else Play
        saved = SavedMove(move["seat"], by, kind(0, cards) if cards else Pass(0))
        hand, moves = hand.apply(saved.seat, saved.move), moves + saved.spelled()
    finished = FinishedHand.of(deal, moves, hand) if hand.phase == "over" else None
    return SavedTable(code, used, hand.phase, setup, text, moves), finished
