import pytest
from websockets.frames import Frame, Opcode

from president_server.net.link import framed


@pytest.mark.parametrize("size", [0, 124, 125, 126, 127, 65_534, 65_535, 65_536, 200_000])
def test_frames_equal_the_librarys_at_each_edge_of_the_length_field(size):
    data, text = bytes(size), "é" * (size // 2) + "a" * (size % 2)
    assert framed(data, False) == Frame(Opcode.BINARY, data).serialize(mask=False)
    assert framed(text.encode(), True) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
