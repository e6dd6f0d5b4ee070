"""Each open dispute, with the words behind both of its sides."""

from insurance.findings import Disputable, DisputeFinding
from insurance.values import Value
from operations.audit.sources import Sources, says
from state.claims.casefile import CaseFile
from state.db.connection import Connection


class DisputeSide(Value):
    says: str
    evidence: tuple[str, ...]


class Dispute(Value):
    name: str  # what `choose` takes
    earlier: DisputeSide
    later: DisputeSide


def quoted_disputes(connection: Connection, case: CaseFile) -> list[Dispute]:
    if not (found := case.known.all(DisputeFinding)):
        return []
    sources = Sources(connection, case)

    def side(finding: Disputable) -> DisputeSide:
        evidence = sources.explain(finding, case.version).evidence
        return DisputeSide(says=says(finding), evidence=evidence)

    return [Dispute(name=d.name, earlier=side(d.earlier), later=side(d.later)) for d in found]
