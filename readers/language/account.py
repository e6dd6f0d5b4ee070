"""Everything that the customer's own words establish."""

import re
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from insurance.catalogue import catalogue, core_facts
from insurance.claim import Account, Message
from insurance.findings import (
    Citation,
    FactFinding,
    Finding,
    FlagFinding,
    ItemFinding,
    PerilFinding,
    ReferenceFinding,
)
from insurance.vocabulary import About, Flag, ItemKind, Peril, Product
from readers.flags.reading import raised_flags
from readers.language.classifier import Classifier
from readers.language.embedding import embed
from readers.language.encoder import Encoded, encode, together
from readers.language.examples import ITEM_LABELS
from readers.language.items import read_described_items, read_listed_items
from readers.language.left_open import with_what_is_open
from readers.language.loss_time import read_loss_time
from readers.language.model import Model, shipped_model
from readers.language.peril import read_peril
from readers.language.sentences import sentences
from readers.language.statements import STATED, Statement, read_facts, read_flags
from readers.language.things import as_its_thing, read_things
from readers.make_safe.reading import calling_for_it
from readers.make_safe.signs import tells_of_a_home

_CAUSES = (About.CAUSE, About.CONTRIBUTOR)
_FAINT = 0.03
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


def read_account(
    account: Account, product: Product | None, perils: Classifier | None = None
) -> list[Finding]:
    """Cited findings, with always exactly one for the peril.

    Two findings for one fact mean that two messages disagree. The form's answers are not read, and
    its loss date is only ever narrowed to an hour. `perils` replaces the shipped peril classifier.
    """
    model = shipped_model()
    scope, zone = model.scope(product), ZoneInfo(account.zone)
    listed = [item.description for item in account.items]
    _read_ahead(account.messages, listed)
    written = [_statements(message, zone) for message in account.messages]
    read = [
        _in_context(message, written[0] if number else [], () if number else listed, model, scope)
        for number, message in enumerate(written)
    ]
    written, encoded = [statements for statements, _ in read], read[0][1]
    messages = [[s for s in message if not s.instructs] for message in written]
    believed = [statement for message in messages for statement in message]

    description = account.messages[0]
    whole = Citation(source="message", ref=str(description.number), span=(0, len(description.text)))
    peril = read_peril(messages, model.with_perils(perils) if perils else model, scope, whole)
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
    things = {name for name in scope if name in core_facts() and core_facts()[name].of_item}
    of_loss = scope - things if account.items else scope
    facts = list(read_facts(messages, of_loss, model.tags, lost_on=lost_on))
    for fact in with_what_is_open(facts, messages, peril, of_loss, lost_on):
        # With no list of items, nothing says that the thing is all that was lost.
        findings.append(fact.model_copy(update={"firm": False}) if fact.name in things else fact)
    findings = _with_a_cause(findings, peril, believed, scope)
    if account.items:
        if peril.peril is Peril.LIABILITY:  # another's costs are not the customer's own extras
            things = {n for n in things if core_facts()[n].about is not About.EXTRA or n == "fines"}
        named = list(read_things(account.items, encoded.items, believed, things, model.tags))
        classed = read_listed_items(
            account.items, encoded.kinds, believed, model.items, product, peril.peril
        )
        kinded = [as_its_thing(item, named) for item in classed]
        if product is Product.MOTOR and not named and peril.peril is not Peril.THEFT:
            kinded = _with_the_car(kinded)
        findings += [*named, *kinded]
    else:
        possible = ITEM_LABELS[product] if product else scope
        kinds = [kind for kind in ItemKind if kind in scope and kind in possible]
        findings += read_described_items(believed, kinds, model.tags)
    findings += read_flags([s for message in written for s in message], _flags(account, product))
    if exposed := tuple(c for message in messages for c in _to_make_safe(message, product)):
        findings.append(FlagFinding(flag=Flag.MAKE_SAFE, citations=exposed))
    if numbers := tuple(c for message in messages for c in _police_numbers(message)):
        findings.append(ReferenceFinding(citations=numbers))
    return findings


def _read_ahead(messages: Sequence[Message], items: Sequence[str]) -> None:
    """Fill both models' caches with what the readers will ask for, on two cores, longest first."""
    told = [[m.text[slice(*span)] for span in sentences(m.text)] for m in messages]
    texts = [" ".join(told[0]), *(text for message in told for text in message), *items]
    with ThreadPoolExecutor(2) as cores:
        encoded = cores.submit(encode, told[0], items)
        list(cores.map(embed, ([text] for text in dict.fromkeys(texts))))
        encoded.result()


