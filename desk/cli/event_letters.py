"""Commands that list an event's plain first letters, and release them together."""

from typing import TYPE_CHECKING, Annotated

import typer

from desk.cli.options import Code, Json, Person

if TYPE_CHECKING:
    from cases.letters.batches import Batch

app = typer.Typer()


@app.command()
def letters(code: Code, json: Json = False) -> None:
    """List the first letters that can go in a batch."""
    from cases.letters.batches import eligible_letters
    from desk.cli import output
    from desk.cli.advancing import advance_all
    from desk.cli.session import session
    from state.claims import events

    with session() as desk:
        with desk.database.connect() as connection:
            unfinished = events.unfinished(connection, code)
        advance_all(desk, unfinished, "Bringing up to date")
        with desk.database.connect() as connection:
            batch = eligible_letters(connection, code)
    if json:
        whole = batch.hash
        for each in batch.letters:
            output.emit({"claim_id": each.claim_id, "draft_hash": each.draft_hash, "batch": whole})
    else:
        _show(batch)
    for why, count in batch.left_out.most_common():
        output.note(f"{count:,} left out: {why}.")


@app.command()
def release(
    code: Code,
    batch: Annotated[str, typer.Option(metavar="HASH", help="From `claimsdesk events letters`.")],
    person: Person,
    resume: Annotated[bool, typer.Option(help="Resume the threads, which releases them.")] = True,
    json: Json = False,
) -> None:
    """Approve exactly the listed letters, and send them.

    If it is interrupted, run it again: it finishes, and sends nothing twice.
    """
    from dataclasses import replace

    from desk.cli import output
    from desk.cli.advancing import advance_all, advance_waiting
    from desk.cli.session import session
    from operations import delivery
    from operations.actor import Actor
    from operations.commands.batches import ReleaseBatch, approved_batch

    command = ReleaseBatch.of({"event": code, "batch": batch})
    with session() as desk:
        approved = command.execute(Actor.named(desk.database, person), desk, resume=resume)
        if resume:
            advance_all(desk, approved.unfinished, "Releasing")
            if approved.unfinished:
                output.note("Sending.")
                delivery.deliver_pending(desk.database, desk.settings)
            advance_waiting(desk, [each.claim_id for each in approved.letters])
        if approved.already and not approved.unfinished:
            raise approved.repeated
        with desk.database.connect() as connection:
            now = approved_batch(connection, code, approved.batch) or approved
    outcome = {"batch": now.batch, "approved_by": now.approved_by, "already": approved.already}
    outcome |= {"letters": len(now.letters), "stages": now.stages}
    output.report(outcome, str(replace(now, already=approved.already)), as_json=json)


def _show(batch: "Batch") -> None:
    from desk.cli import output
    from insurance.letters.slots import Slot, filled

    if not batch.letters:
        output.say(f"No letter of {batch.event} can go in a batch.")
        return
    texts = batch.by_wording()
    for number, (wording, alike) in enumerate(texts, 1):
        output.say(f"Text {number} of {len(texts)}, to {len(alike):,}", "bold")
        output.indented(output.text(filled(wording, {slot: f"<{slot.value}>" for slot in Slot})))
        rows = (
            [*map(each.values.get, Slot), each.recipient.email or each.recipient.address]
            for each in alike
        )
        output.table([*(slot.value for slot in Slot), "To"], rows)
        output.say("")
    command = f"claimsdesk events release {batch.event} --batch {batch.hash[:12]} --as NAME"
    them = f"all {len(batch.letters):,}" if len(batch.letters) > 1 else "it"
    output.say(f"To release {them}: {command}", "bold")
