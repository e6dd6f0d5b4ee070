"""The handoff: all that an agent may return, and the only way that agents hear of each other."""

from typing import Literal

from insurance.disputes import Restatement
from insurance.endings import Closure
from insurance.findings import Finding
from insurance.letters.plan import Plan
from insurance.values import Money, Value
from insurance.vocabulary import Name, Peril, Position, Step


class Proposal(Value):
    """An intended change to the policy system, which is read-only until a person releases this."""

    action: Literal["set_claim_type", "set_reserve", "set_decision", "set_closure", "pay"]
    value: Peril | Money | Position | Closure | Literal["reopened"]


class Envelope(Value):
    claim_id: str
    step: Step
    findings: tuple[Finding, ...] = ()
    restated: tuple[Restatement, ...] = ()  # for code to set against what stood; never stored
    unestablished: tuple[Name, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    letter: Plan | None = None
    suggests: Step | None = None  # advice, which the supervisor is free to ignore
    rationale: str = ""  # for people: it is stored where no agent's role can read
