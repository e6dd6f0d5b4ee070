"""Everything that the customer's own words establish."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from insurance.claim import Account, Message
from insurance.findings import Citation, Finding, ReferenceFinding
from insurance.vocabulary import Flag, ItemKind, Peril, Product
from readers.language.examples import ITEM_LABELS
from readers.language.items import read_described_items, read_listed_items
from readers.language.loss_time import read_loss_time
from readers.language.model import Model, shipped_model
from readers.language.peril import read_peril
from readers.language.sentences import sentences
from readers.language.statements import STATED, Statement, read_facts, read_flags

_POLICE = re.compile(r"\b(?:police|policelink|cops|constable|event (?:n|#))", re.IGNORECASE)
_POLICE_NUMBER = re.compile(
    r"""
    (?<!claim\ )(?<!policy\ )(?<!phone\ )(?<!contact\ )(?<!serial\ )(?<!quote\ )(?<!invoice\ )
    (?: \b(?:event|report|incident|ref(?:erence)?|job|occurrence|case|crime|number|police)\b
        (?:\W{1,3}(?:number|num|no|ref|reference|id|is|was|as|of|it|they|gave|me|us)\b){0,6} \W{1,4}
      | \b(?=(?-i:E|QP)\ ?\d) )
    (?P<number>(?!0[2-478]\d\d\ ?\d{3}\ ?\d{3}\b|131\ ?444|\d\d?/\d\d?/|\d{4}-\d\d-\d\d\b)(?<!\$)
               (?:[a-z]{1,5}-?|(?-i:[A-Z]{1,4})\ )?\d(?:[/-]?\d|\ (?=\d{3})){4,20}\b)
    """,
    re.IGNORECASE | re.VERBOSE,
)


def read_account(account: Account, product: Product | None) -> list[Finding]:
    """Cited findings, with always exactly one for the peril.

    Two findings for one fact mean that two messages disagree. The form's answers are not read, and
    its loss date is only ever narrowed to an hour.
    """
    model = shipped_model()
    scope, zone = model.scope(product), ZoneInfo(account.zone)
    written = [_statements(message, zone, model) for message in account.messages]
    written = [
        _in_context(message, written[0] if number else [], model, scope)
        for number, message in enumerate(written)
    ]
    messages = [[s for s in message if not s.instructs] for message in written]
    believed = [statement for message in messages for statement in message]

    description = account.messages[0]
    whole = Citation(source="message", ref=str(description.number), span=(0, len(description.text)))
    peril = read_peril(messages, model, scope, whole)
    findings: list[Finding] = [peril]

    lost_on = account.loss_date
    if isinstance(lost_on, datetime):
        lost_on = lost_on.astimezone(zone).date()
    else:
        gradual = peril.peril == Peril.ESCAPE_OF_LIQUID and any(
            statement.chance("gradual_leak") >= STATED for statement in believed
        )
        if when := read_loss_time(messages, model.tags, lost_on, peril.citations, gradual=gradual):
            findings.append(when)
            lost_on = when.latest.date()
    findings += read_facts(messages, scope, model.tags, lost_on=lost_on)
    if account.items:
        findings += read_listed_items(account.items, believed, model.items, product, peril.peril)
    else:
        possible = ITEM_LABELS[product] if product else scope
        kinds = [kind for kind in ItemKind if kind in scope and kind in possible]
        findings += read_described_items(believed, kinds, model.tags)
    findings += read_flags([s for message in written for s in message], list(Flag))
    if numbers := tuple(c for message in messages for c in _police_numbers(message)):
        findings.append(ReferenceFinding(citations=numbers))
    return findings


def _statements(message: Message, zone: ZoneInfo, model: Model) -> list[Statement]:
    return [
        Statement(
            text := message.text[slice(*span)],
            Citation(source="message", ref=str(message.number), span=span),
            model.tags.tag(text),
            message.received_at.astimezone(zone),
        )
        for span in sentences(message.text)
    ]


def _in_context(
    message: Sequence[Statement], before: Sequence[Statement], model: Model, scope: Collection[str]
) -> list[Statement]:
    """Each sentence weighed again with the rest. An instruction is judged alone, and sways none."""
    heard = [s.text for s in (*before, *message) if not s.instructs]
    revised = dict(zip(heard, model.tag_together(heard, scope), strict=True))
    return [
        s
        if s.instructs
        else replace(s, chances=revised[s.text] | {Flag.INSTRUCTIONS: s.chance(Flag.INSTRUCTIONS)})
        for s in message
    ]


def _police_numbers(message: Sequence[Statement]) -> Iterator[Citation]:
    """A number counts if police are named in its sentence or the one before."""
    for index, statement in enumerate(message):
        if any(_POLICE.search(s.text) for s in message[max(index - 1, 0) : index + 1]):
            offset = statement.citation.span[0] if statement.citation.span else 0
            for found in _POLICE_NUMBER.finditer(statement.text):
                start, end = found.span("number")
                yield statement.citation.model_copy(update={"span": (offset + start, offset + end)})
