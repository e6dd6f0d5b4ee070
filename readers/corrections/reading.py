"""What each unread follow-up says, on its own, of the cause, the date and the facts."""

from collections.abc import Iterator, Sequence
from zoneinfo import ZoneInfo

from insurance.claim import Account, Message
from insurance.disputes import Restatement
from insurance.findings import (
    Citation,
    FactFinding,
    Finding,
    FlagFinding,
    LossTimeFinding,
    PerilFinding,
)
from insurance.vocabulary import Flag, Product
from readers.corrections.causes import cause_words, read_cause
from readers.corrections.cues import CORRECTS, is_aside
from readers.corrections.days import read_day
from readers.language.model import shipped_model
from readers.language.sentences import sentences
from readers.language.spelling import standard


def restatements(
    account: Account, product: Product | None, found: Sequence[Finding], *, by_model: bool = False
) -> Iterator[Restatement]:
    """`found` is a reasoner's reading of the whole account, and counts where it cites one."""
    zone, among = ZoneInfo(account.zone), shipped_model().scope(product)
    lodged = account.messages[0].received_at.astimezone(zone)
    flags = (f for f in found if isinstance(f, FlagFinding) and f.flag is Flag.INSTRUCTIONS)
    orders = {cited for flag in flags for cited in flag.citations}
    for message in account.messages[1:]:
        if account.unread is None or message.number < account.unread:
            continue
        said = [
            (text, cited)
            for span in sentences(message.text)
            for cited in [Citation(source="message", ref=str(message.number), span=span)]
            for text in [standard(message.text[slice(*span)], cause_words())]
            if cited not in orders and not is_aside(text)
        ]
        yield from read_cause(said, among)
        whole, written = standard(message.text, cause_words()), message.received_at.astimezone(zone)
        for text, cited in said:
            yield from read_day(text, cited, whole, written, lodged)
        yield from _resting_on(message, found, by_model)


def _resting_on(
    message: Message, found: Sequence[Finding], by_model: bool
) -> Iterator[Restatement]:
    source = f"message:{message.number}"
    for finding in found:
        if not isinstance(finding, PerilFinding | LossTimeFinding | FactFinding):
            continue
        if here := tuple(cited for cited in finding.citations if cited.source_id == source):
            corrects = bool(CORRECTS.search(message.text))
            alone = finding.model_copy(update={"citations": here})
            if isinstance(alone, PerilFinding):
                # The other readings may be the earlier one, which a changed story leaves open.
                corrects |= by_model and alone.firm
                alone = alone.model_copy(update={"alternatives": ()})
            if getattr(alone, "item", None) is None:
                yield Restatement(finding=alone, corrects=corrects)
