"""The decision record in words: what was decided, by what, on what evidence, and by what right."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from cases import adjustments
from cases.deadlines.deadline_events import EFFECT
from insurance import findings as f
from insurance.discrepancies import describe
from insurance.letters.questions import wording_of
from insurance.letters.reasons import excess_name
from insurance.position import Cover, Excerpt
from insurance.quoting import QuotedPassage
from insurance.values import Value
from operations.audit.phrasing import deed, topic, user_names, words
from operations.commands.catalogue import declared
from state.audit import record
from state.audit.record import Entry
from state.claims import casefile, documents, envelopes, letters, statements
from state.claims.casefile import CaseFile
from state.db.connection import Connection
from state.products import policies, wordings

ERASED = "(details erased)"

_MOVED = ", since moved to another claim"


class Explained(Value):
    """A finding, with each citation resolved to what it points at."""

    key: str
    says: str
    evidence: tuple[str, ...]
    finding: f.Finding


class Decision(Value):
    entry: int
    at: datetime
    case_version: int
    action: str
    component: str
    permission: str
    code_version: str
    what: str
    findings: tuple[Explained, ...]
    rationale: str | None
    detail: dict[str, Any]
    nearest: tuple[QuotedPassage, ...] = ()  # what an approver was shown beside the letter


class Sources:
    """Resolves a case's citations to the words that they point at."""

    def __init__(self, connection: Connection, case: CaseFile) -> None:
        self._connection, self._case = connection, case
        self.messages = (
            statements.load(connection, case.id, case.version, case.zone).messages
            if case.messages
            else ()
        )

    def explain(self, finding: f.Finding, version: int) -> Explained:
        """`version` is one at which the finding stood."""
        evidence = tuple(self._resolve(cited, version) for cited in finding.citations)
        return Explained(key=finding.key, says=says(finding), evidence=evidence, finding=finding)

    def _resolve(self, cited: f.Citation, version: int) -> str:
        page = f", page {cited.page}" if cited.page else ""
        match cited.source:
            case "message":
                label = "the description" if cited.ref == "0" else f"message {cited.ref}"
                said = [each.text for each in self.messages if str(each.number) == cited.ref]
                return label + (_quote(said[0], cited) if said else _MOVED)
            case "document" if int(cited.ref) not in self._case.file_names:
                return f"document {cited.ref}{_MOVED}"
            case "document":
                name = self._case.file_names[int(cited.ref)]
                scan = documents.scan(self._connection, int(cited.ref))
                if scan and scan.problem:
                    return f"{name}: {scan.problem}"
                text = scan.pages[(cited.page or 1) - 1] if scan and scan.pages else ""
                return name + page + _quote(text, cited)
            case "form" if cited.ref.startswith("items."):
                item = self._case.form_at(version).items[int(cited.ref.removeprefix("items."))]
                amount = "" if item.amount is None else f" (${item.amount:,})"
                return f"the item “{item.description}”{amount}"
            case "form":
                return (
                    f"the form's {words(cited.ref.removeprefix('answers.')).removeprefix('the ')}"
                )
            case "question":
                return f"what we asked: “{question(self._connection, cited)}”"
            case "documents":
                return "a search of every document"
            case "term" if cited.ref == "none":
                return "no term could be pinned"
            case "term":
                return self._term(int(cited.ref))
            case "finding":
                return f"the finding on {topic(cited.ref)}"
            case "checklist":
                return "the checklist"
            case "person":
                return "a handler"
        return f"{cited.source} {cited.ref}{page}"

    def _term(self, term_id: int) -> str:
        term = policies.term(self._connection, term_id)
        return f"the term from {term.term_start:%d %b %Y} to {term.term_end:%d %b %Y}"


def explain(connection: Connection, claim_id: str) -> Iterator[Decision]:
    sources = Sources(connection, casefile.load(connection, claim_id))
    names = user_names(connection)
    for recorded in record.entries(connection, claim_id):
        detail = {name: value for name, value in recorded.detail.items() if name != EFFECT}
        entry = recorded.model_copy(update={"detail": detail})
        adds_findings = declared(entry.action).adds_findings
        version = entry.case_version + 1
        found = envelopes.findings_added(connection, claim_id, version) if adds_findings else []
        shown = [Excerpt.model_validate(each) for each in entry.detail.get("nearest", ())]
        yield Decision(
            entry=entry.id,
            component=entry.actor,
            what=_what(entry, names) + _spent(entry.detail),
            findings=tuple(sources.explain(finding, version) for finding in found),
            nearest=tuple(wordings.quoted(connection, shown)),
            **entry.model_dump(exclude={"id", "actor", "erased"}),
        )


def question(connection: Connection, cited: f.Citation) -> str:
    """The question or request that a citation names, as its letter worded it."""
    letter, _, name = cited.ref.partition("/")
    plan = letters.plan_by_id(connection, int(letter))
    wording = wording_of(name, plan)
    return f"Please send {wording}" if name in (*plan.needs, *plan.awaited) else wording


