"""The place in a letter for the name of whoever releases it."""

import re

from insurance.errors import Refusal

SIGNATURE = "[name of the person who releases this letter]"
SLOT = re.compile(r"\s+".join(map(re.escape, SIGNATURE.split())))  # even when re-wrapped


def one_line(typed: str) -> str:
    """Typed text that can neither start a line, hide characters nor make a signature slot."""
    visible = "".join(c for c in typed if c.isprintable() or c.isspace())
    return " ".join(visible.replace("[", "(").replace("]", ")").split())


def sign(text: str, name: str) -> str:
    """The letter with the name in its one signature slot, and nothing else changed."""
    signer = one_line(name)
    if not signer:
        raise Refusal("A letter cannot be signed without a name.", "Give your name.")
    signed, slots = SLOT.subn(lambda _: signer, text)
    if slots != 1:
        raise Refusal(
            f"The letter has {slots} places for a signature.",
            f"Edit it so that {SIGNATURE} appears once.",
        )
    return signed
