"""Removing two guards against doubling, and altering each email, to show that the check can fail.

The key on each entry in the record is not one of them, because others cover for it: a step that is
up to date does not run, and the schema allows one live envelope, proposal and draft. These two have
nothing behind them.
"""

from typing import Any
from uuid import uuid4

from cases import intake
from chaos.boundaries import wrap
from operations.delivery import deliverer
from state.transfers import outbox

TRAPS = ("after lodge", "after smtp")
MUST_FIND = (
    *("duplicate claim", "duplicate finding", "duplicate proposal", "duplicate draft"),
    *("letter received twice", "letter received in other words than were approved"),
    "not as in the calm run",
)


def remove_guards() -> None:
    @wrap(intake, "claim_id_of")
    def without_the_key(*_: Any) -> str:
        """A lodgement's idempotency key is the id that its content gives it."""
        return f"CL-{uuid4().hex[:10].upper()}"

    @wrap(outbox, "move")
    def without_the_mark(real: Any, change: Any, letter: Any, to: str, *a: Any, **k: Any) -> None:
        if to != outbox.Delivery.SENDING:
            real(change, letter, to, *a, **k)

    @wrap(deliverer, "pack")
    def with_a_postscript(real: Any, settings: Any, letter: Any, *a: Any) -> Any:
        return real(settings, letter.model_copy(update={"text": f"{letter.text}\nP.S."}), *a)
