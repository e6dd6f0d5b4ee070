"""Which of a handler's usual questions could change this claim's position or its amount."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import replace

from insurance.catalogue import catalogue
from insurance.cover.assessment import Basis
from insurance.cover.estimate import excess_rulings, extra
from insurance.cover.reading import once
from insurance.cover.rulings import RuledLoss
from insurance.findings import Citation, FactFinding, ItemFinding
from insurance.knowledge import Knowledge
from insurance.position import Cover
from insurance.questions import Question, has_said, questions
from insurance.terms import Term
from insurance.vocabulary import FactValue, Flag, Peril, Position, Product

_SUPPOSED = (Citation(source="person", ref="supposed"),)  # never stored


def with_questions(cover: Cover, claim: Basis, product: Product | None) -> Cover:
    """The same position, with every question that is worth putting in the first letter.

    With no date of loss no wording is pinned, so all that suit the product and peril are asked.
    """
    if product is None or cover.position in (Position.NOT_COVERED, Position.REFER):
        return cover
    named = {name for pin in claim.pinning.pins for name in claim.in_force(pin).names}
    if not claim.pinning.pins:
        named = {name for name, entry in catalogue().items() if product in entry.products}
    unknown = {
        name: question
        for name, question in questions().facts.items()
        if name in named and _is_open(name, question, claim)
    }
    mattering = _mattering(unknown, claim) if claim.pinning.pins else unknown
    added = [name for name in mattering if name not in cover.questions]
    optional = tuple(name for name in added if unknown[name].optional)
    return cover.model_copy(update={"questions": (*cover.questions, *added), "optional": optional})


def _is_open(name: str, question: Question, claim: Basis) -> bool:
    """It suits the loss, and the customer has not told us. A close call is not being told."""
    known = claim.known
    kinds = {item.item_kind for item in known.all(ItemFinding) if item.claimed}
    # Where there is family violence, only a person looks for a reason to refuse.
    if Flag.FAMILY_VIOLENCE in known.flags and not question.optional:
        return False
    return (
        any(peril in question.perils for peril in claim.perils)
        and not (kinds and question.items and kinds.isdisjoint(question.items))
        and not any(fact.name == name and fact.firm for fact in known.all(FactFinding))
        and not any(known.facts(firm_only=True).get(fact) is True for fact in question.unless)
        and not has_said(question.unless_said, claim.account)
    )


def _mattering(unknown: Mapping[str, Question], claim: Basis) -> tuple[str, ...]:
    """Each whose answer alone changes the outcome, for some answers to the others."""
    if not unknown:
        return ()
    outcomes = {
        answers: list(_outcomes(claim, dict(zip(unknown, answers, strict=True))))
        for answers in itertools.product(
            *(question.possible_answers for question in unknown.values())
        )
    }
    return once(
        name
        for place, (name, question) in enumerate(unknown.items())
        for answers, outcome in outcomes.items()
        for other in question.possible_answers
        if outcomes[(*answers[:place], other, *answers[place + 1 :])] != outcome
    )


def _outcomes(claim: Basis, answers: Mapping[str, FactValue]) -> Iterator[object]:
    """Under each reading of the claim, were these the answers."""
    supposed = [FactFinding(name=n, value=v, citations=_SUPPOSED) for n, v in answers.items()]
    claim = replace(claim, known=Knowledge([*claim.known.given, *supposed]))
    for pin, peril in itertools.product(claim.pinning.pins, claim.perils):
        if pin.term is not None and peril is not Peril.UNKNOWN:
            term = claim.terms[pin.term]
            yield from (_outcome(lines, term) for lines in claim.lines(pin, term, peril))


def _outcome(lines: list[RuledLoss], term: Term) -> object:
    """What happens to each thing, and the excesses, whichever clauses bring that about."""
    payable = [line for line in lines if not line.ruled("not_covered")]
    rulings = excess_rulings(payable)
    waived = any(ruling.rule.no_excess or ruling.rule.excess_free for ruling in rulings)
    extras = [(r.rule.named_excess, extra(r, term)) for r in rulings]
    excesses = {each for each in (*extras, (None, None if waived else term.excess)) if any(each)}
    return excesses, [
        (
            line.loss.ref,
            [bool(line.ruled(effect)) for effect in ("covered", "refer", "ask")],
            {
                (r.rule.limit, r.rule.percent, r.rule.in_total)
                for r in line.rulings
                if r.rule.limits
            },
        )
        for line in payable
    ]
