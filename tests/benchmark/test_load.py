"""The benchmark's load really plays. Nothing here is timed."""

import asyncio

import pytest

from tests.benchmark.servers import FLOOR, PRESIDENT, seated


@pytest.mark.parametrize(("kind", "encoding"), [(FLOOR, "json"), (PRESIDENT, "msgpack")])
async def test_the_load_plays_hands_against_either_server(kind, encoding):
    async with seated(kind, 2, encoding) as server:
        for table in server.tables:
            table.last_hand = 3
            table.answer_at_once()
        while any(table.hand_no < 3 for table in server.tables):
            await asyncio.sleep(0.01)
        assert server.moves() > 150
