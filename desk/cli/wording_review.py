"""Drafting, confirming, checking and comparing wordings. None of it needs the database."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import typer

from desk.cli import output
from insurance.editions import Extract, changes
from insurance.errors import Refusal
from insurance.review.gaps import lead_in
from insurance.review.order import in_order
from insurance.review.sentences import sentence
from insurance.vocabulary import Peril
from insurance.wording import Clause, Wording, vocabulary
from readers.pds.pages import page_texts
from readers.wordings import check as wording_check
from readers.wordings import drafts as wording_drafts
from readers.wordings import read_with_examples, read_wording


def extract(pds: Path, out: Path | None, id: str | None, *, as_json: bool) -> None:
    if out and out.exists():
        raise Refusal("This file exists already.", "Remove it, or name another.", str(out))
    wording = wording_drafts.draft(pds, id)
    if out:
        wording_drafts.save(wording, out)
        output.note(
            f"Wrote {wording.id} to {out}: {len(wording.clauses):,} clauses, "
            f"{len(_suggested(wording)):,} with suggested rules. "
            f"Next: claimsdesk wordings confirm {out}"
        )
    if as_json:
        for clause in wording.clauses:
            output.emit(clause.model_dump(exclude={"items", "rules"}))
    elif not out:
        output.verbatim(wording_drafts.as_yaml(wording))


def confirm(file: Path, named: Sequence[str], *, everything: bool) -> None:
    wording = read_wording(file)
    known = {clause.id.casefold() for clause in wording.clauses}
    if stray := [id for id in named if id.casefold() not in known]:
        raise Refusal(f"There is no clause {stray[0]}.", "Check the clause's id.", file.name)
    waiting = _suggested(wording)
    if named or everything:
        wanted = {id.casefold() for id in named}
        chosen = [clause.id for clause in waiting if everything or clause.id.casefold() in wanted]
        wording_drafts.confirm(file, chosen)
    else:
        for number, clause in enumerate(waiting, 1):
            _present(clause, f"{number} of {len(waiting)}", wording)
            try:
                if typer.confirm("Do these rules say what the clause says?"):
                    wording_drafts.confirm(file, [clause.id])  # at once, so stopping loses nothing
            except typer.Abort:
                break
    left = len(_suggested(read_wording(file)))
    output.say(f"Clauses confirmed: {len(waiting) - left:,}. Still unconfirmed: {left:,}.")


def check(file: Path, pdf: Path | None, amends: Path | None, *, as_json: bool) -> bool:
    """Check a wording file. Returns False if a clause is not on its page or an example fails."""
    wording, examples = read_with_examples(file)
    base = [read_wording(amends)] if amends else []
    if (examples or base) and wording.amends != (base[0].id if base else None):
        needed = f"Give that wording's file with --amends ({wording.amends})."
        cause = "This is a supplement." if wording.amends else "This is not a supplement."
        raise Refusal(cause, needed if wording.amends else "Leave out --amends.", file.name)
    pages = page_texts(pdf) if pdf else None
    unproven = dict(wording_check.unproven(wording, pages)) if pages else {}
    unused = wording_check.unused_pages(wording, pages) if pages else None
    failed = {
        number: faults
        for number, example in enumerate(examples, 1)
        if (faults := wording_check.failures(example, [*base, wording]))
    }
    unconfirmed = [
        {"clause": clause.id, "page": clause.page, "rule": clause.explain(rule)}
        for clause in wording.clauses
        for rule in clause.rules
        if not rule.confirmed
    ]
    if as_json:
        found = {"id": wording.id, "clauses": len(wording.clauses), "unconfirmed": unconfirmed}
        found |= {"unproven": unproven if pages else None, "unused_pages": unused}
        output.emit(found | {"examples": len(examples), "failed": failed})
    else:
        total = len(wording.clauses)
        output.say(f"{wording.id} is valid. Clauses: {total:,}.")
        if pages:
            output.say(f"Proved against their pages: {total - len(unproven):,} of {total:,}.")
            output.say(f"No clause starts on pages: {', '.join(map(str, unused or ())) or 'none'}.")
        output.say(f"Examples passed: {len(examples) - len(failed):,} of {len(examples):,}.")
        output.say(f"Unconfirmed rules: {len(unconfirmed):,}.")
        for row in unconfirmed:
            output.say(f"  {row['clause']}{_page(row['page'])}: {row['rule']}")
    for id, why in unproven.items():
        output.complain(f"{file.name}, clause {id}: {why}. Copy its text and page from the PDF.")
    for number, faults in failed.items():
        cause = "; ".join(faults)
        output.complain(f"{file.name}, example {number}: {cause}. Mend the rule or the example.")
    return not (unproven or failed)


def diff(old: Path, new: Path, peril: Peril | None, *, as_json: bool) -> None:
    found = [c for c in changes(_edition(old), _edition(new)) if not peril or peril in c.perils]
    if as_json:
        for change in found:
            output.emit(change)
        return
    output.say(f"- {old.name}\n+ {new.name}" if found else "No clause changed.")
    for (heading, of), section in groupby(found, key=lambda change: (change.heading, change.of)):
        output.say(f"\n{heading}: {'rules' if of == 'rule' else 'text'}", "bold")
        quoted = None
        for change in section:
            reworded = "reworded, " if change.before and change.after else ""
            for sign, style, side in (("-", "red", change.before), ("+", "green", change.after)):
                if side and side.quote and side.quote != quoted:
                    quoted = side.quote
                    output.indented(output.text(f"{sign} “{quoted}”", style))
                if side:
                    output.indented(output.text(f"{sign} {reworded}{_labelled(side, of)}", style))


def _edition(path: Path) -> Wording:
    return wording_drafts.draft(path) if path.suffix.lower() == ".pdf" else read_wording(path)


def _labelled(side: Extract, of: str) -> str:
    return f"{'rule' if of == 'rule' else side.kind}{_page(side.page)}: {side.text}"


def _page(page: object) -> str:
    return f", page {page}" if page else ""


def _suggested(wording: Wording) -> list[Clause]:
    """The clauses with unconfirmed rules, starting with those that decide most claims."""
    groups = (group for stage in in_order(wording).values() for group in stage)
    return list({group.clause.id: group.clause for group in groups if group.waiting}.values())


def _present(clause: Clause, place: str, wording: Wording) -> None:
    facts = vocabulary([wording])
    output.say(f"\n{place}: {clause.heading} ({clause.id}{_page(clause.page)})", "bold")
    output.indented(output.text(clause.text))
    for quote, rules in groupby(clause.rules, key=lambda rule: rule.quote):
        words = " … ".join(filter(None, (lead_in(clause, quote), quote)))
        whole = not quote or quote.split() == clause.text.split()
        output.say("From the whole clause" if whole else f"From “{words}”", "dim")
        for rule in rules:
            output.indented(output.text(sentence(clause, rule, facts, wording.product), "cyan"))
