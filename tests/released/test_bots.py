"""The bots of de46832, and the weights that its trainer wrote."""

import json
from pathlib import Path

import pytest

from tests.released.samples.de46832.moves import BOOKS, LEVELS, digest

SAMPLES = Path(__file__).with_name("samples") / "de46832"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_makes_the_moves_that_it_made(level):
    made = json.loads((SAMPLES / "moves.json").read_text())[level]
    assert {book: digest(level, book) for book in BOOKS} == made
