"""The tools. Each only reads, as the agent's own role, and none can be pointed at another case."""

from collections.abc import Mapping
from typing import Annotated, Any

from langchain_core.runnables import RunnableConfig
from langchain_core.tools import tool
from pydantic import Field

from insurance.checklist import Need, checklist
from insurance.claim import Account
from insurance.errors import Refusal
from insurance.findings import Finding
from insurance.letters.limits import formulas
from insurance.letters.plan import Plan, Quotation
from insurance.own_facts import Vocabulary
from insurance.pin import Pinning
from insurance.position import ClauseRef
from insurance.terms import Term
from insurance.vocabulary import Fact, Product
from insurance.wording import Clause, Wording, as_amended
from readers.attachments.extracted import ExtractedDocument
from readers.attachments.our_words import without_our_words
from state.claims import documents, envelopes, statements
from state.products import vocabularies, wordings
from tools.call_log import ToolCallLog
from tools.search import likeliest

_AT_VERSION = "added_in <= %(version)s and (moved_in is null or moved_in > %(version)s)"


def _call_log(config: RunnableConfig) -> ToolCallLog:
    call_log: ToolCallLog = config["configurable"]["call_log"]
    return call_log


@tool
def read_account(config: RunnableConfig) -> Account:
    """Read the customer's own account: description, later messages, items and form answers."""
    call_log = _call_log(config)
    scope = call_log.token.scope
    read = scope.already_read
    less = read if read and read.by == call_log.reasoning.get("model") else None
    with call_log.token.connect() as connection:
        account = statements.load(connection, scope.claim_id, scope.version, scope.zone, less)
    account = account.model_copy(update={"unread": scope.unread})
    for message in account.messages:
        call_log.give(f"message:{message.number}", message.text)
        for asked in message.asked:
            call_log.give(f"question:{asked.ref}")
    fields = [name for name in ("loss_date", "amount") if getattr(account, name) is not None]
    fields += [f"items.{index}" for index in range(len(account.items))]
    for name in (*fields, *(f"answers.{name}" for name in account.answers)):
        call_log.give(f"form:{name}")
    return account


@tool
def read_product(config: RunnableConfig) -> Product | None:
    """Read whether this is a home or a motor policy. Null if the policy was not found."""
    return _call_log(config).token.scope.product


@tool
def read_pricing(config: RunnableConfig) -> tuple[bool, Product | None]:
    """Read whether this claim takes amounts from its quotes, and whether it is home or motor."""
    scope = _call_log(config).token.scope
    return scope.pricing, scope.product


@tool
def read_vocabulary(config: RunnableConfig) -> Vocabulary:
    """Read the facts that the wordings on this claim's policy use, and none of their clauses."""
    call_log = _call_log(config)
    ids = call_log.token.scope.vocabulary
    with call_log.token.connect() as connection:
        vocabulary = vocabularies.load(connection, ids)
    call_log.give_vocabulary(ids, vocabulary)
    return vocabulary


@tool
def read_findings(config: RunnableConfig) -> list[Finding]:
    """Read what has been established about this claim so far."""
    call_log = _call_log(config)
    scope = call_log.token.scope
    with call_log.token.connect() as connection:
        findings = envelopes.findings_at(connection, scope.claim_id, scope.version)
    for finding in findings:
        call_log.give(f"finding:{finding.key}")
    return findings


@tool
def read_term(config: RunnableConfig) -> tuple[Pinning, dict[int, Term]]:
    """Read the term in force at the loss; more than one if the time of loss is uncertain."""
    call_log = _call_log(config)
    pinning = call_log.token.scope.pinning or Pinning(policy_found=False)
    with call_log.token.connect() as connection:
        rows = connection.rows("select id, term from terms where id = any(%s)", [pinning.terms])
    for id in [row["id"] for row in rows] or ["none"]:
        call_log.give(f"term:{id}")
    return pinning, {row["id"]: Term.model_validate(row["term"]) for row in rows}


@tool
def read_wording(config: RunnableConfig) -> dict[str, Wording]:
    """Read the wording pinned to the loss, with the supplements that apply."""
    call_log = _call_log(config)
    pinned = _pinned(call_log)
    for wording in pinned.values():
        call_log.give_clauses(wording)
    return pinned


