"""Claims and their records, laid out for a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from rich.table import Table

from cases import adjustments
from cases.remedies import for_the_command_line
from desk.cli.output import emit, indented, note, say, table, text
from desk.cli.withdrawn import withdrawn_lines
from graph.release import doubt_about_sender
from insurance.authority import dollars
from insurance.claim import Message
from insurance.findings import FactFinding, Finding, ItemFinding
from insurance.knowledge import Knowledge
from insurance.letters.reasons import excess_name
from insurance.position import Cover
from insurance.quoting import QuotedPassage, page_name
from operations.audit.phrasing import sentence
from operations.audit.sources import Explained, Sources
from operations.result import read_result
from state.claims import casefile
from state.db.database import Database

if TYPE_CHECKING:  # it loads every action, which `show` has no need of
    from operations.audit.explanation import Decision

_COLOURS = {
    "covered": "green",
    "partly_covered": "yellow",
    "not_covered": "red",
    "undetermined": "cyan",
    "refer": "magenta",
}


def results(rows: Sequence[dict[str, Any]]) -> None:
    def cells(row: dict[str, Any]) -> list[object]:
        cover, draft = row["cover"] or {}, row["draft"] or {}
        position = text(_words(cover.get("position")), _COLOURS.get(cover.get("position", ""), ""))
        return [
            *(row["claim_id"], _words(row["peril"]), position, cover.get("clauses")),
            *(cover.get("estimate"), _words(draft.get("kind")), _words(row["status"])),
        ]

    headings = ["Claim", "Peril", "Position", "Clauses", "Estimate", "Draft", "Status"]
    table(headings, map(cells, rows))
    if flagged := [row for row in rows if row["flags"]]:
        say("")
        for row in flagged:
            say(f"{row['claim_id']} is flagged: {_words(', '.join(row['flags']))}.", "bold red")
    for row in rows:
        for line in _worth_a_look(row):
            say(f"{row['claim_id']}: {line}.", "yellow")
    counts = Counter(_words(row["status"]) for row in rows)
    say("\n" + ", ".join(f"{n} {status}" for status, n in counts.most_common()) + ".")


def outcome(database: Database, claim_id: str, *, as_json: bool) -> None:
    """Print a claim's status after an action."""
    result = read_result(database, claim_id)
    for line in withdrawn_lines(database, claim_id):
        note(line)
    if as_json:
        emit(result)
        return
    position = f" ({_words(result['cover']['position'])})" if result["cover"] else ""
    say(f"{claim_id} is {_words(result['status'])}{position}.", "bold")
    elsewhere = (f"{sentence(line)}." for line in _elsewhere(result))
    for line in filter(None, (result["error"], *elsewhere, *result["awaiting"])):
        say(line)
    _pairs(_money(result))


def claim(database: Database, claim_id: str) -> None:
    result = read_result(database, claim_id)
    with database.connect() as connection:
        case = casefile.load(connection, claim_id)
        sources = Sources(connection, case)
        found = [sources.explain(f, case.version) for f in _findings(case.known)]
    say("  ".join(filter(None, (case.id, _words(case.status), case.policy_number))), "bold")
    placed = {"postcode": case.postcode, "event": case.event_code}
    _section("Where", ((name, value) for name, value in placed.items() if value))
    _section("Who wrote", _sender(case))
    _section("The customer wrote", map(_message, sources.messages))
    if case.problem is None:
        _section("With the claim", _enclosed(case))
    for dispute in result["disputes"]:
        _dispute(dispute)
    findings, quotes = _cited(found)
    _section("Findings", findings)
    _section("Quoted", quotes)
    if case.cover:
        _section("Cover", _cover(case.cover, result["cover"]["cited"]))
    _section("Possible duplicates", (("claim", other) for other in result["possible_duplicates"]))
    _section("Elsewhere", (("", f"{sentence(line)}.") for line in _elsewhere(result)))
    _section("Problem", [("", result["error"])] if result["error"] else [])
    asked = result["customer_questions"]
    _section("The customer asks", ((f"message {q['message']}", q["text"]) for q in asked))
    _section("Offers and payments", _money(result))
    for draft in filter(None, (case.last_draft, *case.other_drafts)):
        to = draft.recipient.email or draft.recipient.address or "nobody yet"
        say(f"\nLetter to {to}: {_words(draft.kind)}, {draft.state}, {draft.hash[:12]}", "bold")
        indented(text(draft.text.rstrip()))
    if withdrawn := list(withdrawn_lines(database, claim_id)):
        say("\nWithdrawn", "bold")
        for line in withdrawn:
            say(f"  {line}")
    _section("Adjustments", map(_adjustment, adjustments.listed(case)))
    nearest = result["cover"]["nearest"] if case.cover else ()
    _section("Nearest passages with no rule", _passages(map(QuotedPassage.model_validate, nearest)))
    if result["awaiting"] and case.problem is None:  # a refused claim's line only points here
        say("\nAwaiting", "bold")
        for line in result["awaiting"]:
            say(f"  {line}")


