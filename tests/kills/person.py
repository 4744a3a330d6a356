"""A player who remembers all that they are told, and holds a restarted server to it."""

from collections import defaultdict
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from president_rules import PRESETS
from president_server.limits import KEPT_HANDS, OLD_HANDS
from tests.support.wire import join

_RULES = [(), *(rules.names for rules in PRESETS.values())]
_TAKE_BACK = 1


def _before_the_last_move(events):
    moves = [at for at, event in enumerate(events) if event["type"] in ("played", "passed")]
    return events[: moves[-1]] if moves else events


class Person:
    """Each new name has a higher number, so a name that has gone back can be told from one that
    was saved and never announced."""

    def __init__(self, code, name, random):
        self.code = code
        self.update = None
        self.events = defaultdict(list)
        self.results = {}
        self.records = {}
        self._name = name
        self._random = random
        self._token = None
        self._renames = 0
        self._numbers = {}
        self._checked = 0
        self.take_backs = 0

    async def sit_down(self, port):
        self._wire = await join(port, self.code, f"{self._name} 0", token=self._token)
        self._token = self._wire.token
        for message in self._wire.received:
            self._hear(message)

    async def keep_a_bench(self, code):
        if self.code == code and self._wire.roster["host_name"].startswith(self._name):
            await self._wire.send("configure", seats=3)

    async def play_until_cut_off(self):
        wire, answered = self._wire, None
        with suppress(ConnectionClosed):
            while True:
                if (ask := wire.view["ask"]) and ask["id"] != answered:
                    answered = ask["id"]
                    with suppress(ConnectionClosed):  # What it said before that is still unread.
                        await wire.answer()
                        await self._do_something_else(answered)
                self._hear(await wire.receive())

    async def check_the_past(self, port, *, whole=False):
        """Ask for the grid, the hands since the last check, and one or all of the older ones."""
        over = self._wire.view["hand_no"] - (self._wire.view["phase"] != "over")
        grid = [hand["hand_no"] for hand in (await self._ask("recall", "results"))["hands"]]
        # The bots may have ended the present hand since we sat down.
        latest = max(over, *grid[-1:], 0)
        kept = range(max(1, latest - KEPT_HANDS + 1), latest + 1)
        assert grid == list(kept), f"the grid of {latest} hands has only {grid}"
        older = [hand_no for hand_no in kept if hand_no <= self._checked]
        some = older if whole else self._random.sample(older, min(1, len(older)))
        for asked, hand_no in enumerate([*some, *kept[len(older) :]], 1):
            if asked % (OLD_HANDS.burst // 2) == 0:
                await self.sit_down(port)
            await self._ask("replay", "record", hand_no=hand_no)
        self._checked = latest

    async def _ask(self, kind, answer, **fields):
        await self._wire.send(kind, **fields)
        while True:
            self._hear(message := await self._wire.receive())
            if message["type"] == answer:
                return message

    async def _do_something_else(self, ask):
        wire, luck = self._wire, self._random.random()
        if luck < 0.04:
            self._renames += 1
            await wire.send("rename", name=f"{self._name} {self._renames}")
        elif luck < 0.06 and wire.roster["host"] == wire.view["seat"]:
            await wire.send("configure", rules=self._random.choice(_RULES))
        elif 0.06 < luck < 0.08:
            await wire.send("recall")
        elif 0.08 < luck < 0.1 and wire.view["hand_no"] > 1:
            await wire.send("replay", hand_no=wire.view["hand_no"] - 1)
        elif luck > 0.9:
            await wire.send("takeback", ask=ask, ref=_TAKE_BACK)

    def _hear(self, message):
        match message["type"]:
            case "error" if self._is_a_race(message):
                pass
            case "error":
                raise AssertionError(f"at {self.code}: {message}")
            case "renamed":
                self._named(message["name"])
            case "roster":
                people = [person["name"] for person in message["people"]]
                assert len(people) >= len(self._numbers), "a person is lost"
                for name in people:
                    self._named(name)
            case "update":
                self._updated(message)
            case "results":
                for hand in message["hands"]:
                    self._graded(hand)
            case "record":
                told = self.events[message["hand_no"]]
                told = told if told and told[-1]["type"] == "ended" else _before_the_last_move(told)
                assert message["events"][: len(told)] == told, "a replay is not what was played"
                assert self.records.setdefault(message["hand_no"], message) == message

    def _is_a_race(self, error):
        """A take-back comes too late, or withdraws the ask that the next player was answering."""
        if error.get("ref") == _TAKE_BACK:
            # So late, perhaps, that a deal has put us on the bench.
            return error.get("reason") == "too_late" or error["code"] == "not_seated"
        return error["code"] == "stale_ask"

    def _named(self, name):
        who, number = name.split()
        assert int(number) >= self._numbers.get(who, 0), "a new name is lost"
        self._numbers[who] = int(number)

    def _updated(self, update):
        was, self.update, told = self.update, update, self.events[update["view"]["hand_no"]]
        if was:
            assert update["seq"] >= was["seq"], "a move is lost"
            if update["view"]["hand_no"] == was["view"]["hand_no"] > 0:
                assert update["view"]["seat"] == was["view"]["seat"]
            if update["seq"] == was["seq"] > 0:
                assert update["view"] == was["view"], "the table is not as it was"
        if "history" in update:
            self.take_backs += update["events"] == [
                {"type": "took_back", "seat": update["view"]["seat"]}
            ]
            # A take-back, perhaps one that was saved and never announced, undoes one move.
            undone = was and update["seq"] > was["seq"]
            stood = _before_the_last_move(told) if undone else told
            assert update["history"][: len(stood)] == stood, "the hand is not as it was played"
            told[:] = update["history"]
        else:
            told += update["events"]

    def _graded(self, hand):
        for event in self.events[hand["hand_no"]][-1:]:
            assert event["type"] != "ended" or event["order"] == hand["order"], "a result is wrong"
        assert self.results.setdefault(hand["hand_no"], hand) == hand, "the grid has changed"
