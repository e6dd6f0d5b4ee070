"""The embedded reader cannot be talked round, so it looks over what a chat model was shown."""

from collections.abc import Iterator, Sequence

from insurance.findings import Citation, FactFinding, Finding, FlagFinding, PerilFinding
from insurance.vocabulary import Flag


def overseen(by_model: Sequence[Finding], by_reader: Sequence[Finding]) -> Iterator[Finding]:
    """The model's findings, with every flag that either raised, and no fact from an instruction."""
    missed = {f.key for f in by_reader if isinstance(f, FlagFinding)} - {f.key for f in by_model}
    yield from (flag for flag in by_reader if flag.key in missed)
    orders = [
        citation
        for flag in (*by_model, *by_reader)
        if isinstance(flag, FlagFinding) and flag.flag is Flag.INSTRUCTIONS
        for citation in flag.citations
    ]
    for finding in by_model:
        ordered = any(_overlap(cited, order) for cited in finding.citations for order in orders)
        if ordered and isinstance(finding, PerilFinding):
            yield finding.model_copy(update={"firm": False})
        elif not (ordered and isinstance(finding, FactFinding)):
            yield finding


def _overlap(one: Citation, other: Citation) -> bool:
    if (one.source_id, one.page) != (other.source_id, other.page) or not (one.span and other.span):
        return False
    return one.span[0] < other.span[1] and other.span[0] < one.span[1]
