"""What must be true once a run is over, however it went."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from chaos.plots import Act
from chaos.rig import Rig
from chaos.stories import Story
from insurance.payments import PaymentKind
from state.audit import chain
from state.claims import payments

# Each gives the claims that are at fault. A story has a policy to itself, so its claims are one.
_NEVER = {
    "stuck claim": """
        select id from cases where status in ('queued', 'assessing', 'partially_assessed')
        union select lock from procrastinate_jobs where task_name = 'advance'
        union select case_id from releasable""",
    "duplicate claim": "select min(id) from cases group by policy_number having count(*) > 1",
    "duplicate message": "select case_id from messages group by case_id, text having count(*) > 1",
    "email taken twice": "select min(case_id) from emails group by key having count(*) > 1",
    "email not filed": """
        select name from unfiled_mail union select case_id from emails where state <> 'read'""",
    "step committed twice": """
        select case_id from envelopes where failure is null
        group by case_id, step, rests_on having count(*) > 1""",
    "duplicate finding": """
        select min(case_id) from findings join cases c on c.id = case_id where withdrawn_in is null
        group by policy_number, body having count(*) > 1""",
    "duplicate proposal": """
        select min(case_id) from proposals join cases c on c.id = case_id where state <> 'withdrawn'
        group by policy_number, action, key, key having count(*) > 1""",
    "duplicate draft": """
        select min(case_id) from drafts join cases c on c.id = case_id where state <> 'withdrawn'
        group by policy_number, subject, plan, added_in having count(*) > 1""",
    "duplicate letter in the database": """
        select case_id from record where action in ('release_letter', 'deliver')
        group by case_id, action, detail -> 'draft' having count(*) > 1""",
    "approved twice": """
        select case_id from approvals join drafts on id = draft_id
        group by case_id, draft_id having count(*) > 1""",
    "letter without its approval": """
        select case_id from outbox o join drafts d on d.id = draft_id where not exists (
            select from approvals a
            where (a.draft_id, a.draft_hash, a.approved_by) = (d.id, d.hash, o.approved_by))""",
    "letter not sent": """
        select case_id from outbox join drafts on id = draft_id where delivery <> 'sent'""",
    "forked thread": """
        select coalesce(min(c.id), k.thread_id)
        from checkpoints k left join cases c on c.thread_id::text = k.thread_id
        group by k.thread_id, parent_checkpoint_id having count(*) > 1 or min(c.id) is null""",
    "step failed, and not because of the model": """
        select case_id from record
        where action = 'fail' and detail ->> 'failure' not like 'The model service %'""",
}


class Fault(NamedTuple):
    kind: str
    where: str


def faults_in(rig: Rig, stories: list[Story]) -> Iterator[Fault]:
    with rig.database.connect() as connection:
        lodged = set(connection.column("select policy_number from cases"))
        yield from (Fault("lost claim", s.policy) for s in stories if s.policy not in lodged)
        for story in (s for s in stories if Act.ACCEPT in s.plot.acts):
            kinds = Counter(each.kind for each in payments.of_claim(connection, story.claim_id))
            for owed in (PaymentKind.ADVANCE, PaymentKind.SETTLEMENT):
                if kinds[owed] != 1:
                    yield Fault(f"{'duplicate' if kinds[owed] else 'lost'} {owed}", story.claim_id)
        for kind, query in _NEVER.items():
            yield from (Fault(kind, claim_id) for claim_id in connection.column(query))
        for verified in chain.verify(connection):
            if verified.faults or not verified.entries:
                yield Fault("broken hash chain", verified.claim_id)
    yield from (Fault("worker crashed", crash) for crash in rig.fleet.crashes)
    yield from (Fault("point never reached", trap) for trap in rig.launcher.traps.unsprung())
