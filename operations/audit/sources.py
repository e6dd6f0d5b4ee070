"""A finding in words, with the words that its citations point at."""

from cases import adjustments
from insurance import findings as f
from insurance.discrepancies import describe
from insurance.letters.questions import wording_of
from insurance.letters.reasons import excess_name
from insurance.position import Cover
from insurance.values import Value
from operations.audit.phrasing import topic, words
from state.claims import documents, letters, statements
from state.claims.casefile import CaseFile
from state.db.connection import Connection
from state.products import policies

_MOVED = ", since moved to another claim"


class Explained(Value):
    """A finding, with each citation resolved to what it points at."""

    key: str
    says: str
    evidence: tuple[str, ...]
    finding: f.Finding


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


def _quote(text: str, cited: f.Citation) -> str:
    return f": “{' '.join(text[slice(*cited.span)].split())}”" if cited.span else ""
