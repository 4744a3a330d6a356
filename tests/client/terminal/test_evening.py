"""Whole evenings through pipes, from the server's bare address to the awards."""

import re

import pytest
from msgspec import UNSET

from president_client._terminal.lobby import wanted
from president_client._terminal.typed_cards import Unclear
from president_protocol.messages import Create
from president_rules import PRESETS, read_record
from tests.support import wire
from tests.support.terminal import Piped


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", Create("sprout", rules=())),
        ("scum 5 aces", Create("ace", 5, rules=PRESETS["scum"].names)),
        ("table 4 seats, shark bots, fast", Create("shark", 4, speed="fast", rules=())),
        ("8 clears 4", Create("sprout", 4, rules=("eights_clear",))),
        ("3 open pass", Create("sprout", 3, rules=("open_pass",))),
        ("gentle -loser leads", Create("sprout", rules=("light_exchange",))),
        ("3 leads 4", Create("sprout", 4, rules=("three_leads",))),
    ],
)
def test_a_new_table_is_described_in_any_order(line, message):
    assert wanted(line, watching=False) == message


@pytest.mark.parametrize(("line", "complaint"), [("13", "from 3 to 12"), ("shrak", "shark")])
def test_a_new_table_is_not_guessed_at(line, complaint):
    with pytest.raises(Unclear, match=complaint):
        wanted(line, watching=False)


async def test_an_evening_from_the_bare_address_to_closing_the_table(start_host, run, tmp_path):
    host = start_host()
    ada = await run(Piped, "join", host.url, "--name", "Ada", cwd=tmp_path)
    await ada.shows("There are no tables yet.")
    ada.type("KQTB\nnew ace 4 gentle\n")
    await ada.shows('No table here has the code "KQTB"', "plays Gentle rules", "Type `deal`")
    code = re.search(r"Table (\w+),", ada.text)[1]

    tv = await run(Piped, "watch", f"127.0.0.1:{host.port}")
    await tv.shows(f"`{code}`  1 player, 1 online, 4 seats, Ace bots, not yet dealt")
    tv.type(f"{code.lower()}\n")
    await tv.shows("Waiting for Ada to deal.")

    ada.type("rules scum\nname Zoë\nlast hand\ngrid\nauto\n")
    await ada.shows("No hand has finished yet.", "What an evening!")
    await tv.shows("now plays Scum rules", "Ada is now Zoë.", "What an evening!")
    assert "Ada left." not in tv.text
    assert re.search(r"^Zoë +V?[PL] *$", tv.text, re.MULTILINE)
    await tv.until(lambda: re.search(r"What an evening!\n(.*\n)*.*: Zoë\. \w", tv.text))

    ada.type("replay\nsave\nsave 1\nreplay 7\n")
    await ada.shows("Hand 1, under Scum rules:", "Zoë held ", "Cannot save", "no longer kept")
    saved = read_record((tmp_path / f"president-{code}-hand-1.json").read_bytes())
    assert (saved.names[0], saved.rules) == ("Zoë", PRESETS["scum"].names)
    assert saved.positions is UNSET

    ada.type("auto off\nafresh\nno\nyes\nnew evening\nyes\nhall\ntable Fridays\n")
    await ada.shows("holds the crown.", "Hall of Presidents.", f"Fridays ({code})")
    ada.type("table\ndeal\n")
    await ada.shows(
        'Could not read "yes"', "drew the lot, and dealt hand 1", "Table " + code + ", hand 1,"
    )
    ada.type("grid\nreplay earlier 1\n")
    await ada.shows("type `grid earlier`", "Earlier hand 1, under Scum rules:")
    ada.type("close\nyes\n")
    assert (await ada.status(), await tv.status()) == (0, 1)
    assert ada.text.endswith("You have closed the table.\n")


async def test_a_hint_is_a_move_that_can_be_typed_until_hints_are_off(host, run):
    code = await wire.create(host.port, rules=["revolution"])
    ada = await run(Piped, "join", f"{host.url}/t/{code}", "--name", "Ada")
    ada.type("hint\ndeal\n")
    await ada.shows("No hint is needed")
    await ada.until(lambda: re.search("Your turn|so pass", ada.text))
    ada.type("hint\n")
    await ada.until(lambda: re.search(r"Hint: .*`(.+)`", ada.text))
    ada.type(re.search(r"Hint: .*`(.+)`", ada.text)[1] + "\nhints off\n")
    await ada.until(lambda: re.search("You (played|passed)", ada.text))
    await ada.shows("Hints are off.")
