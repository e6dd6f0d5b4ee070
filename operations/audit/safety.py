"""What only those who deal with the customer may see: safety flags, and all that may tell of one.

Code cannot tell which words disclose violence or say where someone is staying, and to withhold
them only on a flagged claim would point to the flag. So they are withheld on every claim.
"""

import re
from collections.abc import Iterable
from typing import Any, TypeVar

from pydantic import BaseModel

from graph.notice import awaited
from insurance.claim import Contact, Item
from insurance.discrepancies import describe
from insurance.findings import Citation, CoverFinding, DiscrepancyFinding, Finding, FlagFinding
from insurance.letters.signature import SIGNATURE
from insurance.position import Referral
from insurance.vocabulary import Flag
from operations.actor import Actor
from state.claims.casefile import CaseFile, Draft

SAFETY_FLAGS = frozenset({Flag.FAMILY_VIOLENCE, Flag.VULNERABILITY})

_ADDRESSEE = Contact(name="[addressee]")
_FAILED = "A handler can see why."
_TO_A_SUPPLIER = "A letter to a supplier, which only a handler may read.\n"
_GREETING = re.compile(r"^(?:Dear|Hello|Hi)\b.*", re.MULTILINE)

S = TypeVar("S", bound=str)
V = TypeVar("V", bound=BaseModel)


def visible_flags(actor: Actor, flags: Iterable[S]) -> list[S]:
    return [flag for flag in flags if actor.sees_safety or flag not in SAFETY_FLAGS]


def visible_findings(actor: Actor, findings: Iterable[Finding]) -> list[Finding]:
    if actor.sees_safety:
        return list(findings)
    return [_discreet(finding) for finding in findings if not is_safety(finding)]


def visible_case(actor: Actor, case: CaseFile) -> CaseFile:
    """A case to show, never to act on. Its items and documents go by their numbers."""
    if actor.sees_safety:
        return case
    # A plain copy would keep what the whole case has cached.
    fresh = CaseFile.model_construct(
        **{name: getattr(case, name) for name in CaseFile.model_fields}
    )
    return _with(
        fresh,
        contact=None,
        postcode=None,
        on_hold=False,
        protected=False,
        held_flags=tuple(visible_flags(actor, case.held_flags)),
        findings=tuple(visible_findings(actor, case.findings)),
        lodged=_with(case.lodged, items=_numbered(case.lodged.items)),
        itemised=tuple(_with(each, items=_numbered(each.items)) for each in case.itemised),
        quoted_words={},
        appointments=tuple(_with(each, job="", site=None) for each in case.appointments),
        adjustment_reasons={},
        documents=tuple(_with(each, name=f"Document {each.id}") for each in case.documents),
        envelopes=tuple(_with(each, failure=each.failure and _FAILED) for each in case.envelopes),
        drafts=tuple(_unaddressed(actor, case, draft) for draft in case.drafts),
    )


def visible_recipient(actor: Actor, recipient: Contact) -> Contact:
    """The name may be a representative's, and the address a refuge's."""
    return recipient if actor.sees_safety else _ADDRESSEE


def visible_text(actor: Actor, case: CaseFile, text: str) -> str:
    """A letter, without whom it greets or the customer's names for the items in `case`."""
    if actor.sees_safety:
        return text
    instructions = (d.text.partition(SIGNATURE)[0] for d in case.drafts if d.kind.to_supplier)
    if text.startswith(tuple(instructions)):
        return _TO_A_SUPPLIER
    text = _GREETING.sub(f"Dear {_ADDRESSEE.name},", text, count=1)
    listed = [*case.lodged.items, *(item for each in case.itemised for item in each.items)]
    quoted = (" ".join(words.split())[:200] for words in case.quoted_words.values())
    names = sorted({*(item.description for item in listed), *quoted}, key=len, reverse=True)
    spelt = "|".join(r"\W+".join(words) for name in names if (words := re.findall(r"\w+", name)))
    return re.sub(rf"\b(?:{spelt})\b", "[item]", text, flags=re.IGNORECASE) if spelt else text


def visible_result(actor: Actor, case: CaseFile, result: dict[str, Any]) -> dict[str, Any]:
    """A claim's result, with its hold and its drafts, less what would give a flag away.

    A referral for care would, and a draft that awaited no approval. A failure may quote anything.
    """
    if actor.sees_safety:
        return result
    cover, shown = result["cover"], visible_case(actor, case)
    odd = shown.known.all(DiscrepancyFinding)
    return result | {
        "flags": visible_flags(actor, result["flags"]),
        "held_flags": visible_flags(actor, result["held_flags"]),
        "cover": cover and cover | {"referrals": _without_care(cover["referrals"]), "nearest": []},
        "discrepancies": [describe(each, shown.file_names) for each in odd],
        "disputes": [_unquoted_dispute(each) for each in result["disputes"]],
        "on_hold": None,
        "customer_questions": None,
        "awaiting": awaited(case.model_copy(update={"on_hold": False})),
        "error": case.problem or (result["error"] and "A step failed."),
        "draft": result["draft"] and visible_letter(actor, case, result["draft"]),
        "other_drafts": [visible_letter(actor, case, draft) for draft in result["other_drafts"]],
    }


def visible_letter(actor: Actor, case: CaseFile, letter: dict[str, Any]) -> dict[str, Any]:
    """The recipient may be a safe address, and a problem with delivery may quote it."""
    withheld = () if actor.sees_safety else letter.keys() & {"recipient", "problem"}
    return letter | dict.fromkeys(withheld) | {"text": visible_text(actor, case, letter["text"])}


def is_safety(finding: Finding) -> bool:
    return isinstance(finding, FlagFinding) and finding.flag in SAFETY_FLAGS


def unquoted(citations: Iterable[Citation]) -> tuple[Citation, ...]:
    """The same sources, with none of the customer's words."""
    sent = ("message", "document")
    return tuple(_with(each, span=None) if each.source in sent else each for each in citations)


def _unquoted_dispute(dispute: dict[str, Any]) -> dict[str, Any]:
    return dispute | {side: dispute[side] | {"evidence": []} for side in ("earlier", "later")}


def _discreet(finding: Finding) -> Finding:
    """The nearest passages were chosen for being like the customer's words."""
    if not isinstance(finding, CoverFinding):
        return finding
    keys = {f"finding:flag:{flag}" for flag in SAFETY_FLAGS}
    referrals = tuple(_without_care(finding.cover.referrals))
    return _with(
        finding,
        cover=_with(finding.cover, referrals=referrals, nearest=()),
        citations=tuple(c for c in finding.citations if c.source_id not in keys),
    )


def _unaddressed(actor: Actor, case: CaseFile, draft: Draft) -> Draft:
    return _with(
        draft, recipient=_ADDRESSEE, reach=None, text=visible_text(actor, case, draft.text)
    )


def _numbered(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(_with(item, description=f"Item {n}") for n, item in enumerate(items, 1))


def _without_care(referrals: Iterable[S]) -> list[S]:
    return [referral for referral in referrals if referral != Referral.NEEDS_CARE]


def _with(value: V, **changes: object) -> V:
    return value.model_copy(update=changes)
