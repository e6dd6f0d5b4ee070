from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from agents.correspondence import correspondence
from cases.letters.batches import LeftOut, eligible_letters
from insurance.errors import Forbidden, Outdated
from insurance.letters.slots import filled
from operations.commands.batches import ReleaseBatch
from operations.commands.command import execute
from operations.commands.events import RemoveFromEvent
from operations.commands.questions import DismissQuestions
from state.claims import letters
from state.people.users import Right
from tests.insurer import BROKEN_WINDOW, QUOTE
from tests.storm import SENIOR, hail_claims

HOME, OTHER = "HOM-500001", "HOM-500002"


def listed(insurer):
    with insurer.database.connect() as connection:
        return eligible_letters(connection, "hail")


def release(insurer, batch, actor=SENIOR):
    return ReleaseBatch(event="HAIL", batch=batch.hash).execute(actor, insurer.app)


def with_prose(tools, *_):
    envelope = correspondence(tools)
    plan = envelope.letter.model_copy(update={"prose": "We are sorry to hear about the hail."})
    return envelope.model_copy(update={"letter": plan})


def test_only_plain_first_letters_are_eligible(insurer):
    plain, flagged, edited, stale, approved, second = hail_claims(insurer, *[HOME] * 6)
    insurer.handling(flagged).correct("vulnerability", "yes")
    text = insurer.case(edited).open_draft.text
    insurer.handling(edited).edit(text.replace("If you have any", "Keep dry. If you have any"))
    insurer.release(second)
    insurer.add("Here is a little more: the gutters are dented too.", claim_id=second)
    for claim_id in (flagged, edited):
        insurer.advance(claim_id)
    insurer.handling(stale).correct("peril", "storm")
    insurer.approve(approved)
    hail_claims(insurer, HOME, files=QUOTE, **BROKEN_WINDOW)
    hail_claims(insurer, HOME, claimant={"name": "Z. Stranger", "email": "z@example.com"})
    violent, _ = hail_claims(insurer, OTHER, OTHER)
    insurer.handling(violent).correct("family_violence", "yes")  # which holds the other as well
    hail_claims(insurer.with_agents(correspondence=with_prose), HOME)
    hail_claims(insurer, HOME, loss_date="2019-01-01")
    (own := insurer.settings.home / "templates").mkdir(parents=True)
    (own / "care.txt").write_text("{% call optional() %}Spend up to $500 now.{% endcall %}")
    hail_claims(insurer, HOME)

    batch = listed(insurer)
    assert [each.claim_id for each in batch.letters] == [plain]
    once = ("EDITED", "STALE", "APPROVED", "MODEL", "COVER", "NOT_FIRST", "DECISION", "CONTACT")
    assert batch.left_out == {LeftOut[why]: 1 for why in (*once, "TASK")} | {LeftOut.FLAG: 3}


def test_a_customers_question_keeps_their_letter_out_until_it_is_dealt_with(insurer):
    (claim_id,) = hail_claims(insurer, HOME)
    insurer.add("How long will this take?", claim_id=claim_id)
    assert listed(insurer).left_out == {LeftOut.TASK: 1}
    execute(DismissQuestions(message=1), SENIOR, claim_id, insurer.app)
    insurer.advance(claim_id)
    assert [each.claim_id for each in listed(insurer).letters] == [claim_id]


def test_a_batch_is_approved_whole_or_not_at_all_and_only_once(insurer, monkeypatch):
    ids = hail_claims(insurer, HOME, HOME)
    early = listed(insurer)
    ids += hail_claims(insurer, HOME)
    batch = listed(insurer)
    assert [len(alike) for _, alike in batch.by_wording()] == [3]
    for each in batch.letters:
        assert filled(each.wording, each.values) == insurer.case(each.claim_id).open_draft.text

    with pytest.raises(Outdated, match="None was approved"):
        release(insurer, early)
    with pytest.raises(Forbidden):
        release(insurer, batch, replace(SENIOR, rights=frozenset({Right.HANDLE})))

    def dying(change, draft, person, approve=letters.approve):
        if change.claim_id == ids[-1]:
            raise SystemExit
        approve(change, draft, person)

    monkeypatch.setattr(letters, "approve", dying)
    with pytest.raises(SystemExit):
        release(insurer, batch)
    monkeypatch.undo()
    assert insurer.rows("select from approvals") == []

    seniors = (SENIOR, replace(SENIOR, name="T. Senior"))
    with ThreadPoolExecutor() as pool:
        both = list(pool.map(lambda senior: release(insurer, batch, senior), seniors))
    assert sorted(each.already for each in both) == [False, True]
    assert len(insurer.rows("select from approvals")) == 3
    assert len(insurer.rows("select from procrastinate_jobs where lock = any(%s)", ids)) == 3

    execute(RemoveFromEvent(), SENIOR, ids[1], insurer.app)  # which leaves its approval standing
    assert release(insurer, batch).unfinished == ids

    insurer.handling(ids[0]).correct("family_violence", "yes")  # after approval, the gate holds
    for claim_id in ids:
        insurer.advance(claim_id)
    assert insurer.outbox() == []
    assert release(insurer, batch).stages == {"lapsed": 3}
