"""One seeded evening at the real table: everything that people and networks do, in any order."""

from collections import Counter
from itertools import chain
from random import Random
from typing import get_args

from president_protocol import messages as m
from president_protocol.cards import PACK, in_order
from president_rules import PRESETS, pack
from president_server.secrets import digest
from president_server.storage.moves import read_moves
from tests.simulation.attendance import Attendance
from tests.simulation.chronicle import Chronicle
from tests.simulation.witness import Witness
from tests.support.offline import AWAY, KEY, OfflineTable

NAMES = ("Ada", "ada", "Bo", "Cy", "Di", "Acorn", "Comet", "李", "🦊", " ", "\u0410da")
CROWD = tuple(f"Guest {letter}" for letter in "ABCDEFGHJKLMN")
LEVELS = ("sprout", "scout", "ace")
NEWS = ("removed", "claim_refused", "replaced")
RULES = get_args(m.RuleName)
SEATS = (3, 3, 4, 4, 5, 6, 7, 8, 9, 12)


class Evening(OfflineTable):
    def __init__(self, seed, bots_only=0.03):
        self.random = random = Random(seed)
        self.tally = Counter()
        self.tokens = set()
        self.token_list = []
        self.token_of = {}
        self.sent_moves = []
        self._claiming = False
        self._judge = None
        self._saved = self._as_restored = None
        self.attendance = Attendance()
        self.chronicle = Chronicle()
        self.names = NAMES + CROWD * (random.random() < 0.3)
        # Races are rare, so every fourth evening is a party, at which four can always be completed.
        self.is_a_party = seed % 4 == 1
        super().__init__(
            random.choice(LEVELS),
            seed=seed,
            pace=random.choice((0, 1)),
            seats=12 if self.is_a_party else random.choice(SEATS),
            rules=self.some_rules(),
            bots_only=random.random() < bots_only,
        )

    def step(self):
        actions = {
            self.move: 45,
            self.let_time_pass: 25,
            self.arrive: 2 if self.names == NAMES else 5,
            self.come_back: 7,
            self.drop: 3,
            self.leave: 0.6,
            self.switch_auto: 3,
            self.steer: 5,
            self.claim: 3,
            self.scheme: 0.7,
            self.race: 1,
            self.resend: 4,
            self.misplay: 3,
            self.crash: 0.4,
            self.finish_a_move: 1,
            self.lose_an_answer: 0.7,
            self.go_home: 0.3,
            self.jump_the_clock: 0.3,
            self.rename: 0.7,
            self.look_back: 2,
            self.take_back: 3,
            self.play_on: 1,
        }
        self.random.choices(list(actions), list(actions.values()))[0]()
        self.check()

    # What the witnesses ask

    def deliver(self, output, asker=None):
        state, who = self.live.state, self.attendance
        for message in {sent for _, sent in output.sends if isinstance(sent, m.Renamed)}:
            who.renamed(message.old, message.name)
        if self._judge:
            self._note_the_claim(output)
        if output.ended_evenings:
            self.chronicle.begin_evening(state.game.seq)
            who.shut_out.clear()
        elif state.game.seq > self.chronicle.seq:
            self._note_the_move(state.game, state.seating.seats)
        super().deliver(output, asker)
        who.follow(state, self.now)

    def restart(self):
        super().restart()
        self.attendance.restarted()

    def _note_the_claim(self, output):
        state = self.live.state
        for name in [sent.name for _, sent in output.sends if isinstance(sent, m.Welcome)]:
            is_seated = name in [player.name for player in state.seating.seats]
            self.attendance.claimed(name, self._judge, in_mid_hand=is_seated and state.game.is_on)
            self.tally["shut out"] += self.attendance.entitled(name) is None

    def _note_the_move(self, game, seats):
        who, last = self.attendance, list(read_moves("".join(game.moves.split()[-1:])))
        if not game.moves:
            who.shut_out.clear()
        if last and getattr(last[0], "by", None) == "a" and (player := seats[last[0].seat]).id:
            who.check_autos_move(player, next(reversed(player.missed)), self.now)
        places = [who.places[player.name] if player.id else None for player in seats]
        players = [who.rows.get(place, p.name) for place, p in zip(places, seats, strict=True)]
        self.chronicle.note(game, [player.name for player in seats], places, players)
        self.tally.update(event.type for event in game.hand.events[-2:])
        if not game.moves and game.deal.first_hand == game.hand_no > 1:
            assert all(p.online for p in seats if p.id), "an evening was dealt to someone absent"
            self.tally["absent"] += any(p.absent for p in self.live.state.seating.people)
        self.tally["sat out"] += any(person.sat_out for person in self.live.state.seating.bench)

    def practise(self, practice, client):
        """It begins as the real hand went, and can be played to its end."""
        self.tally["practices"] += 1
        table = OfflineTable(pace=0)
        person = table.go_to(practice)
        was = self.chronicle.finished[person.view.hand_no - 1]
        assert was.places[person.view.seat] == self.attendance.entitled(client.name), (
            "a card leaked"
        )
        if person.view.phase == "play":
            events = table.live.state.game.hand.events
            assert events == was.end.events[: len(events)], "a practice differs"
        table.run_until(lambda: person.roster.finale)
        table.journal.close()

    def welcomed(self, welcome):
        if welcome.token and welcome.token not in self.tokens:
            self.tokens.add(welcome.token)
            self.token_list.append(welcome.token)
            self.token_of[digest(welcome.token)] = welcome.token
            if self._claiming:
                self.tally["places taken back"] += 1
            else:
                self.attendance.arrived(welcome.name)

    # What holds after every step

    def check(self):
        state = self.live.state
        if hand := state.game.hand:
            shown = [e.cards for e in hand.events if isinstance(e, m.Played | m.Discarded)]
            cards = in_order(chain(*hand.held, *shown, hand.aside, hand.undealt))
            assert cards == pack(hand.rules, len(hand.held)), "a card was lost"
            self.tally["two packs"] += len(cards) > len(PACK)
        if (saved := self.journal.tables["KQRB"]) is not self._saved:
            self._saved, self._as_restored = saved, self.state(self.restored())
        assert self._as_restored == self.state(), "the restored table differs"
        guests = self.guests()
        assert all(guest.seq == state.game.seq for guest in guests), "a connection is behind"
        if not self.people_present() and state.seating.people:
            assert self.live.deadline() is None, "the table plays on with nobody there"
        self.tally["lent"] += state.seating.lender is not None

    def guests(self):
        return [c for c in self.clients if not c.closed and m.Update in c.latest]

    def people_present(self):
        return [guest for guest in self.guests() if guest.name is not None]

    # What happens

    def someone(self):
        guests = self.guests()
        return self.random.choice(guests) if guests else self.connect(Witness)

    def say(self, client, request):
        lender, before = self.live.state.seating.lender, self.state()
        is_back = lender and lender.name == getattr(client, "name", None)
        if error := client.say(request):
            self.tally[error.code] += 1
            # Removing oneself, or the person whose place one is claiming, works but is bad news.
            is_news = isinstance(request, m.Remove | m.Admit) and error.code in NEWS
            assert is_news or is_back or self.state() == before, "a refusal changed something"
        elif is_back and not isinstance(request, m.Leave | m.Remove | m.Cover):
            assert self.live.state.seating.host is lender, "the host's role did not return"
        if m.Welcome not in client.latest:
            client.drop()
        return error

    def move(self):
        asked = [guest for guest in self.guests() if guest.view.ask]
        if asked:
            client = self.random.choice(asked)
            move = client.sprouts_move()
            if getattr(client.view.ask, "can_pass", False) and self.random.random() < 0.1:
                move = m.Pass(move.ask)
            seq = client.seq
            if self.say(client, move):
                assert client.roster.paused, "an offered move was refused"
            elif client.seq > seq:
                self.sent_moves = [*self.sent_moves[-9:], (client, move)]

    def race(self):
        """Everyone who is asked answers at once, and the answers arrive in any order."""
        for _ in range(25 * ("completion" in self.live.state.settings.rules)):
            asked = [guest for guest in self.guests() if getattr(guest.view.ask, "plays", None)]
            if len(asked) > 1 and not asked[0].roster.paused:
                break
            self.move_on()
        else:
            return
        self.tally["races"] += 1
        seq, moves = asked[0].seq, [m.Play(g.view.ask.id, g.view.ask.plays[0].cards) for g in asked]
        racing = self.random.sample(list(zip(asked, moves, strict=True)), len(asked))
        first, *others = [self.say(guest, move) for guest, move in racing]
        assert (first, {error.reason for error in others}) == (None, {"quicker"})
        assert {(guest.seq, guest.view.pile) for guest in self.guests()} == {
            (seq + 1, self.live.state.game.hand.pile)
        }

    def resend(self):
        if self.sent_moves:
            client, move = self.random.choice(self.sent_moves)
            error = self.say(self.someone() if client.closed else client, move)
            assert error, "a move counted twice"

    def take_back(self):
        """Any of the latest moves, and most often one that is on offer."""
        sent = [(client, move) for client, move in self.sent_moves if not client.closed]
        offered = [
            (c, move) for c, move in sent if getattr(c.latest[m.Update].undo, "ask", 0) == move.ask
        ]
        if sent:
            client, move = self.random.choice(offered or sent)
            game, people = self.live.state.game, self.live.state.seating.people
            is_latest = game.seq == move.ask
            if self.say(client, m.TakeBack(move.ask)) is None:
                self.tally["took back"] += 1
                assert is_latest or len(people) == 1, "someone else's move was undone"
                assert client.view.ask.id > move.ask
            else:
                self.tally["too late"] += 1

    def misplay(self):
        client = self.someone()
        ask = (
            client.view.ask.id
            if client.latest and client.view.ask
            else self.live.state.game.seq + 1
        )
        cards = tuple(self.random.choices(PACK, k=self.random.randint(0, 3)))
        kinds = (m.Play(ask, cards), m.Give(ask, cards), m.Pass(ask), m.Deal(ask))
        self.say(client, self.random.choice(kinds))

    def let_time_pass(self):
        self.now += self.random.choice((0.3, 1, 1, 2, 9, AWAY))
        self.deliver(self.live.wake(self.now))

    def arrive(self):
        key = self.random.choice((None, None, KEY))
        hello = self.random.choice((m.Join(self.random.choice(self.names), key=key), m.Watch(key)))
        self.say(self.random.choice((self.connect(Witness), self.someone())), hello)

    def come_back(self):
        working = [
            self.token_of[p.token_hash] for p in self.live.state.seating.people if not p.online
        ]
        if tokens := working + self.token_list[-2:]:
            self.say(self.connect(Witness), m.Join("", self.random.choice(tokens)))

    def drop(self):
        self.someone().drop()

    def leave(self):
        self.say(self.someone(), m.Leave())

    def switch_auto(self):
        self.say(self.someone(), m.Auto(self.random.random() < 0.4))

    def steer(self):
        random, seats = self.random, len(self.live.state.seating.seats)
        controls = (
            m.Configure(seats=random.choice(SEATS)),
            m.Configure(level=random.choice(LEVELS), speed=random.choice(("slow", "fast"))),
            m.Configure(locked=random.random() < 0.3),
            m.Configure(rules=self.some_rules()),
            m.Configure(timer=random.choice((0, 0, 5, 60))),
            m.Configure(last_hand=random.choice((0, self.live.state.game.hand_no))),
            m.Continue(afresh=random.random() < 0.3),
            m.Hurry(),
            m.React("wow"),
            m.Arrange(tuple(random.sample(range(seats), seats))),
            m.Shift(self.some_name(), random.choice((-1, 1))),
            m.Start(),
            m.Configure(hints=random.random() < 0.8),
            m.Remove(self.some_name()),
            m.Pause(random.random() < 0.15),
            *(m.Cover(seat) for seat in self.live.state.asks),
        )
        control = random.choice(controls)
        hosts = [guest for guest in self.people_present() if guest.name == guest.roster.host_name]
        client = random.choice([*hosts, self.someone()])
        is_offered = isinstance(control, m.Cover) and control.seat in self._may_cover(client)
        error = self.say(client, control)
        assert not (error and is_offered), "an offered control was refused"
        if isinstance(control, m.Cover) and not error:
            self._covered(control.seat)

    def _may_cover(self, client):
        return client.roster.may_cover if client.latest and not client.roster.lent_by else ()

    def _covered(self, seat):
        if self.live.state.game.hand:
            self.attendance.covered(self.live.state.seating.seats[seat].name)

    def claim(self):
        name = self.some_name()
        self.say(self.someone(), m.Claim(name, connected=self.random.random() < 0.3))
        self.admit(self.someone(), name, allow=self.random.random() < 0.7)

    def admit(self, judge, name, *, allow=True):
        self._claiming, self._judge = True, judge
        self.say(judge, m.Admit(name, allow))
        self._claiming, self._judge = False, None

    def scheme(self):
        """A player's second tab asks for a rival's seat, and then tries every way to its cards."""
        if len(present := self.people_present()) < 2:
            return
        player, rival = self.random.sample(present, 2)
        name = rival.name
        rival.drop()
        self.say(player, m.Pause(on=True))
        # The second time, it is the first tab that allows it, as the seat's own device.
        for _ in range(self.random.randint(1, 2)):
            tab = self.connect(Witness)
            if self.say(tab, m.Watch()):
                break
            self.say(tab, m.Claim(name, connected=True))
            for judge in self.people_present():
                if name in judge.roster.may_admit:
                    self.admit(judge, name)
        self.say(player, m.Pause(on=False))
        if tab.name is None:
            return
        if self.random.random() < 0.2:
            self.crash()
            tab = self.connect(Witness).do(m.Join("", tab.token))
        game = self.live.state.game
        for request in (
            m.Auto(on=False),
            m.TakeBack(game.seq),
            m.Hint(game.seq + 1),
            m.Replay(game.hand_no - 1),
            m.Retry(game.hand_no - 1, game.seq - self.random.randint(0, 40)),
        ):
            self.say(tab, request)

    def some_rules(self):
        mixed = self.random.sample(RULES, self.random.choice((0, 2, 6, 12, len(RULES))))
        rules = self.random.choice((mixed, self.random.choice([*PRESETS.values()]).names))
        return (*rules, *["completion"] * self.is_a_party)

    def some_name(self):
        return self.random.choice([person.name for person in self.live.state.seating.people] or "?")

    def crash(self):
        self.tally["restarts"] += 1
        self.restart()

    def lose_an_answer(self):
        join = m.Join(self.random.choice(self.names), attempt=self.random.randbytes(16).hex())
        lost = self.connect(Witness)
        if self.say(lost, join) is None:
            people = len(self.live.state.seating.people)
            self.random.choice((lost.drop, self.crash, self.let_time_pass))()
            self.check()
            self._claiming = True
            again = self.connect(Witness).do(join)
            self._claiming = False
            assert again.name == lost.name, "a lost answer lost a place"
            assert len(self.live.state.seating.people) == people, "a lost answer made a ghost"

    def go_home(self):
        """Everyone goes, one by one, and some are back next week."""
        self.tally["went home"] += 1
        for guest in self.guests():
            guest.drop()
            self.let_time_pass()
            self.check()
        self.jump_the_clock()
        self.come_back()
        for guest in self.people_present():
            if guest.roster.long_empty and self.random.random() < 0.5:
                assert "afresh" in guest.roster.may or guest.roster.host_name != guest.name
                self.say(guest, m.Continue(afresh=True))

    def jump_the_clock(self):
        self.now += self.random.choice((3600, 40 * 24 * 3600))
        self.deliver(self.live.wake(self.now))

    def rename(self):
        client = self.someone()
        old = client.name
        if self.say(client, m.Rename(self.random.choice(self.names))) is None:
            self.tally["renamed"] += old != client.name

    def look_back(self):
        client, state = self.someone(), self.live.state
        number = self.random.randint(0, state.game.hand_no)
        self.say(client, self.random.choice((m.Recall(), m.Replay(number), m.Hall())))
        if self.chronicle.finished and self.random.random() < 0.5:
            was = self.random.choice(self.chronicle.finished)
            for seq in self.random.sample(range(was.seq, was.seq + 20), 3):
                self.say(self.someone(), m.Retry(was.end.number, seq))

    def play_on(self):
        """A quiet stretch, without which few hands would end."""
        for _ in range(25):
            self.move_on()

    def move_on(self):
        self.move() if any(guest.is_asked for guest in self.guests()) else self.finish_a_move()

    def finish_a_move(self):
        """One person, doing nothing but what the screen offers them, can move the game on."""
        if not (present := self.people_present()):
            return
        person = self.random.choice(present)
        seq = person.seq
        person.do(m.Pause(on=False))
        for _ in range(50):
            roster, seat = person.roster, person.view.seat
            late = [each for each in roster.may_cover if each in person.view.asked]
            if person.is_asked:
                person.do(person.sprouts_move())
            elif "continue" in roster.may:
                person.do(m.Continue())
            elif "start" in roster.may:
                person.do(m.Start())
            elif late and (roster.seats[late[0]].idle or late[0] in roster.awaited):
                person.do(m.Cover(late[0], take_over=True))
                self._covered(late[0])
            elif seat is not None and roster.seats[seat].auto == "covering":
                person.do(m.Auto(on=False))
            else:
                self.next_wake()
            if person.seq > seq:
                return
        raise AssertionError("the table is stuck")


def simulate(steps, seed=0, steps_per_evening=2000):
    """Run evenings from `seed` up, and return a tally of what happened."""
    tally = Counter()
    for number in range(seed, seed + steps // steps_per_evening):
        evening = Evening(number)
        try:
            for _ in range(steps_per_evening):
                evening.step()
        except Exception as error:
            error.add_note(f"To replay: python -m tests.simulation --seed {number} --steps 2000")
            raise
        finally:
            evening.journal.close()
        tally += evening.tally
    return tally
