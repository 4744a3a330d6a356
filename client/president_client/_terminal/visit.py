"""One run of `join` or `watch`: choosing a table, sitting at it, and practices away from it."""

from contextlib import aclosing, closing

from attrs import evolve

from president_protocol.messages import Retried

from .._net.address import Address
from .._net.connection import Connection, new_attempt
from .._net.errors import TableError
from .lobby import choose_table
from .screens import Screen
from .session import Session
from .tokens import SavedSeat, Secret


async def visit(address: Address, name: str | None, screen: Screen) -> None:
    """With no name, watch. Raises `TableError`."""
    kept = False
    async with aclosing(screen):
        code = address.code or await choose_table(address, screen, watching=name is None)
        if code is None:
            return
        table = evolve(address, code=code)
        with closing(SavedSeat(table.place)) as saved:
            session = await _sit(table, name, screen, saved)
            while session.practice:
                await _practise(table, session.practice, screen)
                session = await _sit(table, session.name, screen, saved)
            kept = saved.kept
    if kept:
        where = "" if address.code else f" at table {code}"
        screen.say(f"Your seat is kept: join again{where} as {session.name} to carry on.")


async def _sit(table: Address, name: str | None, screen: Screen, saved: SavedSeat) -> Session:
    if name is None:
        connection = Connection(table.socket)
    else:
        # Kept before it is sent, so that a terminal which dies unanswered finds its place again.
        secret = saved.take(name) or Secret(attempt=new_attempt())
        saved.keep(name, secret)
        connection = Connection(table.socket, name, token=secret.token, attempt=secret.attempt)
    session = Session(connection, screen, saved, name)
    try:
        await session.run()
    except TableError as error:
        if error.code not in ("unreachable", "bad_pass", "replaced", "server_full", "server_fault"):
            saved.forget()
        if error.code != "bad_token" or session.began:
            raise
        screen.say("Your old seat is no longer yours, so you are joining afresh.")
        return await _sit(table, name, screen, saved)
    return session


async def _practise(home: Address, practice: Retried | None, screen: Screen) -> None:
    while practice:
        screen.say(f"This table is your own. Type `quit` to go back to {home.code}.", "bold")
        table = evolve(home, code=practice.code)
        session = Session(Connection(table.socket, token=practice.token), screen, None, None)
        try:
            await session.run()
        except TableError as error:
            screen.say(str(error), "yellow")
        practice = session.practice
    screen.say(f"Back at table {home.code}.", "bold")
