"""Tables in full play at a server that is killed, again and again."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

from websockets.exceptions import WebSocketException

from president_server.lobby.codes import MOST_TABLES
from tests.kills.person import Person
from tests.support import slow_disk
from tests.support.host import Host
from tests.support.wire import PATIENCE, create, join, watch

_SEATS = (3, 4, 5, 12)


async def ordeal(folder, kills, *, seed=0, slow=False, meddle=lambda data: None):
    """Return counts of what was checked. `meddle` is given the data folder after each kill."""
    random, tally = Random(seed), Counter()
    options = {"env": slow_disk.environment(folder)} if slow else {}
    host = Host(folder / "data", "--max-tables", MOST_TABLES, **options)
    try:
        codes = await asyncio.gather(*(create(host.port, "scout", seats=n) for n in _SEATS))
        people = [Person(code, name, random) for name in ("Ada", "Bo") for code in codes]
        people += [Person(codes[0], name, random) for name in ("Cy", "Di")]
        await asyncio.gather(*(person.sit_down(host.port) for person in people))
        for person in people:
            await person.keep_a_bench(codes[0])
        for kill in range(1, kills + 1):
            life = random.uniform(0, 1.5 if slow else 0.3)
            playing = asyncio.gather(*(person.play_until_cut_off() for person in people))
            seq = people[0].update["seq"]
            async with asyncio.timeout(PATIENCE):
                while people[0].update["seq"] == seq and not playing.done():
                    await asyncio.sleep(0.005)
            newcomer = asyncio.create_task(_make_a_table(host.port, life * random.random()))
            await asyncio.sleep(life)
            host.kill()
            await playing
            new_table, token = await newcomer
            meddle(host.data)
            host.start()

            await asyncio.gather(*(_check(p, host.port, whole=kill == kills) for p in people))
            if new_table:
                await (await watch(host.port, new_table)).close()
            if token:
                await (await join(host.port, new_table, "", token=token)).close()
            tally.update({"kills": 1, "new tables": bool(new_table)})
    finally:
        host.kill()
    assert "Traceback" not in host.output, host.output
    for person in people[: len(codes)]:
        tally.update({"moves": person.update["seq"], "finished hands": len(person.records)})
    tally["take-backs"] = sum(person.take_backs for person in people)
    return tally


async def _check(person, port, *, whole):
    await person.sit_down(port)
    await person.check_the_past(port, whole=whole)


async def _make_a_table(port, after):
    """Return its code and a token for it, as far as they were told before the kill."""
    code = token = None
    await asyncio.sleep(after)
    with suppress(OSError, WebSocketException):
        code = await create(port)
        token = (await join(port, code, "Cy")).token
    return code, token
