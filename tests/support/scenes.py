"""Tables held still for the table page, in states that a real deal would seldom produce."""

import asyncio
import json
from types import SimpleNamespace as Stub
from typing import get_args

import msgspec

from president_client._coach.grades import grade_of_move, is_bad_deal
from president_protocol.cards import PACK
from president_protocol.messages import MAX_PEOPLE, MAX_SEATS, RuleName, ServerMessage, View
from president_rules import Rules, exchanges, titles_for
from president_rules._plays import ranks
from president_server.limits import NAME_CHARACTERS, NAME_CODE_POINTS
from president_server.table import powers, refusals
from tests.support.browser import address
from tests.support.positions import position
from tests.support.stand_in import StandIn
from tests.support.wire import PATIENCE, create

NAMES = ["Ada", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]
LONGEST_NAMES = ["W" * 20, *(f"{'W' * 18} {number}" for number in range(2, 9))]
PARTY = [
    *["Marie-Antoinette", "Christopher Adams", "Christopher Baker", "Wolfgang Amadeus"],
    *["Guadalupe Hernández", "Bartholomew", "Maximiliane", "Oluwadamilola"],
    *["Anastasia Petrovna", "Muhammad Abdullah", "Wilhelmina", "Jean-Baptiste"],
]
"""Twelve, which is as many as can sit."""
EVERY_RULE = get_args(RuleName)
LIMITS = {
    "name_characters": NAME_CHARACTERS,
    "name_code_points": NAME_CODE_POINTS,
    "seats": MAX_SEATS,
}
TWENTY = [
    *["3C", "3H", "4D", "5C", "5S", "6H", "7D", "8C", "8S", "9H"],
    *["TC", "TD", "TS", "JH", "QD", "KC", "AS", "2H", "X1", "X2"],
]
WEAK = TWENTY[:10]
"""Nothing in it beats two 9s."""


def titles(seats):
    if seats == 3:
        return ["president", "neutral", "loser"]
    return ["president", "vice_president", *["neutral"] * (seats - 4), "vice_loser", "loser"]


def played(seat, cards):
    return {"type": "played", "seat": seat, "cards": cards.split()}


def gave(seat, to, cards):
    """`cards` is a number where the viewer may not see them. Titles fall as seats rise."""
    seen = None if isinstance(cards, int) else cards.split()
    count = len(seen) if seen else cards
    return {"type": "gave", "seat": seat, "to": to, "count": count, "cards": seen, "up": to < seat}


def play_ask(ask_id=7):
    """The engine fills it in, from the view that it is sent with."""
    return {"id": ask_id, "kind": "play"}


def engines_ask(view):
    """What the engine asks of a seat that holds this view's hand, on its pile."""
    top = ",".join(" ".join(entry["cards"]) for entry in view["pile"])
    rules, turned = " ".join(view.get("rules", ())), view.get("reversed", False)
    hand = position(" ".join(view["hand"]), "3C", "3D", top=top, rules=rules, reversed=turned)
    return hand.ask(0, view["ask"]["id"])


def engines_positions(hands, events):
    """A record's positions, for a few moves that need not be in turn."""
    hand, found = position(*map(" ".join, hands)), []
    for at, event in enumerate([*events, {"type": "last"}]):
        if event["type"] in ("played", "passed", "last"):
            view = msgspec.to_builtins(hand.view())
            found.append(view | {"events": at, "hands": hand.held, "turn": event.get("seat")})
        if event["type"] in ("played", "passed"):
            hand = msgspec.structs.replace(hand, turn=event["seat"]).play(event.get("cards"))
    return found


def whole(value, kind=ServerMessage):
    """With every field that the server adds by default. What it could not send is left as it is."""
    try:
        return msgspec.to_builtins(msgspec.convert(msgspec.to_builtins(value), kind))
    except msgspec.ValidationError:
        return value


