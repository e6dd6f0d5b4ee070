"""Shorter waits in the workers, so that a clock's letter or a deferred one comes within seconds."""

from datetime import timedelta
from typing import Any

from procrastinate import App

from chaos.boundaries import wrap
from operations.delivery import setbacks

ROUND = 5  # seconds, in place of a minute


def hasten() -> None:
    setbacks.FIRST_WAIT = timedelta(seconds=1)

    @wrap(App, "periodic")
    def periodic(real: Any, app: App, **k: Any) -> Any:
        return real(app, **k | {"cron": f"* * * * * */{ROUND}"})
