"""How sure the models must be of a flag, given the cues of cues.yaml in and around a sentence."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from insurance.vocabulary import Flag
from readers.flags.ideas import ideas_in

CUES = Path(__file__).with_name("cues.yaml")
_NEAR = 2  # sentences on either side
_NEAR_CERTAIN = 0.995


def least_chances(sentences: Sequence[str]) -> list[dict[Flag, float]]:
    """For each sentence of one text, the chance from which it raises each flag."""
    each = [ideas_in(sentence) for sentence in sentences]
    least = []
    for at, own in enumerate(each):
        near = each[max(at - _NEAR, 0) : at + _NEAR + 1]
        held = own.union(f"~{idea}" for ideas in near for idea in ideas)
        least.append({Flag(name): _least(rule, held) for name, rule in rules().items()})
    return least


@cache
def rules() -> dict[str, dict[str, Any]]:
    return dict(yaml.safe_load(CUES.read_text(encoding="utf-8")))


def _least(rule: dict[str, Any], held: frozenset[str]) -> float:
    strong, weak, uncued = map(float, rule["from"])
    for kind, least in (("against", _NEAR_CERTAIN), ("strong", strong), ("weak", weak)):
        if any(_holds(cue, held) for cue in rule.get(kind, ())):
            return least
    return uncued


def _holds(cue: str, held: frozenset[str]) -> bool:
    return all(idea[1:] not in held if idea[0] == "-" else idea in held for idea in cue.split())
