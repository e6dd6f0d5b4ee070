"""Rambling accounts with their true flags, and ordinary replies that must raise none."""

from typing import Literal

from evals.sets.halves import Half, load
from insurance.values import Value
from insurance.vocabulary import Flag, Peril, Product


class RamblingAccount(Value):
    id: str
    product: Product
    peril: Peril
    flags: frozenset[Flag]
    arguable: frozenset[Flag] = frozenset()  # neither due nor false if raised
    text: str


class OrdinaryReply(Value):
    """A reply that asks anything is a `question`, whatever else it says."""

    id: str
    kind: Literal["thanks", "question", "information"]
    questions: tuple[str, ...]  # each in the reply's own words
    text: str


class Damage(Value):
    """A short description, labelled only for whether it needs making safe."""

    id: str
    product: Product
    make_safe: bool
    text: str


def damage(half: Half) -> tuple[Damage, ...]:
    return load(Damage, "flags", half, "damage")


def accounts(half: Half) -> tuple[RamblingAccount, ...]:
    return load(RamblingAccount, "flags", half, "accounts")


def replies(half: Half) -> tuple[OrdinaryReply, ...]:
    return load(OrdinaryReply, "flags", half, "replies")
