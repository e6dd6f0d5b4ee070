"""The queue: what waits for a person, the most pressing first, and who has it."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from cases.deadlines import clocks
from desk.pages.queue.address import Asked, Filter
from desk.pages.queue.waiting import lines
from desk.pages.rendering import claim_path, page, see, status_of
from desk.server.access import Caller, Handler, Posted, Reader
from insurance.errors import Refusal
from insurance.vocabulary import Peril
from operations.commands.claim import Assign, AssignOwn
from operations.commands.command import execute
from readers.text import storable
from state import incidents
from state.claims import events
from state.claims.casefile import Status
from state.lists import queue, search
from state.lists.queue import View
from state.transfers import unfiled_mail

router = APIRouter()

POLICIES = 10  # that a search lists
PASSED = "claimsdesk_passed"  # a cookie: the claims left waiting, each by its number of arrival

VIEWS = {
    View.WAITING: "Needs a person",
    View.MINE: "Mine",
    View.UNASSIGNED: "Unassigned",
    View.AT_RISK: "Deadline at risk",
    View.REFERRED: "Referred",
    View.ALL: "All claims",
}


@router.get("/desk/")
def show(request: Request, caller: Reader, chosen: Asked) -> Response:
    response = _queue(caller, chosen)
    if PASSED in request.cookies:
        response.delete_cookie(PASSED, path="/desk")
    return response


@router.get("/desk/next")
def next_claim(request: Request, caller: Reader, skip: str = "") -> Response:
    """`skip` is the claim just left. It is passed over until the queue is next shown."""
    near = clocks.at_risk_until(caller.app.settings)
    earlier = request.cookies.get(PASSED, "").split(".") if skip else []
    with caller.app.database.connect() as connection:
        found = queue.search(
            connection,
            near,
            "free",
            login=caller.user.login,
            by_danger=caller.sees_safety,
            limit=min(len(earlier) + 2, queue.PAGE),
        )
    claims = {str(row["arrival"]): row["claim_id"] for row in found.rows}
    passed = [number for number in claims if number in earlier or claims[number] == skip]
    waiting = [claims[number] for number in claims if number not in passed]
    response = see(claim_path(waiting[0]) if waiting else "/desk/?view=unassigned")
    secure = request.url.scheme == "https"
    response.set_cookie(PASSED, ".".join(passed), path="/desk", httponly=True, secure=secure)
    return response


@router.post("/desk/assign")
def assign(caller: Handler, form: Posted, chosen: Asked) -> Response:
    """A row's button takes or hands back one claim. The form's own assigns those ticked."""
    me = caller.user.login
    try:
        if claim_id := str(form.get("take", "")):
            _assign(caller, claim_id, AssignOwn(login=me, own_login=me))
        elif claim_id := str(form.get("hand_back", "")):
            _assign(caller, claim_id, AssignOwn(own_login=me))
        elif 0 < len(ticked := form.getlist("claim")) <= queue.PAGE:
            command = Assign.of({"login": form.get("login") or None})
            caller.act_on_many(command, [storable(str(each)) for each in ticked]).require_all()
        else:
            raise Refusal("Nothing was assigned.", f"Tick from 1 to {queue.PAGE} claims first.")
    except Refusal as refusal:
        return _queue(caller, chosen, refusal)
    return see(chosen.path() + (f"#{urlencode({'claim': claim_id})}" if claim_id else ""))


def _assign(caller: Caller, claim_id: str, command: Assign) -> None:
    execute(command, caller.actor, storable(claim_id), caller.app)


def _queue(caller: Caller, chosen: Filter, refusal: Refusal | None = None) -> Response:
    today, near = clocks.today(), clocks.at_risk_until(caller.app.settings)
    with caller.app.database.connect() as connection:
        found = queue.search(
            connection,
            near,
            chosen.shown,
            login=caller.user.login,
            only=chosen.only,
            text=chosen.q,
            after=chosen.after,
            by_contact=caller.sees_safety,
            by_danger=caller.sees_safety,
        )
        handlers, halted = queue.handlers(connection), incidents.open_breaker(connection)
        wanted = chosen.q and caller.sees_safety and not chosen.after
        policies = search.find_policies(connection, chosen.q, POLICIES) if wanted else []
        unfiled, declared = unfiled_mail.count_waiting(connection), events.listed(connection)
    return page(
        "queue.html",
        caller,
        status_of(refusal) if refusal else 200,
        lines=lines(caller, found.rows, today),
        after=found.after,
        chosen=chosen,
        policies=policies,
        views=VIEWS,
        statuses=list(Status),
        events=declared,
        perils=sorted(Peril),
        handlers=handlers,
        near=near,
        halted=halted,
        unfiled=unfiled,
        refusal=refusal,
    )