def _statements(message: Message, zone: ZoneInfo) -> list[Statement]:
    """With their flags. Their chances come from `_in_context`."""
    spans = sentences(message.text)
    texts = [message.text[slice(*span)] for span in spans]
    return [
        Statement(
            text,
            Citation(source="message", ref=str(message.number), span=span),
            {},
            message.received_at.astimezone(zone),
            flags,
        )
        for span, text, flags in zip(spans, texts, raised_flags(texts), strict=True)
    ]


def _flags(account: Account, product: Product | None) -> list[Flag]:
    """Those that can be raised. On a motor policy, a roof is the car's unless a home is named."""
    car_only = product is Product.MOTOR and not any(
        tells_of_a_home(m.text) for m in account.messages
    )
    return [flag for flag in Flag if not (car_only and flag is Flag.UNSAFE_HOME)]


def _to_make_safe(message: Sequence[Statement], product: Product | None) -> list[Citation]:
    calling = calling_for_it([statement.text for statement in message], product)
    return [s.citation for s, calls in zip(message, calling, strict=True) if calls]


def _in_context(
    message: Sequence[Statement],
    before: Sequence[Statement],
    items: Sequence[str],
    model: Model,
    scope: Collection[str],
) -> tuple[list[Statement], Encoded]:
    """Each sentence weighed with the rest. An instruction sways none."""
    heard = [s.text for s in (*before, *message) if not s.instructs]
    encoded = encode(heard, items)
    both = map(together, model.tag_together(heard, scope), encoded.sentences)
    revised = dict(zip(heard, both, strict=True))
    statements = [s if s.instructs else replace(s, chances=revised[s.text]) for s in message]
    return statements, encoded


def _with_a_cause(
    findings: Sequence[Finding],
    peril: PerilFinding,
    statements: Sequence[Statement],
    scope: Collection[str],
) -> list[Finding]:
    """The peril and the circumstances that caused the loss, each weighed with the other."""
    causes = {n: e for n, e in catalogue().items() if n in scope and e.terms and e.about in _CAUSES}
    stated = [f for f in findings if isinstance(f, FactFinding) and f.name in causes and f.value]
    agreed = any(
        fact.firm and peril.peril in (Peril.NO_EVENT, *causes[fact.name].perils) for fact in stated
    )
    if agreed and not peril.alternatives:
        return [f.model_copy(update={"firm": True}) if f is peril else f for f in findings]
    unsure = not peril.firm and Peril.NO_EVENT not in (peril.peril, *peril.alternatives)
    if unsure and peril.peril is not Peril.UNKNOWN and any(fact.firm for fact in stated):
        # The cause is plain and the event is not, so there may have been none.
        wider = peril.model_copy(update={"alternatives": (*peril.alternatives, Peril.NO_EVENT)})
        return [wider if found is peril else found for found in findings]
    if stated or not statements or Peril.NO_EVENT not in (peril.peril, *peril.alternatives):
        return list(findings)
    # Something caused a loss that no event did, so even a faint reading is worth asking about.
    name, told = max(((n, s) for n in causes for s in statements), key=lambda p: p[1].chance(p[0]))
    faint = FactFinding(name=name, value=True, firm=False, citations=(told.citation,))
    return [*findings, faint] if told.chance(name) >= _FAINT else list(findings)


def _with_the_car(items: list[ItemFinding]) -> list[ItemFinding]:
    """What is in a car is seldom harmed without it, so "carpets" alone may be the car's own."""
    if any(item.item_kind is not ItemKind.CONTENTS for item in items):
        return items
    return [item.model_copy(update={"firm": False}) for item in items]


def _police_numbers(message: Sequence[Statement]) -> Iterator[Citation]:
    """A number counts if police are named in its sentence or the one before."""
    for index, statement in enumerate(message):
        if any(_POLICE.search(s.text) for s in message[max(index - 1, 0) : index + 1]):
            offset = statement.citation.span[0] if statement.citation.span else 0
            for found in _POLICE_NUMBER.finditer(statement.text):
                start, end = found.span("number")
                yield statement.citation.model_copy(update={"span": (offset + start, offset + end)})
