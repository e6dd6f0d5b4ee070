"""Routes that change nothing."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query

from cases.deadlines import clocks
from desk.api.claims import claim_result, deadlines
from desk.api.replies import ClaimResult, Deadline, Entry, FoundPolicy, Letter, Listed, Page
from desk.api.wire import Route
from desk.pages.queue.waiting import lines
from desk.server.access import ApiHandler, ApiReader
from insurance.vocabulary import Peril
from operations.audit.entries import visible_entries
from operations.audit.safety import visible_letter
from state.claims import casefile
from state.claims.casefile import Status
from state.lists import listings, queue, search
from state.lists.filters import Filters
from state.lists.queue import View
from state.people.users import User
from state.transfers.outbox import Delivery

router = APIRouter(route_class=Route, tags=["Reading"])

PAGE, LONGEST_PAGE = 50, 200

After = Annotated[str, Query(max_length=200, description="From the page before.")]
Limit = Annotated[int, Query(ge=1, le=LONGEST_PAGE)]


@router.get("/me", operation_id="me")
def me(caller: ApiReader) -> User:
    """Whom the token acts as."""
    return caller.user


@router.get("/claims", operation_id="list_claims")
def list_claims(
    caller: ApiReader,
    *,
    view: View = View.ALL,
    status: Status | None = None,
    event: Annotated[str, Query(max_length=200, description="An event's code.")] = "",
    peril: Peril | None = None,
    handler: Annotated[str, Query(max_length=200, description="Whom it is assigned to.")] = "",
    postcode: str = "",
    due_on: Annotated[date | None, Query(description="The day of an open deadline.")] = None,
    q: Annotated[
        str, Query(max_length=200, description="A claim id, or what finds a policy.")
    ] = "",
    after: After = "",
    limit: Limit = PAGE,
) -> Page[Listed]:
    """In the queue's order. Only for those who handle claims does danger come first."""
    near, today = clocks.at_risk_until(caller.app.settings), clocks.today()
    with caller.app.database.connect() as connection:
        found = queue.search(
            connection,
            near,
            view,
            login=caller.user.login,
            only=Filters(status, event, peril, handler, postcode, due_on),
            text=q,
            after=after,
            by_danger=caller.sees_safety,
            by_contact=caller.sees_safety,
            limit=limit,
        )
    items = [
        Listed.model_validate(each.row | vars(each)) for each in lines(caller, found.rows, today)
    ]
    return Page(items=items, after=found.after)


@router.get("/policies", operation_id="find_policies")
def find_policies(
    caller: ApiHandler,
    q: Annotated[str, Query(max_length=search.LONGEST)] = "",
    limit: Limit = PAGE,
) -> list[FoundPolicy]:
    """By part of its number, or its holder's name, address or phone number. The best first."""
    with caller.app.database.connect() as connection:
        found = search.find_policies(connection, q, limit)
    return [FoundPolicy.model_validate(row | {"product": row["term"]["product"]}) for row in found]


@router.get("/claims/{claim_id:path}", operation_id="read_claim")
def read_claim(caller: ApiReader, claim_id: str) -> ClaimResult:
    """The claim's result, with its open drafts, deadlines and proposals."""
    return claim_result(caller, claim_id)


@router.get("/record/{claim_id:path}", operation_id="read_record")
def read_record(caller: ApiReader, claim_id: str) -> list[Entry]:
    """What was decided, by what, on what evidence, and under which permission. Oldest first."""
    found = visible_entries(caller.app.database, caller.actor, claim_id)
    return [Entry.model_validate(each) for each in found]


@router.get("/due", operation_id="list_due")
def list_due(
    caller: ApiReader,
    until: Annotated[date | None, Query(description="Only those due by this day.")] = None,
    after: After = "",
    limit: Limit = PAGE,
) -> Page[Deadline]:
    """Open deadlines, the earliest first."""
    with caller.app.database.connect() as connection:
        found = listings.due(connection, until, after, limit)
        owed = {
            (claim_id, deadline.clock): deadline
            for claim_id in {row["claim_id"] for row in found.rows}
            for deadline in deadlines(caller, connection, claim_id)
            if deadline.met_on is None
        }
    keys = ((row["claim_id"], row["clock"]) for row in found.rows)
    return Page(items=[owed[key] for key in keys if key in owed], after=found.after)


@router.get("/outbox", operation_id="list_outbox")
def list_outbox(
    caller: ApiReader,
    claim_id: str | None = None,
    delivery: Delivery | None = None,
    after: After = "",
    limit: Limit = PAGE,
) -> Page[Letter]:
    """Released letters, in the order of their release."""
    with caller.app.database.connect() as connection:
        found = listings.released(connection, claim_id, delivery, after, limit)
        rows = found.rows
        if not caller.sees_safety:
            cases = {id: casefile.load(connection, id) for id in {row["claim_id"] for row in rows}}
            rows = [visible_letter(caller.actor, cases[row["claim_id"]], row) for row in rows]
    items = [Letter.model_validate(row) for row in rows]
    return Page(items=items, after=found.after)
