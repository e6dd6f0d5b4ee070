"""Triage: what happened, when, to what, and whether anyone needs help now."""

from collections.abc import Iterator
from decimal import Decimal

from agents.chat import account as asking
from agents.chat.conversation import Conversation
from insurance.claim import Account
from insurance.disputes import Restatement
from insurance.envelope import Envelope, Proposal
from insurance.findings import (
    AmountFinding,
    Citation,
    FactFinding,
    Finding,
    LossTimeFinding,
    PerilFinding,
)
from insurance.knowledge import Knowledge, with_make_safe
from insurance.own_facts import Vocabulary
from insurance.questions import with_cause_open, with_source_open
from insurance.vocabulary import Peril, Product, Step
from readers.answers.in_words import evidence_in_words
from readers.answers.weighing import with_answers
from readers.corrections.reading import restatements
from readers.language import own_facts
from readers.language.account import read_account
from readers.language.classifier import Classifier
from tools.permissions import Toolbox


def triage(
    tools: Toolbox, chat: Conversation | None = None, perils: Classifier | None = None
) -> Envelope:
    account: Account = tools.call("read_account")
    product = tools.call("read_product")
    vocabulary: Vocabulary = tools.call("read_vocabulary")
    findings = _read(account, product, vocabulary, chat, perils)
    restated = list(restatements(account, product, findings, by_model=chat is not None))
    if account.unread == 0:  # nothing stands yet for the follow-ups to be set against
        opening = account.model_copy(update={"messages": account.messages[:1]})
        restated[:0] = (
            Restatement(finding=found)
            for found in Knowledge(_read(opening, product, vocabulary, None, perils)).findings
            if isinstance(found, PerilFinding | LossTimeFinding | FactFinding)
        )
    known = Knowledge(findings)
    found = known.one(PerilFinding)
    peril = found.peril if found else Peril.UNKNOWN
    missing = {"peril": peril is Peril.UNKNOWN, "loss_time": not known.one(LossTimeFinding)}
    settled = found is not None and not found.alternatives and not missing["peril"]
    readings = " or ".join((peril, *found.alternatives)) if found else peril
    return Envelope(
        claim_id=tools.claim_id,
        step=Step.TRIAGE,
        findings=tuple(findings),
        restated=tuple(restated),
        unestablished=tuple(name for name, is_missing in missing.items() if is_missing),
        proposals=(Proposal(action="set_claim_type", value=peril),) if settled else (),
        suggests=Step.COVER,
        rationale=f"The account reads {'firmly ' if found and found.firm else ''}as {readings}.",
    )


def _read(
    account: Account,
    product: Product | None,
    vocabulary: Vocabulary,
    chat: Conversation | None,
    perils: Classifier | None,
) -> list[Finding]:
    if chat:
        findings = asking.read_account(chat, account, product, vocabulary)
    else:
        findings = with_source_open(read_account(account, product, perils), account)
        findings += own_facts.in_account(account, vocabulary.own, findings)
    findings = with_make_safe(with_cause_open(findings, account))
    findings = with_answers(findings, account, vocabulary.own, by_model=chat is not None)
    findings += [*evidence_in_words(account), *_from_form(account)]
    if account.loss_date and not any(isinstance(f, LossTimeFinding) for f in findings):
        received, cited = account.messages[0].received_at, Citation(source="form", ref="loss_date")
        findings.append(LossTimeFinding.stated(account.loss_date, received, (cited,)))
    return findings


def _from_form(account: Account) -> Iterator[Finding]:
    priced = {f"items.{n}": item.amount for n, item in enumerate(account.items) if item.amount}
    if claimed := ({"amount": account.amount} if account.amount else priced):
        yield AmountFinding(
            total=sum(claimed.values(), Decimal(0)),
            items=tuple(priced.values()),
            unpriced=sum(item.amount is None for item in account.items),
            citations=tuple(Citation(source="form", ref=ref) for ref in claimed),
        )
    for name, value in account.answers.items():
        cited = Citation(source="form", ref=f"answers.{name}")
        yield FactFinding(name=name, value=value, citations=(cited,))
