"""What each agent reads, declared once.

An agent's tools, the scope of its access token and the digests that make its step stale all follow
from this table. state/db/grants.sql gives its role what those tools need, and a test holds it so.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from insurance.vocabulary import Step


class Source(Enum):
    ACCOUNT = auto()  # with the names of what each message had been asked
    PRODUCT = auto()
    VOCABULARY = auto()
    FINDINGS = auto()
    PINNED_COVER = auto()  # the term and the wording in force at the loss
    CHECKLIST = auto()
    DOCUMENTS = auto()
    PRICING = auto()  # whether to take amounts from quotes, and for which product
    CITED_CLAUSES = auto()
    EARLIER_LETTERS = auto()


@dataclass(frozen=True)
class Inputs:
    sources: tuple[Source, ...]
    findings: tuple[str, ...] = ()  # the kinds whose change makes the step stale
    implied: tuple[str, ...] = ()  # kinds that it reads, and that another digest stands for


INPUTS: Mapping[Step, Inputs] = {
    Step.TRIAGE: Inputs((Source.ACCOUNT, Source.PRODUCT, Source.VOCABULARY)),
    Step.COVER: Inputs(
        (Source.FINDINGS, Source.ACCOUNT, Source.PINNED_COVER),
        findings=("peril", "fact", "item", "flag", "dispute"),
        # The time bears on cover through the pin, and the others through the quotes that count.
        # An adjustment bears only on the reserve, which its command proposes.
        implied=("loss_time", "quote", "choice", "adjustment"),
    ),
    Step.EVIDENCE: Inputs(
        (Source.FINDINGS, Source.CHECKLIST, Source.VOCABULARY, Source.DOCUMENTS, Source.PRICING),
        findings=("peril", "reference", "loss_time"),
        implied=("amount",),  # it changes only with the list of items
    ),
    Step.CORRESPONDENCE: Inputs(
        (Source.FINDINGS, Source.CITED_CLAUSES, Source.EARLIER_LETTERS),
        findings=("peril", "loss_time", "cover", "evidence", "waiver", "flag", "answer", "event"),
        implied=("adjustment",),  # it is in the cover's estimate
    ),
}
