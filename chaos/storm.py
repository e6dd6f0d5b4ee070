"""Rounds of every fault in a seeded order, spread evenly over a stream of claims.

Each fault also brings claims of its own, so that there is always work for it to strike. It waits
for its moment until those are finished, and never for a length of time.
"""

import random
import signal
import time
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import partial

import psycopg

from chaos import plots
from chaos.faults import Waits
from chaos.mail_server import Mishap
from chaos.people import People
from chaos.plots import Plot
from chaos.rig import Rig
from chaos.stories import Story, cast
from operations.worker.watch import SILENCE
from state import incidents

Struck = Generator[None, None, bool]

_BRINGS: dict[str, list[Plot]] = {
    "kill -9": [plots.SIMPLE] * 3,
    "freeze": [plots.SIMPLE] * 3,
    "fast restart": [plots.SIMPLE] * 2,
    "immediate restart": [plots.SIMPLE] * 2,
    "throttling": [plots.ASKS_THE_MODEL] * 2,
    "model outage": [plots.ASKS_THE_MODEL] * 7,  # enough to open the breaker
    "SMTP defers": [plots.SIMPLE],
    "SMTP hangs up": [plots.SIMPLE] * 2,
    "SMTP away": [plots.SIMPLE],
    "kill after smtp": [plots.SIMPLE],
    "kill before lodge_email": [plots.EMAILED],
    "kill before add_email": [plots.EMAILED_TWICE],
    "kill before mark_taken": [plots.EMAILED],
    "kill before clock_draft": [plots.LATE],
}
_AHEAD = 4  # how many faults' shares of the stream may be let in while one fault lasts
_THROTTLED_REQUESTS = 20
_LOOKING = 0.25  # seconds of each turn spent watching for a busy worker
_UNREACHED = """
    select from outbox where delivery = 'pending' and problem like 'The mail server cannot be used%'
"""


class Forecast:
    """The claims and the order of the faults, which the seed decides."""

    def __init__(self, claims: int, seed: int, rounds: int, longest_freeze: float) -> None:
        self.chance, self.rounds, self.longest_freeze = random.Random(seed), rounds, longest_freeze
        self.faults: list[tuple[str, list[Story]]] = []
        self.stories: list[Story] = []
        for _ in range(rounds):
            for kind in self.chance.sample([*_BRINGS], len(_BRINGS)):
                self.faults.append((kind, brought := cast(_BRINGS[kind], first=len(self.stories))))
                self.stories += brought
        mixed = plots.mixed(claims - len(self.stories), seed)
        self.stream = cast(mixed, events=rounds, first=len(self.stories))
        self.stories += self.stream