def record(decisions: Iterable["Decision"]) -> None:
    for decision in decisions:
        stamp = f"{decision.at.astimezone():%Y-%m-%d %H:%M:%S %Z}  v{decision.case_version}"
        routing = decision.action == "route"
        say(f"{stamp}  {decision.component}: {decision.what}", "dim" if routing else "bold")
        if routing:
            continue
        rows, quotes = _cited(decision.findings)
        calls = dict.fromkeys(call["tool"] for call in decision.detail.get("calls", ()))
        rows += [
            ("not established", ", ".join(decision.detail.get("unestablished", ()))),
            ("reason", decision.rationale or ""),
            ("tools", ", ".join(calls)),
            ("permission", decision.permission),
            ("code", decision.code_version),
        ]
        _pairs(row for row in rows if row[1])
        _pairs(quotes)
        if decision.nearest:
            _pairs(_passages(decision.nearest))


def _money(result: dict[str, Any]) -> Iterator[tuple[str, str]]:
    def owed(row: dict[str, Any]) -> str:
        return f"{dollars(Decimal(row['amount']))} to {row['payee'] or 'the customer'}"

    for offer in result["offers"]:
        state = f"{offer['state']}, {offer['draft_hash'][:12]}"
        yield f"{_words(offer['method'])} offer", f"{owed(offer)}: {state}"
    for payment in result["payments"]:
        state = f"proposal {payment['proposal']}, {payment['state']}"
        yield f"{payment['kind']} payment", f"{owed(payment)}: {state}"


def _findings(known: Knowledge) -> Iterator[Finding]:
    """Each item is followed by its facts, less those that a person has overruled."""
    of_items = known.of_items()
    for found in known.findings:
        if found.kind not in ("cover", "dispute", "adjustment") and not (
            isinstance(found, FactFinding) and found.item is not None
        ):
            yield found
        if isinstance(found, ItemFinding) and found.index is not None:
            yield from of_items.pop(found.index, ())
    for facts in of_items.values():
        yield from facts


def _adjustment(row: adjustments.AdjustmentRow) -> tuple[str, str]:
    lapsed = ", which no longer applies" if row.change is None else ""
    return f"adjustment {row.id}", f"{row.says}{lapsed}: {row.reason}"


def _dispute(dispute: dict[str, Any]) -> None:
    say(f"\nIn dispute: {dispute['name']}", "bold")
    grid = Table.grid(padding=(0, 4))
    for _ in range(2):
        grid.add_column(ratio=1, overflow="fold")
    sides = [dispute["earlier"], dispute["later"]]
    grid.add_row(text("earlier", "cyan"), text("later", "cyan"))
    grid.add_row(*(text("\n".join((side["says"], *side["evidence"]))) for side in sides))
    indented(grid)


def _passages(passages: Iterable[QuotedPassage]) -> Iterator[tuple[str, str]]:
    return ((passage.place, f"“{passage.text}”") for passage in passages)


def _message(message: Message) -> tuple[str, str]:
    number = f" (message {message.number})" if message.number else ""
    return f"{message.received_at:%d %b %Y}{number}", message.text


def _elsewhere(result: dict[str, Any]) -> Iterator[str]:
    """What bears on the claim and is not on it."""
    if flags := result["held_flags"]:
        yield f"a held email is flagged: {_words(', '.join(flags))}"
    if policies := result["suggested_policies"]:
        link = f"claimsdesk correct {result['claim_id']} policy_number NUMBER --as NAME"
        yield f"the sender holds {', '.join(policies)}. Link one with `{link}`"
    if result["merged_into"]:
        yield f"it was merged into {result['merged_into']}"
    elif result["moved_to"]:
        yield f"messages were moved to {', '.join(result['moved_to'])}"


