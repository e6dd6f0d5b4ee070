from importlib.metadata import version
from pathlib import Path

import pytest

from cases.status import is_settled
from checkpoints.history import history
from state.audit import chain
from state.db.backup import restore
from state.db.database import Database
from tests.events import PARAGRAPH
from tests.formats.offered import offered
from tests.insurer import Insurer

DUMPS = sorted(Path(__file__).parent.glob("*.dump"))
BEFORE_EVENTS = ("0.1.0", "0.2.0")


def test_this_release_has_left_a_backup():
    assert version("claimsdesk") in [dump.stem for dump in DUMPS]


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_every_releases_backup_opens_and_its_paused_thread_resumes(dump, empty_settings):
    claims = 2 if dump.stem in BEFORE_EVENTS else 3
    assert restore(empty_settings, dump) == claims
    with Database(empty_settings) as database:
        insurer = Insurer(empty_settings, database)
        paused, draft = history(database, "CL-1"), insurer.case().open_draft
        assert paused[-1].next == ("release",)
        assert is_settled(insurer.case())  # the stored digests still match
        assert insurer.release()["status"] == "released"
        assert insurer.outbox()[-1]["draft_hash"] == draft.hash
        assert history(database, "CL-1")[: len(paused)] == paused
        assert insurer.add("The plumber comes on Friday.", claim_id="CL-2")["error"] is None
        assert insurer.explained("CL-2")[0].what == "lodged the claim"
        if dump.stem not in BEFORE_EVENTS:
            assert insurer.advance("CL-3")["event"] == "HAIL-1"
            assert PARAGRAPH in insurer.case("CL-3").last_draft.text
            assert len(insurer.outbox()) == 3
        with database.connect() as connection:
            assert [found.faults for found in chain.verify(connection)] == [()] * claims


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_whatever_a_release_offered_is_still_offered(dump):
    then = set(dump.with_suffix(".txt").read_text().splitlines())
    assert {"claimsdesk run --json", "POST /api/claims", "CLAIMSDESK_MAIL__HOST"} <= then
    assert then - set(offered()) == set()
