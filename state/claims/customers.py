"""What belongs to the customer and not to one claim: holds on contact, and a safe contact.

The schema says which claims are one customer's, so that the gate asks the same question.
"""

from collections.abc import Iterable

from insurance.claim import Contact
from state.claims.change import Change
from state.db.connection import Connection, jsonb

_THEIRS = "(select id from customer_claims(%(case)s))"


def hold(change: Change, sources: Iterable[str]) -> None:
    """A disclosure that a person has already dealt with does not hold contact again."""
    change.connection.execute(
        "insert into holds select %s, unnest(%s::text[]) on conflict do nothing",
        [change.claim_id, list(sources)],
    )


def dismiss_holds(change: Change) -> None:
    """This claim's flag was a mistake. What was disclosed on another claim still stands."""
    change.connection.execute(
        "update holds set lifted_at = coalesce(lifted_at, now()), by_channel = false"
        " where case_id = %s and source not like 'inherited:%%'",
        [change.claim_id],
    )


def confirm_contact(change: Change, contact: Contact) -> None:
    """All the customer's letters go here from now on, which lifts their holds."""
    given = {"case": change.claim_id, "contact": jsonb(contact)}
    change.connection.execute(
        "update cases set contact = %(contact)s, contact_shared_at = clock_timestamp()"
        " where id = %(case)s",
        given,
    )
    change.connection.execute(
        "update holds set lifted_at = now(), by_channel = true"
        f" where lifted_at is null and case_id in {_THEIRS}",
        given,
    )


def holding_claims(change: Change) -> list[str]:
    """The claims whose open holds reach this one."""
    query = "select distinct case_id from customer_holds(%s) where lifted_at is null order by 1"
    return change.connection.column(query, [change.claim_id])


def own_contact(change: Change) -> Contact | None:
    """The one that was confirmed on this claim, and not on another of the customer's."""
    own = change.connection.value("select contact from cases where id = %s", [change.claim_id])
    return Contact.model_validate(own) if own else None


def amend_own_contact(change: Change, contact: Contact | None) -> None:
    """It lifts no hold, and does not outrank a contact that was confirmed later."""
    change.connection.execute(
        "update cases set contact = %s, contact_shared_at = case when %s then contact_shared_at end"
        " where id = %s",
        [contact and jsonb(contact), contact is not None, change.claim_id],
    )


def other_claims(connection: Connection, claim_id: str) -> list[str]:
    """The customer's other claims that are open, or that have a draft."""
    return connection.column(
        "select id from cases c where id in (select id from customer_claims(%(case)s))"
        " and id <> %(case)s and problem is null and (closed_as is null"
        "   or exists (select from drafts where case_id = c.id and state = 'open')) order by id",
        {"case": claim_id},
    )


def contacts(connection: Connection, claim_ids: Iterable[str]) -> dict[str, Contact | None]:
    """Where a person has confirmed that each of these claims' letters go."""
    query = "select id, confirmed_contact(id) as contact from unnest(%s::text[]) id"
    rows = connection.rows(query, [list(claim_ids)])
    return {row["id"]: row["contact"] and Contact.model_validate(row["contact"]) for row in rows}


def readdressed_from(connection: Connection, claim_id: str) -> list[str]:
    """The claims that wait to be drafted again, for a contact that was confirmed on this one."""
    return connection.column(
        "select id from cases c where status in ('queued', 'closed')"
        " and id in (select id from customer_claims(%(case)s)) and exists (select from record"
        "   where case_id = c.id and case_version = c.version - 1"
        "   and detail ->> 'from_claim' = %(case)s) order by id",
        {"case": claim_id},
    )


def hand_on(change: Change) -> None:
    """Before it is erased, pass this claim's protection to the customer's claims and policies."""
    case = {"case": change.claim_id}
    change.connection.execute(
        "insert into protected_policies select policy_hash(policy_key) from ("
        "  select theirs.policy_key from claim_customers me, policy_holders theirs"
        "  where me.case_id = %(case)s"
        "  and (theirs.policy_key = me.policy_key or same_customer(theirs.holder, me.person))"
        "  union select unnest(policies) from shared_details(%(case)s)) reached"
        " where exists (select from own_holds(%(case)s)) on conflict do nothing",
        case,
    )
    change.connection.execute(
        "insert into holds (case_id, source, lifted_at, by_channel, placed_at)"
        " select heir.id, concat_ws(':', 'inherited', case_id, source), lifted_at, by_channel,"
        "   placed_at from (select id from possible_claims(%(case)s)"
        "     union select id from linked_claims(%(case)s)) heir, customer_holds(heir.id)"
        " where case_id = %(case)s and heir.id <> case_id on conflict do nothing",
        case,
    )
    change.connection.execute(
        "update cases heir set contact = c.contact, contact_shared_at = c.contact_shared_at"
        f" from cases c where c.id = %(case)s and heir.id in {_THEIRS}"
        " and c.contact_shared_at > coalesce(heir.contact_shared_at, '-infinity')",
        case,
    )