class Storm:
    def __init__(self, rig: Rig, people: People, forecast: Forecast) -> None:
        self._rig, self._people, self._forecast = rig, people, forecast
        self._chance = forecast.chance
        self._brought: list[Story] = []
        self.struck = Counter(dict.fromkeys(_BRINGS, 0))
        self._orphans: dict[str, list[tuple[str, float]]] = {"dead": [], "frozen": []}

    def blow(self) -> Waits:
        kinds: dict[str, Callable[[], Struck]] = {
            "kill -9": self._kill,
            "freeze": self._freeze,
            "fast restart": partial(self._restart, immediate=False),
            "immediate restart": partial(self._restart, immediate=True),
            "throttling": self._throttle,
            "model outage": self._outage,
            "SMTP defers": partial(self._mishaps, Mishap.DEFER, Mishap.DEFER),
            "SMTP hangs up": partial(
                self._mishaps, Mishap.KEEP_AND_HANG_UP, Mishap.LOSE_AND_HANG_UP
            ),
            "SMTP away": self._mail_outage,
        }
        people, faults, stream = self._people, self._forecast.faults, self._forecast.stream
        let_in = 0
        for done, (kind, self._brought) in enumerate(faults):
            while let_in - len(people.waiting) < len(stream) * done // len(faults):
                yield
            while people.senior.about_to_be_killed:  # a restart would end the command too soon
                yield
            upto = min(len(stream), len(stream) * (done + _AHEAD) // len(faults))
            people.waiting += stream[let_in:upto]
            let_in = upto
            people.begin(self._brought)
            strike = kinds.get(kind, partial(self._kill_at, kind.removeprefix("kill ")))
            self.struck[kind] += yield from strike()

    def waits(self, worker: str) -> list[float]:
        """How long each claim of a `dead` or a `frozen` worker took to resume."""
        return [self._rig.journal.wait_of(*orphan) for orphan in self._orphans[worker]]

    def _kill(self) -> Struck:
        if pid := (yield from self._stop_one_at_work("dead")):
            self._rig.fleet.send(pid, signal.SIGKILL)
        return bool(pid)

    def _kill_at(self, point: str) -> Struck:
        traps = self._rig.launcher.traps
        traps.set(point)
        return (yield from self._until(lambda: not traps.is_set(point)))

    def _freeze(self) -> Struck:
        seconds = self._chance.uniform(SILENCE.total_seconds() + 3, self._forecast.longest_freeze)
        if pid := (yield from self._stop_one_at_work("frozen")):
            yield from _pause(seconds)
            self._rig.fleet.send(pid, signal.SIGCONT)
        return bool(pid)

    def _restart(self, *, immediate: bool) -> Struck:
        away = self._chance.uniform(0, 2)
        busy = yield from self._until(lambda: bool(self._busy()))
        self._rig.restart_database(immediate=immediate, away=away)
        return busy

    def _throttle(self) -> Struck:
        model = self._rig.model
        model.throttle(_THROTTLED_REQUESTS, self._chance)
        yield from self._until(lambda: not model.refusals_left)
        felt = model.refusals_left < _THROTTLED_REQUESTS // 2
        model.recover()
        return felt

    def _outage(self) -> Struck:
        self._rig.model.fail()
        felt = yield from self._until(self._breaker_is_open)
        yield from _pause(1)  # so that some claims meet the open breaker
        self._rig.model.recover()
        return felt

    def _mishaps(self, *mishaps: Mishap) -> Struck:
        to_come = self._rig.mail.server.mishaps
        to_come += mishaps
        return (yield from self._until(lambda: not to_come))

    def _mail_outage(self) -> Struck:
        away = self._chance.uniform(1, 3)
        self._rig.mail.server.go_away()
        felt = yield from self._until(lambda: bool(self._rig.rows(_UNREACHED)))
        yield from _pause(away)
        self._rig.mail.server.come_back()
        return felt

    def _stop_one_at_work(self, fate: str) -> Generator[None, None, int | None]:
        """It is stopped first, so that what it held is known exactly."""
        fleet, journal = self._rig.fleet, self._rig.journal
        into = self._chance.uniform(0, 0.05)  # seconds into its run, at least
        while (yield from self._until(lambda: bool(self._busy()))):
            time.sleep(into)
            into = 0
            for pid in self._busy():
                fleet.send(pid, signal.SIGSTOP)
                at = time.time()
                if held := journal.held_by(pid):
                    self._orphans[fate] += [(claim_id, at) for claim_id in held]
                    return pid
                fleet.send(pid, signal.SIGCONT)
        return None

    def _busy(self) -> list[int]:
        """The workers that hold a claim, the busiest first. A run is brief, so it looks often."""
        rig, until = self._rig, time.monotonic() + _LOOKING
        while True:
            held = {pid: len(rig.journal.held_by(pid)) for pid in rig.fleet.pids}
            if any(held.values()) or time.monotonic() > until:
                return sorted(filter(held.get, held), key=lambda pid: -held[pid])
            time.sleep(0.005)

    def _breaker_is_open(self) -> bool:
        with self._rig.database.connect() as connection:
            return incidents.open_breaker(connection) is not None

    def _until(self, met: Callable[[], bool]) -> Struck:
        """False if the claims that the fault brought were finished first."""
        while True:
            yield
            with suppress(psycopg.OperationalError):
                if met():
                    return True
            if self._people.finished.issuperset(self._brought):
                return False


def _pause(seconds: float) -> Waits:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        yield
