from urllib.parse import quote

import pytest

from president_client import TableError
from president_client._net.address import Address, read_address, read_code, socket_url


def wide(text):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in text)


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("http://127.0.0.1:5454/t/KQTB", "ws://127.0.0.1:5454/ws/KQTB"),
        ("127.0.0.1:5454/t/kqtb", "ws://127.0.0.1:5454/ws/KQTB"),
        ("localhost:5454/t/KQTB/", "ws://localhost:5454/ws/KQTB"),
        (" HTTP://Table.Test/T/KQTB/watch/?a=http://b#c\n", "ws://table.test/ws/KQTB"),
        ("https://table.test/t/KQTB", "wss://table.test/ws/KQTB"),
        *(
            (typed, "ws://table.test:5454/ws/KQTB")
            for typed in (
                "http://table.test:5454/t/KQTB.",
                "table.test:5454/t/KQTB/watch!",
                "(http://table.test:5454/t/KQTB),",
                "<http://table.test:5454/t/KQTB>",
                "“table.test:5454/t/kqtb”",
                "Come and play at http://table.test:5454/t/KQTB. Bring snacks",
                "\u200ehttp://table.test:5454/t/KQ\u200bTB\u00a0",
                f"http://table.test:5454/t/{wide('KQTB')}",
                f"http://table.test:5454/t/{quote(wide('kqtb'))}",
                wide("http://table.test:5454/t/KQTB") + "。",
            )
        ),
        ("192.168.1.5/t/KQTB", "ws://192.168.1.5:5454/ws/KQTB"),
        ("[::1]/t/KQTB", "ws://[::1]:5454/ws/KQTB"),
        ("Laptop.local/t/KQTB?PASS=a-b.", "ws://laptop.local:5454/ws/KQTB?pass=a-b"),
        ("http://192.168.1.5/t/KQTB", "ws://192.168.1.5/ws/KQTB"),
        ("table.test/t/KQTB", "ws://table.test/ws/KQTB"),
        ("table.test/t/KQTB?from=chat&pass=a+b%0A", "wss://table.test/ws/KQTB?pass=a%20b%0A"),
        ("Come to https://table.test/t/KQTB?pass=a-b!", "wss://table.test/ws/KQTB?pass=a-b"),
        ("wss://table.test/ws/KQTB?pass=a%20b", "wss://table.test/ws/KQTB?pass=a%20b"),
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


@pytest.mark.parametrize(
    "typed",
    [
        "10.0.0.5",
        "http://10.0.0.5:5454",
        "10.0.0.5:5454/",
        "http://10.0.0.5:5454.",
        wide("10.0.0.5:5454"),
    ],
)
def test_the_bare_address_is_the_servers(typed):
    assert read_address(typed) == Address("ws://10.0.0.5:5454")


@pytest.mark.parametrize("typed", ["KQTB", " kqtb.", "K Q T B", "kq-tb", wide("KqTb"), '"KQTB"'])
def test_a_code_is_read_as_people_type_it_but_is_no_address(typed):
    assert read_code(typed) == "KQTB"
    with pytest.raises(TableError, match="which computer"):
        read_address(typed)
