"""The real table and the real journal, with a fake clock and no sockets."""

from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random

from attrs import evolve

from president_client.bots._loading import LEVELS
from president_protocol import messages as m
from president_protocol.player import answer
from president_server.secrets import digest
from president_server.storage.journal import Change, Journal, TableArchive
from president_server.table.environment import Environment
from president_server.table.refusals import Refused
from president_server.table.table import Table

KEY = "the owner's key"
AWAY = 30
DATE = 1_800_000_000
coach = partial(import_module, "president_client._coach")


class Client:
    """One connection. Like a real client, it knows only what it has been sent."""

    def __init__(self, table):
        self.table = table
        self.inbox = []
        self.latest = {}
        self.closed = False

    def send(self, message):
        self.inbox.append(message)
        self.latest[type(message)] = message

    def close(self):
        self.closed = True

    def say(self, request):
        """Send a request, and return the error that it earns, if any."""
        self.latest.pop(m.Error, None)
        self.table.deliver(self.table.live.receive(self, request, self.table.now), self)
        return self.latest.get(m.Error)

    def refused(self, request):
        error = self.say(request)
        return error and error.code

    def do(self, request):
        assert self.say(request) is None
        return self

    def ask(self, request):
        """Send a request, and return its answer."""
        self.say(request)
        return self.inbox[-1]

    def drop(self):
        self.closed = True
        self.table.deliver(self.table.live.disconnect(self, self.table.now))

    def sprouts_move(self):
        return answer(LEVELS["sprout"](), self.latest[m.Update])

    @property
    def view(self):
        return self.latest[m.Update].view

    @property
    def is_asked(self):
        """Whether the table is waiting for it, as it does not for a chance to complete four."""
        ask = m.Update in self.latest and self.view.ask
        return bool(ask) and not getattr(ask, "optional", False)

    @property
    def seq(self):
        return self.latest[m.Update].seq

    @property
    def roster(self):
        return self.latest[m.Roster]

    @property
    def token(self):
        return self.latest[m.Welcome].token


class OfflineTable:
    kept_hands = 500

    def __init__(self, level="sprout", *, seed=0, pace=1.0, bot=None, **wanted):
        self.now = 1000.0
        self.clients = []
        self.journal = Journal(Path(":memory:"))
        bot = bot or (lambda level: LEVELS[level]())
        self.environment = Environment(
            bot, coach, Random(seed), digest(KEY), pace, AWAY, lambda: DATE + self.now
        )
        self.live = Table.create("KQRB", self.environment, m.Create(level, **wanted))
        self.journal.commit({"KQRB": Change(self.live.saved(0))})

    def deliver(self, output, asker=None):
        if output.changed:
            hands = [output.finished] if output.finished else []
            finished = [(hand.deal.hand_no, hand.packed(), self.kept_hands) for hand in hands]
            self.journal.commit(
                {"KQRB": Change(self.live.saved(0), finished, output.ended_evenings)}
            )
        for link, message in output.sends:
            link.send(message)
        for link in output.closes:
            link.close()
        for question in output.questions:
            self.live.answered(self.environment.think(question))
        if output.job:
            try:
                asker.send(output.job(TableArchive(self.journal, "KQRB")))
            except Refused as refusal:
                asker.send(refusal.error)

    def go_to(self, again):
        """Carry on at the table that a `retry` asks for, and return its one person."""
        self.clients = []
        self.live = Table("KQRB", self.environment, again.setup, again.deal, again.moves)
        self.journal.commit({"KQRB": Change(None)})
        self.journal.commit({"KQRB": Change(self.live.saved(0))})
        return self.join("", again.token)

    def connect(self, kind=Client):
        self.clients = [*(client for client in self.clients if not client.closed), kind(self)]
        return self.clients[-1]

    def join(self, name, token=None, key=None, attempt=None):
        return self.connect().do(m.Join(name, token, key, attempt))

    def watch(self, key=None):
        return self.connect().do(m.Watch(key))

    def restored(self):
        return Table.restore(self.environment, self.journal.tables["KQRB"])

    def restart(self):
        for client in self.clients:
            client.close()
        self.live = self.restored()

    def next_wake(self):
        """Let time pass until the table does something by itself, and return how long that was."""
        deadline = self.live.deadline()
        assert deadline is not None, "the table is stuck"
        waited, self.now = max(0, deadline - self.now), max(self.now, deadline)
        self.deliver(self.live.wake(self.now))
        return waited

    def wait(self, seconds):
        end = self.now + seconds
        while (deadline := self.live.deadline()) is not None and deadline <= end:
            self.next_wake()
        self.now = end

    def run_until(self, done):
        """Have every connected person play as a Sprout would, until `done()`."""
        for _ in range(20_000):
            if done():
                return
            asked = [client for client in self.clients if not client.closed and client.is_asked]
            if asked:
                asked[0].do(asked[0].sprouts_move())
            else:
                self.next_wake()
        raise AssertionError("that never happened")

    def run_to_ask(self, client, kind):
        self.run_until(lambda: isinstance(client.view.ask, kind) and client.view.hand_no > 0)

    def state(self, table=None):
        """A copy of all that a restart must keep, read from the table and not from its records."""
        state = (table or self.live).state
        seating, game = state.seating, state.game
        return (
            state.settings,
            [(player.id, player.name) for player in seating.seats],
            [
                # A restart leaves the table empty, which ends all covering.
                evolve(p.saved(), auto=p.auto == "chosen")
                for p in seating.people
            ],
            [person and person.name for person in (seating.host, seating.lender, *seating.bench)],
            (seating.leavers, seating.next_order, seating.host_unproven),
            (
                game.seq,
                game.opening,
                game.deal,
                game.moves,
                game.hand,
                dict(state.asks),
                game.chances,
            ),
        )