def _worth_a_look(result: dict[str, Any]) -> Iterator[str]:
    yield from result["discrepancies"]
    yield from _elsewhere(result)
    if others := result["possible_duplicates"]:
        yield f"it has the same policy and day of loss as {', '.join(others)}"


def _cited(findings: Iterable[Explained]) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """Each finding with its evidence, and the numbered quotations that the evidence refers to."""
    marks: dict[str, str] = {}

    def mark(evidence: str) -> str:
        is_quotation = ": “" in evidence
        return marks.setdefault(evidence, f"[{len(marks) + 1}]") if is_quotation else evidence

    rows = [(each.says, ", ".join(dict.fromkeys(map(mark, each.evidence)))) for each in findings]
    return rows, [(number, quotation) for quotation, number in marks.items()]


def _sender(case: casefile.CaseFile) -> Iterator[tuple[str, str]]:
    if not case.claimant.details:
        return
    yield "sender", case.claimant.details
    if case.holder:
        yield "policyholder", case.holder.details
    if case.sender:
        yield "confirmed as", case.sender
    if doubt := doubt_about_sender(case):
        yield "in doubt", str(for_the_command_line(doubt, case.id))


def _enclosed(case: casefile.CaseFile) -> Iterator[tuple[str, str]]:
    for number, item in enumerate(case.items, 1):
        amount = "" if item.amount is None else f", ${item.amount:,}"
        yield f"item {number}", item.description + amount
    for document in case.documents:
        yield f"document {document.id}", document.name


def _cover(cover: Cover, cited: Sequence[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    yield "position", _words(", ".join((cover.position, *cover.referrals)))
    yield "wording", ", ".join(cover.wordings) or "none pinned"
    for ground in cover.grounds:
        facts = ", ".join(ground.facts)
        place = next(each for each in cited if each["clause"] == ground.clause.clause)
        page = page_name(place["page"], place["printed_page"])
        effect = excess_name(ground.excess) if ground.excess else _words(ground.effect)
        effect += facts and f", on {facts}"
        yield f"clause {place['clause']}", f"{effect} ({place['heading']}{page and f', {page}'})"
    if asked := (*cover.doubts, *cover.questions):
        yield "to ask about", ", ".join(asked)
    if cover.estimate:
        less = (f" less ${d.amount:,} ({_words(d.reason)})" for d in cover.estimate.deductions)
        steps = (
            f" {'less' if a.change < 0 else 'plus'} ${abs(a.change):,} (adjustment {a.id})"
            for a in cover.estimate.adjustments
        )
        sums = f"${cover.estimate.claimed:,}{''.join((*less, *steps))}"
        yield "estimate", f"${cover.estimate.amount:,}: {sums}"
        if cover.estimate.adjustments:
            assessed = cover.estimate.assessed
            yield "as assessed", "no figure" if assessed is None else f"${assessed:,}"
        for each in cover.estimate.specified:
            yield "specified", f"item {each.item + 1} is limited to its own value, ${each.value:,}"
    for name in () if cover.estimate else cover.unknown_excesses:
        yield "no estimate", f"the {excess_name(name)} applies, and the policy gives no amount"
    shown = {excerpt.clause for excerpt in cover.nearest}
    if ids := [ref.clause for ref in cover.not_evaluated if ref not in shown]:
        rest = f", and {len(ids) - 8} more that --json lists" if len(ids) > 8 else ""
        yield "not evaluated", ", ".join(ids[:8]) + rest


def _section(title: str, rows: Iterable[tuple[str, str]]) -> None:
    if listed := list(rows):
        say(f"\n{title}", "bold")
        _pairs(listed)


def _pairs(rows: Iterable[tuple[str, str]]) -> None:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(max_width=50, overflow="fold")
    grid.add_column(overflow="fold")
    for name, value in rows:
        grid.add_row(text(name, "cyan"), text(value))
    indented(grid)


def _words(name: str | None) -> str:
    return (name or "").replace("_", " ")
