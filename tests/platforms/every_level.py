"""Play a hand at every level, with the coach, on whatever versions this Python has installed.

A bot that fails is replaced and logged, so the server must also have had nothing to say.
"""

import asyncio
import tempfile
from pathlib import Path
from typing import get_args

from president_protocol.messages import Level
from tests.support.host import Host, run_president
from tests.support.wire import create, hand_over, join


async def play(port, level):
    ada = await join(port, await create(port, level), "Zoë")
    await ada.play_until(lambda view: (view["ask"] or {}).get("kind") == "play")
    await ada.send("hint", ask=ada.view["ask"]["id"])
    await ada.next("advice")
    await ada.play_until(hand_over(1))
    await ada.send("review", hand_no=1)
    await ada.next("verdict")
    await ada.close()


def main(data):
    host = Host(data)
    try:
        for level in get_args(Level):
            asyncio.run(play(host.port, level))
            print(f"Played a hand against {level}.")
        terminal = run_president("join", host.url, "--name", "Bo", input="new\ndeal\n")
        assert (terminal.stderr, "Bo" in terminal.stdout) == ("", True), terminal
    finally:
        host.kill()
    assert host.output.endswith("Ctrl-C stops.\n"), host.output


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
