"""Cover by a chat model: its judgement of the clauses that have no confirmed rule."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from agents.chat.account import cite
from agents.chat.conversation import Answer, Conversation
from agents.chat.data import locate
from insurance.cover.assessment import Basis
from insurance.errors import Refusal
from insurance.findings import Citation
from insurance.position import ClauseRef
from insurance.vocabulary import ItemKind, Peril
from insurance.wording import Clause, Rule

MAX_SHOWN = 120_000  # characters of clauses; any beyond it are listed as not evaluated


class Judgement(BaseModel):
    clause: str = Field(description="Its id, as shown.")
    verdict: Literal["covers", "excludes", "limits", "refer"]
    clause_words: str = Field(description="The part of the clause that applies, copied exactly.")
    customer_words: str = Field(description="The customer's words that engage it, copied exactly.")
    certain: bool
    kinds: list[ItemKind] = Field([], description="Only if it bears on just part of the loss.")
    limit: float | None = Field(None, description="For `limits`: the dollars in clause_words.")
    per: Literal["claim", "item"] = "claim"


class Judgements(Answer):
    judgements: list[Judgement] = []


@dataclass
class Judged:
    """A clause with no rules here was read, and found not to apply."""

    rules: dict[ClauseRef, tuple[Rule, ...]] = field(default_factory=dict)
    citations: list[Citation] = field(default_factory=list)


def judge(chat: Conversation, basis: Basis) -> Judged:
    """Each judgement becomes a rule, so code still weighs them and does the arithmetic."""
    clauses, room = {}, MAX_SHOWN
    for ref, clause in sorted(basis.unruled().items(), key=lambda each: not each[1].perils):
        if (room := room - len(clause.text) - len(clause.heading) - 100) >= 0:
            clauses[ref] = clause
    if not clauses or basis.perils == (Peril.UNKNOWN,):
        return Judged()
    fields = {"kind", "heading", "text"}
    shown = {
        "clauses": {str(ref): c.model_dump(include=fields) for ref, c in clauses.items()},
        "terms": list(basis.terms.values()),
        "findings": [
            finding.model_dump(exclude={"citations"})
            for finding in basis.known.findings
            if finding.kind in ("peril", "loss_time", "fact", "item")
        ],
        "account": basis.account,
    }
    return chat.ask("cover", shown, Judgements, lambda answer: _checked(answer, clauses, basis))


def _checked(answer: Judgements, clauses: Mapping[ClauseRef, Clause], basis: Basis) -> Judged:
    judged, by_id = Judged(dict.fromkeys(clauses, ())), {str(ref): ref for ref in clauses}
    for judgement in answer.judgements:
        if (ref := by_id.get(judgement.clause)) is None:
            raise Refusal("A judgement names a clause that was not shown.", "Use an id as shown.")
        _, span = locate(judgement.clause_words, [clauses[ref].text], f"clause {ref}")
        judged.citations.append(cite(judgement.customer_words, basis.account))
        judged.rules[ref] += (_rule(judgement, clauses[ref], clauses[ref].text[slice(*span)]),)
    return judged


def _rule(judgement: Judgement, clause: Clause, quoted: str) -> Rule:
    kinds = tuple(judgement.kinds)
    if judgement.verdict == "refer" or not judgement.certain:
        return Rule(then="refer")
    if judgement.verdict == "covers":
        return Rule(then="covered" if clause.kind == "cover" else "allowed", items=kinds)
    if judgement.verdict == "excludes":
        # A breached condition is no ground for a decline by itself (Insurance Contracts Act s 54).
        return Rule(then="refer" if clause.kind == "condition" else "not_covered", items=kinds)
    figures = {Decimal(n.replace(",", "")) for n in re.findall(r"\d[\d,]*(?:\.\d\d)?", quoted)}
    if judgement.limit is None or (limit := Decimal(str(judgement.limit))) not in figures:
        raise Refusal("A limit is not a figure in the words quoted.", "Quote the figure, or refer.")
    return Rule(limit=limit, per=judgement.per, items=kinds)
