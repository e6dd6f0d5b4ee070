import pytest

from checkpoints.history import history, time_of
from insurance.errors import Refusal
from operations.audit.replay import replay


def test_history_names_each_stop_oldest_first_and_ends_at_the_pause(insurer, database):
    insurer.run()
    stops = history(database, "CL-1")

    steps = [node for stop in stops for node in stop.next if node != "supervisor"]
    assert steps == ["intake", "triage", "cover", "evidence", "correspondence", "release"]
    assert stops[-1].notice["draft_hash"] == insurer.case().open_draft.hash
    assert time_of(database, "CL-1", stops[2].checkpoint_id) == stops[2].at


def test_a_replay_from_a_checkpoint_begins_with_the_node_that_it_names(insurer, database):
    insurer.run()
    for stop in history(database, "CL-1")[2:-1]:
        first = next(replay(database, "CL-1", time_of(database, "CL-1", stop.checkpoint_id)))
        assert (first.component,) == stop.next


def test_a_claim_that_has_not_run_has_no_history(insurer, database):
    insurer.run()
    assert history(database, insurer.lodge(claim_id="CL-2")) == []


def test_another_claims_checkpoint_is_refused(insurer, database):
    insurer.run()
    theirs = history(database, "CL-1")[0].checkpoint_id
    with pytest.raises(Refusal, match="CL-2 has no such checkpoint"):
        time_of(database, insurer.lodge(claim_id="CL-2"), theirs)
