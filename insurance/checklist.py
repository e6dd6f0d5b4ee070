"""What evidence a claim needs, and what serves for each need."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import yaml

from insurance.findings import EvidenceFinding, PerilFinding, WaiverFinding
from insurance.knowledge import Knowledge
from insurance.values import Value
from insurance.vocabulary import DocumentClass, EvidenceState, Name, Peril


class Need(Value):
    perils: tuple[Peril, ...]
    met_by: tuple[DocumentClass, ...]
    or_reference: Name | None = None
    name: str
    why: str
    instead: str
    mentions: tuple[str, ...]


@cache
def checklist() -> Mapping[str, Need]:
    listed = yaml.safe_load(files("insurance").joinpath("checklist.yaml").read_bytes())
    return {name: Need.model_validate(need) for name, need in listed.items()}


def needed(known: Knowledge) -> list[str]:
    """What the claim's peril needs. Where the peril is uncertain, what the likeliest needs."""
    found = known.one(PerilFinding)
    return [name for name, need in checklist().items() if found and found.peril in need.perils]


def evidence_states(known: Knowledge) -> dict[str, EvidenceState]:
    """The state of each need, waived or not. One that no finding speaks of was not searched for."""
    searched = {finding.need: finding.state for finding in known.all(EvidenceFinding)}
    return {name: searched.get(name, EvidenceState.NOT_SEARCHED) for name in needed(known)}


def waived(known: Knowledge) -> list[str]:
    return [finding.need for finding in known.all(WaiverFinding)]