@tool
def search_wording(
    query: Annotated[str, Field(min_length=2, max_length=300)], config: RunnableConfig
) -> dict[str, dict[str, Any]]:
    """Find clauses and definitions in the wording pinned to the loss, by a few of their words."""
    call_log = _call_log(config)
    pinned, pinning = _pinned(call_log), call_log.token.scope.pinning
    in_force = {
        ref: clause
        for pin in (pinning.pins if pinning else ())
        for ref, clause in as_amended([pinned[id] for id in pin.wordings if id in pinned]).items()
    }
    found = likeliest(query, in_force)
    for ref in found:
        call_log.give_clause(ref, in_force[ref].page)
    return {str(r): in_force[r].model_dump(include={"kind", "heading", "text"}) for r in found}


def _pinned(call_log: ToolCallLog) -> dict[str, Wording]:
    pinning = call_log.token.scope.pinning
    with call_log.token.connect() as connection:
        return wordings.load(connection, pinning.wordings if pinning else ())


@tool
def read_checklist(config: RunnableConfig) -> Mapping[str, Need]:
    """Read the evidence that each peril needs, and what serves for each need."""
    for need in checklist():
        _call_log(config).give(f"checklist:{need}")
    return checklist()


@tool
def list_documents(config: RunnableConfig) -> dict[int, int]:
    """List this claim's documents by id. Each maps to the first that is the very same file."""
    call_log = _call_log(config)
    with call_log.token.connect() as connection:
        rows = connection.rows(
            "select id, min(id) over (partition by sha256) as first from documents"
            f" where {_AT_VERSION} order by id",
            {"version": call_log.token.scope.version},
        )
    call_log.give("documents:all")
    return {row["id"]: row["first"] for row in rows}


@tool
def read_document(document: int, config: RunnableConfig) -> ExtractedDocument:
    """Read the text of one of this claim's documents, page by page."""
    call_log = _call_log(config)
    with call_log.token.connect() as connection:
        row = connection.execute(
            f"select from_supplier, ours from documents where id = %(id)s and {_AT_VERSION}",
            {"id": document, "version": call_log.token.scope.version},
        ).fetchone()
        scan = documents.scan(connection, document) if row else None
    if row is None or scan is None:
        raise Refusal(f"This claim has no document {document}.", "Use an id from list_documents.")
    scan = without_our_words(scan, row["ours"] or [])
    call_log.give(f"document:{document}", *scan.pages)
    return scan.model_copy(update={"from_supplier": row["from_supplier"]})


@tool
def read_cited_clauses(config: RunnableConfig) -> tuple[list[Quotation], dict[str, Fact]]:
    """Read the clauses that the cover position cites, and any facts that their wording defines."""
    call_log = _call_log(config)
    if not call_log.token.scope.clauses:
        return [], {}
    with call_log.token.connect() as connection:
        rows = connection.rows(
            "select header, body from clauses join wordings w on w.id = wording_id"
            " order by wording_id, position"
        )
    quotations: list[Quotation] = []
    facts: dict[str, Fact] = {}
    for header, clause in ((row["header"], Clause.model_validate(row["body"])) for row in rows):
        ref = ClauseRef(wording=header["id"], clause=clause.id)
        call_log.give_clause(ref, clause.page)
        quotations.append(
            Quotation(
                ref=ref,
                title=header["title"],
                edition=header["edition"],
                formulas=formulas(clause),
                **clause.model_dump(include={"heading", "text", "page", "printed_page"}),
            )
        )
        facts |= {name: Fact.model_validate(fact) for name, fact in header["facts"].items()}
    return quotations, facts


@tool
def read_earlier_letters(config: RunnableConfig) -> list[Plan]:
    """Read what the letters already released on this claim said and asked for."""
    call_log = _call_log(config)
    if not call_log.token.scope.letters:
        return []
    with call_log.token.connect() as connection:
        rows = connection.rows(
            "select id, plan from drafts where subject = 'claim' and id = any(%s) order by id",
            [list(call_log.token.scope.letters)],
        )
    for row in rows:
        call_log.give(f"letter:{row['id']}")
    return [Plan.model_validate(row["plan"]) for row in rows]
