import pytest

from president_client import TableError
from president_client._address import socket_url


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("http://127.0.0.1:5454/t/KQTB", "ws://127.0.0.1:5454/ws/KQTB"),
        ("127.0.0.1:5454/t/kqtb", "ws://127.0.0.1:5454/ws/KQTB"),
        ("localhost:5454/t/KQTB/", "ws://localhost:5454/ws/KQTB"),
        (" HTTP://Table.Test/T/KQTB/watch/?a=http://b#c\n", "ws://table.test/ws/KQTB"),
        ("https://table.test/t/KQTB", "wss://table.test/ws/KQTB"),
        ("ws://[::1]:5454/ws/KQTB", "ws://[::1]:5454/ws/KQTB"),
    ],
)
def test_an_address_is_read_as_people_paste_it(address, expected):
    assert socket_url(address) == expected


@pytest.mark.parametrize(
    "address",
    [
        "",
        "KQTB",
        "http://table.test:5454/",
        "http://table.test/t/KQT",
        "http://table.test/t/KQTB/qr.svg",
        "http://table.test:99999/t/KQTB",
        "http://table..test/t/KQTB",
        "http://[::1/t/KQTB",
        "http:///t/KQTB",
        "ftp://table.test/t/KQTB",
        "two\nlines\x1b[2J",
    ],
)
def test_anything_else_gets_one_line_with_an_example(address):
    with pytest.raises(TableError, match="looks like http://") as caught:
        socket_url(address)
    assert caught.value.code == "bad_address"
    assert str(caught.value).isprintable()