def says(finding: f.Finding) -> str:
    doubt = "" if getattr(finding, "firm", True) else " (a close call)"
    match finding:
        case f.PerilFinding():
            return f"peril: {' or '.join((finding.peril, *finding.alternatives))}{doubt}"
        case f.LossTimeFinding(earliest=start, latest=end):
            window = dict.fromkeys(f"{moment:%Y-%m-%d %H:%M}" for moment in (start, end))
            return f"time of loss: {' to '.join(window)}"
        case f.FactFinding(value=value):
            answer = ("no", "yes")[value] if isinstance(value, bool) else value
            item = "" if finding.item is None else f"item {finding.item + 1}, "
            return f"{item}{finding.name}: {answer}{doubt}"
        case f.DisputeFinding():
            return f"in dispute: {says(finding.later)}, against the earlier {says(finding.earlier)}"
        case f.ItemFinding(index=None):
            return f"{'' if finding.claimed else 'not '}claimed: {finding.item_kind}{doubt}"
        case f.ItemFinding():
            return f"item {(finding.index or 0) + 1}: {finding.item_kind}{doubt}"
        case f.FlagFinding():
            return f"flag {'raised' if finding.raised else 'lowered'}: {finding.flag}"
        case f.ReferenceFinding():
            return f"reference: {finding.reference}"
        case f.AnswerFinding():
            return f"answer on {finding.to}: {finding.outcome}"
        case f.CoverFinding():
            return _cover(finding.cover)
        case f.DocumentFinding():
            return f"document {finding.document}: {finding.document_class or 'unreadable'}"
        case f.AmountFinding():
            return f"amount claimed: ${finding.total:,}"
        case f.DetailFinding():
            return f"document {finding.document} {finding.detail}: {finding.value or 'as quoted'}"
        case f.QuoteFinding():
            return _quoted(finding)
        case f.ChoiceFinding():
            return f"documents that count: {', '.join(map(str, finding.documents)) or 'none'}"
        case f.DiscrepancyFinding():
            return f"worth a look: {describe(finding)}"
        case f.EvidenceFinding():
            return f"{finding.need}: {finding.state}"
        case f.WaiverFinding():
            return f"{finding.need}: waived"
        case f.EventFinding(checklist=asked):
            listed = "the usual evidence" if asked is None else ", ".join(asked) or "no evidence"
            return f"the event asks for {listed}" + ", and has a paragraph" * bool(
                finding.paragraph
            )
        case f.AdjustmentFinding():
            return adjustments.says(finding) + ("" if finding.basis else ": no longer applies")


def _quoted(quote: f.QuoteFinding) -> str:
    parts = [f"${quote.total:,}" if quote.total else "no one total"]
    parts += [f"with GST of ${quote.gst:,}"] if quote.gst else []
    parts += ["its lines do not add up"] if quote.total and not quote.adds_up else []
    parts += [f"replaced by document {quote.replaced_by}"] if quote.replaced_by else []
    parts += [f"may be the same job as document {rival}" for rival in quote.rivals]
    return f"document {quote.document} charges: {', '.join(parts)}"


def _cover(cover: Cover) -> str:
    parts = [f"cover: {cover.position}", *cover.referrals]
    parts += [f"under {', '.join(cover.clauses)}"] if cover.clauses else []
    parts += [f"estimate ${cover.estimate.amount:,}"] if cover.estimate else []
    parts += [f"no estimate without the {excess_name(name)}" for name in cover.unknown_excesses]
    return ", ".join(parts)


def _what(entry: Entry, names: dict[str, str]) -> str:
    detail = entry.detail
    if entry.erased:
        return f"{entry.action.replace('_', ' ')} {ERASED}"
    if summary := declared(entry.action).summary:
        return summary.format_map(detail)
    match entry.action:
        case "assess" if draft := detail.get("draft"):
            return f"drafted {draft['kind']} {draft['hash'][:12]}"
        case "assess" if detail.get("withdrew_decision"):
            return "withdrew the handler's decision: something new contradicts what it relied on"
        case "assess" if "reasoner" in detail:
            return f"assessed with the {detail['reasoner']} reasoner ({detail['model']})"
        case "lodge":
            return "lodged the claim" if detail["accepted"] else "refused what was lodged"
        case "approve":
            batch = "batch" in detail and f"{detail['batch'][:12]}, {in_batch(detail)}"
            detail = {"draft": detail["draft"], "batch": batch, "not_evaluated": not_shown(detail)}
    if done := deed(entry.action, detail, names):
        detail = {name: detail.get(name) for name in ("on", "meets")}
    stated = (f"{name} {_plain(value)}" for name, value in detail.items() if value)
    return ": ".join(filter(None, (done or words(entry.action), "; ".join(stated))))


def in_batch(approval: dict[str, Any]) -> str:
    return f"in a batch of {approval['batch_size']:,} for {approval['event']}"


def not_shown(approval: dict[str, Any]) -> list[str]:
    """The clauses that were not evaluated, less those of which the approver saw a passage."""
    shown = {str(Excerpt.model_validate(each).clause) for each in approval.get("nearest", ())}
    return [ref for ref in approval.get("not_evaluated", ()) if ref not in shown]


def _spent(detail: dict[str, Any]) -> str:
    """What a step asked of a chat model, whether or not the step succeeded."""
    if not (calls := detail.get("model_calls")):
        return ""
    parts = [
        f"{calls} call{'s' * (calls > 1)} to {detail['model']}",
        f"prompt {detail['prompt']}",
        f"{detail['input_tokens']:,} tokens in and {detail['output_tokens']:,} out",
        f"{detail['model_ms'] / 1000:.1f} s",
        "no price set" if detail["cost"] is None else f"cost {float(detail['cost']):.4f}",
    ]
    return f"; {', '.join(parts)}"


def _plain(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _quote(text: str, cited: f.Citation) -> str:
    return f": “{' '.join(text[slice(*cited.span)].split())}”" if cited.span else ""
