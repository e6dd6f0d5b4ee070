"""Correspondence: which letter is due, and what it has to say. It never learns who it is to."""

from agents.chat.conversation import Conversation
from agents.chat.prose import add_prose
from insurance.answers import answers
from insurance.catalogue import core_facts
from insurance.checklist import evidence_states, unasked, waived
from insurance.cover.judgements import within
from insurance.envelope import Envelope
from insurance.findings import CoverFinding, LossTimeFinding, PerilFinding
from insurance.knowledge import Knowledge
from insurance.letters.choose import choose
from insurance.letters.plan import Brief, LetterKind
from insurance.passages import passages
from insurance.vocabulary import Peril, Step
from tools.permissions import Toolbox


def correspondence(tools: Toolbox, chat: Conversation | None = None) -> Envelope:
    plan = choose(_brief(tools))
    if chat and plan and plan.first and plan.kind is not LetterKind.DECLINE:
        plan = add_prose(chat, plan)
    return Envelope(
        claim_id=tools.claim_id,
        step=Step.CORRESPONDENCE,
        letter=plan,
        rationale=f"The letter due is: {plan.kind}." if plan else "This decision has been sent.",
    )


def _brief(tools: Toolbox) -> Brief:
    known = Knowledge(tools.call("read_findings"))
    quotations, defined = tools.call("read_cited_clauses")
    peril, lost, found = (
        known.one(PerilFinding),
        known.one(LossTimeFinding),
        known.one(CoverFinding),
    )
    cover = found.cover if found else None
    defined |= dict(within(passage) for quoted in quotations for passage in passages(quoted.text))
    named = {*cover.questions, *(n for g in cover.grounds for n in g.facts)} if cover else set()
    return Brief(
        peril=peril.peril if peril and peril.firm and not peril.alternatives else Peril.UNKNOWN,
        may_be=peril.alternatives if peril and peril.peril is Peril.NO_EVENT else (),
        lost_on=lost.latest.date() if lost and lost.earliest.date() == lost.latest.date() else None,
        cover=cover,
        quotations=tuple(quotations),
        facts={name: fact for name, fact in {**core_facts(), **defined}.items() if name in named},
        evidence={
            n: state for n, state in evidence_states(known).items() if n not in waived(known)
        },
        unasked=unasked(known),
        flags=tuple(known.flags),
        answers=answers(known),
        sent=tuple(tools.call("read_earlier_letters")),
    )
