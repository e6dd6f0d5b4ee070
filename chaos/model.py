"""The tests' stand-in for the model service, on loopback, in good health and bad."""

import random
import threading
from typing import Any

from agents import correspondence
from chaos.boundaries import wrap
from insurance.letters.plan import Plan
from insurance.vocabulary import Peril
from tests.agents.answers import PROSE
from tests.agents.service import Error, Service

_AGENT = "correspondence"
_THROTTLED, _BROKEN = Error(429, "rate_limit_exceeded"), Error(500, "server_error")


def spare_hail() -> None:
    """In a worker. A letter about hail drops the model's prose, which would keep it out of a batch.

    It still asks, or else its successes would keep the breaker closed through an outage.
    """

    @wrap(correspondence, "add_prose")
    def add_prose(real: Any, chat: Any, plan: Plan) -> Any:
        with_prose = real(chat, plan)
        return plan if plan.brief.peril is Peril.HAIL else with_prose


class Model:
    def __init__(self) -> None:
        self._service = Service()  # type: ignore[no-untyped-call]
        # A killed worker hangs up mid-request, which is no news.
        self._service.handle_error = lambda *_: None  # type: ignore[method-assign]
        self.recover()
        threading.Thread(target=self._service.serve_forever, daemon=True).start()

    @property
    def environment(self) -> dict[str, str]:
        given = {"REASONER": "openai", "MODEL": "local", "URL": f"{self._service.url}/v1"}
        given |= {"ATTEMPTS": "2", "PATIENCE": "3"}  # so that a short outage opens the breaker
        return {f"CLAIMSDESK_{_AGENT.upper()}__{name}": value for name, value in given.items()}

    @property
    def failing(self) -> bool:
        return bool(self._service.scripts[_AGENT] == [_BROKEN])

    @property
    def refusals_left(self) -> int:
        return int(self._service.scripts[_AGENT].count(_THROTTLED))

    def throttle(self, requests: int, chance: random.Random) -> None:
        """Refuse half of this many requests, starting with the first, then recover."""
        rest = chance.sample([_THROTTLED, PROSE] * (requests // 2 - 1), requests - 2)
        self._service.scripts[_AGENT] = [_THROTTLED, *rest, PROSE]

    def fail(self) -> None:
        self._service.scripts[_AGENT] = [_BROKEN]

    def recover(self) -> None:
        self._service.scripts[_AGENT] = [PROSE]

    def close(self) -> None:
        self._service.shutdown()
        self._service.server_close()
