"""Claims and their records, laid out for a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rich.padding import Padding
from rich.table import Table

from desk.cli.output import emit, out, say, table, text
from graph.explanation import Decision, Sources
from graph.result import read_result
from insurance.position import Cover
from state import casefile
from state.database import Database

_COLOURS = {
    "covered": "green",
    "partly_covered": "yellow",
    "not_covered": "red",
    "undetermined": "cyan",
    "refer": "magenta",
}
_WIDTH = 100


def results(rows: Sequence[dict[str, Any]]) -> None:
    def cells(row: dict[str, Any]) -> list[object]:
        cover, draft = row["cover"] or {}, row["draft"] or {}
        position = text(_words(cover.get("position")), _COLOURS.get(cover.get("position", ""), ""))
        return [
            *(row["claim_id"], _words(row["peril"]), position, cover.get("clauses")),
            *(cover.get("estimate"), _words(draft.get("kind")), _words(row["status"])),
            text(_words(", ".join(row["flags"])), "bold red"),
        ]

    headings = ["Claim", "Peril", "Position", "Clauses", "Estimate", "Draft", "Status", "Flags"]
    table(headings, map(cells, rows))
    counts = Counter(_words(row["status"]) for row in rows)
    say("\n" + ", ".join(f"{n} {status}" for status, n in counts.most_common()) + ".")


def outcome(database: Database, claim_id: str, *, as_json: bool) -> None:
    """Where a claim stands after something was done to it."""
    result = read_result(database, claim_id)
    if as_json:
        emit(result)
        return
    position = f" ({_words(result['cover']['position'])})" if result["cover"] else ""
    say(f"{claim_id} is {_words(result['status'])}{position}.", "bold")
    for line in filter(None, (result["error"], *result["awaiting"])):
        say(line)


def claim(database: Database, claim_id: str) -> None:
    result = read_result(database, claim_id)
    with database.connect() as connection:
        case = casefile.load(connection, claim_id)
        sources = Sources(connection, case)
        found = [sources.explain(f) for f in case.known.findings if f.kind != "cover"]
    say(f"{case.id}  {_words(case.status)}  {case.policy_number or ''}", "bold")
    _section(
        "The customer wrote", ((f"{m.received_at:%d %b %Y}", m.text) for m in sources.messages)
    )
    _section("Findings", ((each.says, "\n".join(each.evidence)) for each in found))
    if case.cover:
        _section("Cover", _cover(case.cover))
    _section("Problem", [("", result["error"])] if result["error"] else [])
    if draft := case.last_draft:
        to = draft.recipient.email or draft.recipient.address or "nobody yet"
        say(f"\nLetter to {to}: {_words(draft.kind)}, {draft.state}, {draft.hash[:12]}", "bold")
        out.print(
            Padding(text(draft.text.rstrip()), (0, 2), expand=False), width=min(out.width, _WIDTH)
        )
    if result["awaiting"]:
        say("\nAwaiting", "bold")
    for line in result["awaiting"]:
        say(f"  {line}")


def record(decisions: Iterable[Decision]) -> None:
    for decision in decisions:
        stamp = f"{decision.at.astimezone():%Y-%m-%d %H:%M:%S}  v{decision.case_version}"
        routing = decision.action == "route"
        say(f"{stamp}  {decision.component}: {decision.what}", "dim" if routing else "bold")
        if routing:
            continue
        rows = [(each.says, "\n".join(each.evidence)) for each in decision.findings]
        calls = dict.fromkeys(call["tool"] for call in decision.detail.get("calls", ()))
        rows += [
            ("not established", ", ".join(decision.detail.get("unestablished", ()))),
            ("reason", decision.rationale or ""),
            ("tools", ", ".join(calls)),
            ("permission", decision.permission),
            ("code", decision.code_version),
        ]
        _pairs(row for row in rows if row[1])


def _cover(cover: Cover) -> Iterator[tuple[str, str]]:
    yield "position", _words(", ".join((cover.position, *cover.referrals)))
    yield "wording", ", ".join(cover.wordings) or "none pinned"
    for ground in cover.grounds:
        facts = ", ".join(ground.facts)
        yield f"clause {ground.clause.clause}", _words(ground.effect) + (facts and f", on {facts}")
    if asked := (*cover.doubts, *cover.questions):
        yield "to ask about", ", ".join(asked)
    if cover.estimate:
        less = (f" less ${d.amount:,} ({_words(d.reason)})" for d in cover.estimate.deductions)
        yield "estimate", f"${cover.estimate.amount:,}: ${cover.estimate.claimed:,}{''.join(less)}"
    if cover.not_evaluated:
        yield "not evaluated", ", ".join(ref.clause for ref in cover.not_evaluated)


def _section(title: str, rows: Iterable[tuple[str, str]]) -> None:
    if listed := list(rows):
        say(f"\n{title}", "bold")
        _pairs(listed)


def _pairs(rows: Iterable[tuple[str, str]]) -> None:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(max_width=38, overflow="fold")
    grid.add_column(overflow="fold")
    for name, value in rows:
        grid.add_row(text(name, "cyan"), text(value))
    out.print(Padding(grid, (0, 2), expand=False), width=min(out.width, _WIDTH + 20))


def _words(name: str | None) -> str:
    return (name or "").replace("_", " ")