class Scene:
    """Stands in for a table's socket: shows what it is told to, and keeps what the page sends."""

    def __init__(self, names=NAMES[:3], history=(), **view):
        seats = len(names)
        self.history = [{"type": "dealt", "hand_no": 2, "dealer": seats - 1}, *history]
        self._sent = asyncio.Queue()
        self._refs = {}
        self.told = None
        self.results = None
        self.record = None
        self.refusal = None
        self.lagging = False
        """Whether requests are left unconfirmed, as if they were still on their way."""
        self.name = None
        self.roster = {
            "seats": [
                {"name": name, "bot": False, "auto": None, "connected": True, "idle": False}
                for name in names
            ],
            "host": 0,
            "watchers": 0,
            "joining": [],
            "claims": [],
            "level": "sprout",
            "speed": "normal",
            "pace": 1,
            "bots_only": False,
            "locked": False,
            "paused": False,
        }
        plays = [event for event in history if event["type"] == "played"]
        self.view = {
            "phase": "play",
            "hand_no": 2,
            "seat": 0,
            "hand": [],
            "order": [],
            "ask": None,
            "turn": 0,
            "asked": [0],
            "rules": [],
            "reversed": False,
            "dealer": seats - 1,
            "titles": titles(seats),
            "pile": [{"seat": event["seat"], "cards": event["cards"]} for event in plays],
            "counts": [len(PACK) // seats] * seats,
            "passed": [False] * seats,
            **view,
        }

    async def open(self, page, host):
        await self.load(page, host)
        await page.wait_for_selector("#prompt")
        return self

    async def load(self, page, host):
        """The page, its QR code and its address still come from the real server."""
        code = await create(host.port)
        self._socket = StandIn(page, self._receive)
        await self._socket.listen(f"/ws/{code}")
        path = "/watch" if self.view["seat"] is None and not self.name else "?join"
        await page.goto(address(host, f"/t/{code}{path}"))

    def update(self, *events, **view):
        self.view |= view
        if self._roster() != self.told:
            self.update_roster()
        self.send("update", seq=1, events=events, view=self.view)

    def update_roster(self, **roster):
        was = self._next_rules()
        self.roster |= roster
        self.send("roster", **self.roster)
        if was != self._next_rules():
            self.send("news", kind="rules", was=was)

    def _next_rules(self):
        coming = self.roster.get("next_rules")
        return list(self.roster.get("rules", ()) if coming is None else coming)

    async def answer(self, question, kind, **fields):
        """Answer the page's next message, which must be this question."""
        assert await self.sent() == question
        self.send(kind, ref=self._refs[question["type"]], **fields)

    async def review(self, hand_no, moves, at, outlook, more=None, **record):
        """Answer the two questions of a review that has been opened, as the coach grades it."""
        moves = [move | {"grade": grade_of_move(move["cost"])} for move in moves]
        verdict = {"seat": 0, "moves": moves, "at": at, "outlook": outlook, "puzzles": []}
        verdict |= {"grade": "moments", "bad_deal": is_bad_deal(outlook, len(record["names"]))}
        moments = sorted(range(len(moves)), key=lambda index: -moves[index]["cost"])
        verdict |= {"moments": [i for i in moments if moves[i]["grade"]], **(more or {})}
        record |= {"rules": [], "titles": [], "dealer": 0}
        record["positions"] = engines_positions(record["hands"], record["events"])
        hand = {"hand_no": hand_no}
        await self.answer({"type": "review", "notes": "", **hand}, "verdict", **hand, **verdict)
        await self.answer({"type": "replay", "positions": True, **hand}, "record", **hand, **record)

    async def hang_up(self):
        await self._socket.close()

    async def sent(self):
        """The page's next message, less its `ref`. Hellos, pings and recalls are left out."""
        return await asyncio.wait_for(self._sent.get(), PATIENCE)

    def _receive(self, frame):
        message = json.loads(frame)
        ref = self._refs[message["type"]] = message.pop("ref", None)
        if message["type"] == "ping":
            self.send("pong", **({"ref": ref} if ref and not self.lagging else {}))
        elif message["type"] in ("join", "watch"):
            self._greet()
        elif message["type"] == "recall":
            if self.results:
                self.send("results", ref=ref, **self.results)
        elif message["type"] == "replay" and self.record:
            self.send("record", ref=ref, **self.record | {"hand_no": message["hand_no"]})
        else:
            if self.refusal:
                self.send("error", ref=ref, **self.refusal)
            self._sent.put_nowait(message)

    def _greet(self):
        seat = self.view["seat"]
        name = self.name if seat is None else self.roster["seats"][seat]["name"]
        self.send("welcome", code="", seat=seat, token=name, name=name, limits=LIMITS)
        self.send("roster", **self.roster)
        self.send("update", seq=0, events=[], view=self.view, history=self.history)

    def send(self, kind, /, **fields):
        if kind == "roster":
            fields = self.told = self._roster(fields)
        elif kind == "update":
            view = fields["view"]
            if view["ask"] and view["ask"]["kind"] == "play" and "plays" not in view["ask"]:
                view = view | {"ask": engines_ask(view)}
            fields["view"] = whole(view | {"ranks": ranks(view.get("reversed", False))}, View)
        self._socket.send(json.dumps(whole({"type": kind, **fields})))

    def _roster(self, roster=None):
        """With the facts that the server works out, unless the test has set them."""
        roster, view = roster or self.roster, self.view
        seats, ours = roster["seats"], view["seat"]
        people = sum(not seat["bot"] for seat in seats) + len(roster["joining"])
        coming = Rules.of(roster.get("next_rules") or roster.get("rules", ()))
        titled = titles_for(range(MAX_SEATS))
        debts = exchanges(titled, coming)
        may = self._powers(roster)
        full = refusals.FULL if people == MAX_PEOPLE else None
        late = [at for at, seat in enumerate(seats) if seat["idle"]] + roster.get("awaited", [])
        members = [(at, seat) for at, seat in enumerate(seats) if not seat["bot"]]
        members += [(None, {"name": name, "connected": True}) for name in roster["joining"]]
        others = [member["name"] for at, member in members if at is None or at != ours]
        return {
            "people": [
                {"key": f"p{key}", "name": it["name"], "seat": at, "connected": it["connected"]}
                for key, (at, it) in enumerate(members)
            ],
            "host_name": None if roster["host"] is None else seats[roster["host"]]["name"],
            "deserted": bool(members) and not any(it["connected"] for _, it in members),
            "crowded": people >= 8,
            "next_titles": self._next_titles(roster),
            "may_remove": others if "remove" in may else [],
            "may": may,
            "may_admit": roster["claims"] if "configure" in may else [],
            "may_cover": [seat for seat in late if "cover" in may and seat != ours],
            "door": msgspec.to_builtins(refusals.LOCKED if roster["locked"] else full),
            "swaps": {titled[seat]: debt.count for debt in debts for seat in (debt.seat, debt.to)},
            "suits_matter": Rules.of(view.get("rules", ())).suits_matter,
            "pass_is_final": not Rules.of(view.get("rules", ())).open_pass,
            **json.loads(json.dumps(roster)),
        }

    def _next_titles(self, roster):
        swaps = dict(zip(roster.get("sitting_out", ()), roster.get("coming_in", ()), strict=False))
        names = [swaps.get(seat["name"], seat["name"]) for seat in roster["seats"]]
        is_due = self.view["phase"] == "over" and not roster.get("finale")
        return dict(zip(names, self.view["titles"], strict=False)) if is_due else None

    def _powers(self, roster):
        """The server's own table of powers judges a stand-in for its state."""
        view, seats = self.view, roster["seats"]
        held = list(zip(view["counts"], seats, strict=False))
        host = None if roster["host"] is None else seats[roster["host"]]
        person = self.name if view["seat"] is None else seats[view["seat"]]
        guest = Stub(person=person, owner=False, link=self)
        is_on = view["phase"] in ("play", "exchange")
        rules = tuple(roster.get("next_rules") or roster.get("rules", ()))
        state = Stub(
            guests=[self],
            origin=roster.get("retry_of"),
            finale=roster.get("finale"),
            settings=Stub(
                hints=roster.get("hints", True), bots_only=roster["bots_only"], rules=rules
            ),
            is_anyone_awaited=bool(roster.get("awaited")),
            game=Stub(
                opening=None,
                phase=view["phase"],
                is_on=is_on,
                hand=view["phase"] != "waiting" or None,
            ),
            seating=Stub(
                seat_shown_to=lambda _: view["seat"],
                people=seats,
                host=host,
                lender=roster.get("lent_by"),
                host_unproven=False,
            ),
            people_hold_cards=lambda: any(count and not seat["bot"] for count, seat in held),
        )
        roles = powers.roles(state, guest)
        return [name for name, who in powers.available(state) if who in roles]


def following(names=NAMES[:3], hand=TWENTY, **view):
    """Our turn, on two 9s."""
    history = [played(0, "4C 4S"), played(1, "6C 6D"), played(len(names) - 1, "9C 9D")]
    view = {"hand": hand, "ask": play_ask(), **view}
    return Scene(names, history, **view)


def giving(names=NAMES[:3], hand=TWENTY):
    """The President, holding the Loser's two best cards."""
    history = [gave(len(names) - 1, 0, " ".join(hand[-2:]))]
    ask = {"id": 7, "kind": "give", "count": 2}
    return Scene(names, history, phase="exchange", turn=None, hand=hand, ask=ask)


def over(names=NAMES[:3], **view):
    """The titles, as the Loser sees them."""
    loser = len(names) - 1
    view = {"seat": loser, "ask": {"id": 7, "kind": "deal"}, "asked": [loser], **view}
    return Scene(names, phase="over", turn=None, order=list(range(len(names))), **view)


def waiting(names=NAMES[:5], **view):
    """Before the first deal, as the host sees it."""
    blank = {"titles": [None] * len(names), "counts": [0] * len(names), "dealer": None}
    view = {"ask": {"id": 7, "kind": "deal"}, **blank, **view}
    scene = Scene(names, phase="waiting", hand_no=0, turn=None, **view)
    scene.history = []
    return scene


def watching(names=NAMES[:5]):
    return following(names, [], seat=None, ask=None)


def benched():
    """As Jun sees it, who is behind Ivy in the line."""
    scene = watching(NAMES)
    scene.name = "Jun"
    return with_roster(scene, joining=["Ivy", "Jun"], coming_in=["Ivy"])


def troubled(scene):
    """Give some seats every badge that they can have at once."""
    for seat in 1, 4:
        scene.roster["seats"][seat] |= {"connected": False, "auto": "covering"}
        scene.view["passed"][seat] = True
    return scene


def stalled(names=NAMES[:5], hand=TWENTY[-11:]):
    """The second seat is keeping everyone waiting."""
    scene = following(names, hand, ask=None, turn=1, asked=[1])
    scene.roster["seats"][1]["idle"] = True
    return scene


def with_roster(scene, **roster):
    scene.roster |= roster
    return scene


# Each phase at its fullest, and each notice.
FULLEST = {
    "twenty cards": following,
    "twenty cards to give from": giving,
    "sixteen cards at four seats": lambda: giving(NAMES[:4], TWENTY[4:]),
    "thirteen cards at five seats": lambda: giving(NAMES[:5], TWENTY[7:]),
    "eight long names": lambda: troubled(following(LONGEST_NAMES, TWENTY[-7:])),
    "eight in the exchange": lambda: giving(LONGEST_NAMES, TWENTY[-9:]),
    "eight titles": lambda: over(LONGEST_NAMES),
    "sixteen waiting": lambda: with_roster(waiting(LONGEST_NAMES), joining=NAMES),
    "eight watched": lambda: troubled(watching(LONGEST_NAMES)),
    "twelve seats": lambda: troubled(following(PARTY, TWENTY[-9:])),
    "twelve in the exchange": lambda: giving(PARTY, TWENTY[-11:]),
    "twelve titles": lambda: over(PARTY),
    "twelve waiting": lambda: waiting(PARTY),
    "twelve watched": lambda: troubled(watching(PARTY)),
    "a pause": lambda: with_roster(following(hand=TWENTY[2:]), paused=True),
    "a pause at the titles": lambda: with_roster(over(NAMES), paused=True),
    "a claim": lambda: with_roster(following(NAMES, TWENTY[-7:]), claims=[LONGEST_NAMES[1]]),
    "a forced pass": lambda: following(NAMES[:6], WEAK[:9]),
    "a slow player": lambda: stalled(LONGEST_NAMES[:6], TWENTY[-9:]),
}
