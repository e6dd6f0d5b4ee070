"""What one node hands the next within a call to `advance`. None of it reaches a checkpoint.

The LangGraph server has no run, so there each node reads the case and commits for itself.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from agents.supervisor import Decision
from state.claims.casefile import CaseFile


@dataclass
class Run:
    case: CaseFile  # as last seen. A write checks that it still stands.
    decided: Decision | None = None  # committed with the last step, and not yet followed


_current: ContextVar[Run | None] = ContextVar("run", default=None)


def current() -> Run | None:
    return _current.get()


@contextmanager
def running(case: CaseFile) -> Iterator[Run]:
    token = _current.set(run := Run(case))
    try:
        yield run
    finally:
        _current.reset(token)
