import json
from contextlib import nullcontext
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evals import claims, report
from evals.comparison import compare
from evals.expected import read_expected
from evals.experiment import run_suite
from evals.runs import Measure, Run
from evals.suite import Case, Labelling, Suite
from insurance.errors import Refusal
from state.settings import Settings

WANT = {
    "peril": ["storm", "hail"],
    "position": ["covered"],
    "clauses": ["E1"],
    "wording": "HOME-2026",
    "flags": ["injury"],
    "estimate": "100",
}
RIGHT = {
    "peril": "hail",
    "position": "covered",
    "clauses": ["E1", "X9"],
    "wording": ["HOME-2026", "HOME-2026-S1"],
    "editions": ["HOME-2026"],
    "flags": ["injury"],
    "estimate": "100.00",
    "error": None,
}
POSITION = "Position right, citing the deciding clause"
PERIL = Labelling("peril", chance="likeliest")


def scored(*changes, want=WANT):
    """A run in which each claim's result is the right one, with these changes. None crashes."""
    cases = [Case(f"C{n}", {"n": n}, want) for n in range(len(changes))]
    target = nullcontext(lambda inputs: RIGHT | changes[inputs["n"]])
    suite = Suite("claims", "A test.", cases, lambda _: target, claims.SCORERS, [PERIL])
    return run_suite(suite, Settings())


@pytest.mark.parametrize(
    ("change", "missed"),
    [
        ({}, []),
        ({"peril": "flood"}, ["Peril right"]),
        ({"clauses": ["E2"]}, [POSITION]),
        ({"position": "partly_covered"}, [POSITION, "Wrongly not covered or partly covered"]),
        ({"position": "refer", "estimate": None}, [POSITION, "Wrongly referred or asked"]),
        ({"flags": ["injury", "make_safe"]}, []),
        ({"flags": ["injury", "make_safe", "unsafe_home"]}, ["Claims with a false flag"]),
        ({"flags": ["complaint"]}, ["Flags found", "Claims with a false flag"]),
        ({"editions": ["HOME-2025", "HOME-2026"]}, ["Right wording pinned"]),
        ({"estimate": "100.01"}, ["Estimate exact, where the position is right"]),
        ({"error": "cover: it failed"}, ["Refused, or a step failed"]),
    ],
)
def test_each_slip_counts_against_its_own_measures(change, missed):
    run = scored(change)
    assert run.missed(run.cases[0]) == missed


def test_what_is_not_expected_is_not_scored():
    run = scored({}, want={"position": ["not_covered"]})
    assert run.measure("Wrongly covered").met is False
    assert (run.measure("Peril right").of, run.measure("Peril right").met) == (0, None)


def test_a_case_that_crashes_improves_no_figure_and_the_rest_still_run():
    run = scored(None, {})
    assert [case.name for case in run.errors] == ["C0"]
    assert run.measure("Peril right").share == run.measure("Wrongly covered").share == 0.5


def wilson(count, of):
    return Measure(name="Right", count=count, of=of).interval


def test_intervals_are_wilsons():
    assert wilson(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@given(st.integers(0, 10_000), st.integers(1, 10_000))
def test_an_interval_holds_its_share(count, of):
    low, high = wilson(count := min(count, of), of)
    assert 0 <= low <= count / of <= high <= 1


def test_a_spreadsheet_of_expected_results_reads_as_json_does(tmp_path):
    rows = [
        {"claim_id": "A", "peril": ["storm", "hail"], "flags": [], "estimate": "1200.00"},
        {"claim_id": "B", "position": ["not_covered"], "flags": ["injury"], "estimate": None},
    ]
    (tmp_path / "e.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "e.csv").write_text(
        "Audit\nClaim ID;Peril;Position;Flags;Estimate\n"
        "A;Storm|Hail;;;$1,200\n\nB;;Not covered;Injury;\n"
    )
    wanted = {r["claim_id"]: {k: v for k, v in list(r.items())[1:] if v is not None} for r in rows}
    assert read_expected(tmp_path / "e.csv") == read_expected(tmp_path / "e.jsonl") == wanted


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("claim_id,position\nA,paid", "row 2: position"),
        ("claim_id,position\nA,refer\nA,refer", "appears twice"),
        ("claim_id,outcome\nA,covered", "expects nothing"),
    ],
)
def test_a_bad_file_of_expected_results_is_refused(tmp_path, text, cause):
    (tmp_path / "e.csv").write_text(text)
    with pytest.raises(Refusal, match=cause):
        read_expected(tmp_path / "e.csv")


def test_a_higher_threshold_trades_errors_for_referrals():
    run = scored({"likeliest": ["hail", 0.92]}, {"peril": "flood", "likeliest": ["flood", 0.55]})
    points = {p.threshold: (p.referred, p.wrong) for p in report.curve(run, PERIL)}
    assert (points[0.5], points[0.6], points[0.95]) == ((0, 1), (1, 0), (2, 0))
    assert report.confusion(run, PERIL) == {("hail", "hail"): 1, ("storm", "flood"): 1}


def test_a_report_keeps_a_claims_text_as_text_and_fetches_nothing(tmp_path):
    marked = '<img src="x"><script>1</script>'
    run = scored({"peril": marked, "likeliest": [marked, 0.6], "record": [f"triage: {marked}"]})
    page, names, texts = report.save(run, tmp_path), set(), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: names.update([tag, *dict(attributes)])
    parser.handle_data = texts.append
    parser.feed(page.read_text("utf-8"))
    assert f"triage: {marked}" in texts
    assert "polyline" in names
    assert not names & {"script", "link", "src", "href"}
    assert Run.load(page) == run


def test_two_runs_are_compared_case_by_case():
    wrong = {"peril": "fire"}
    before, after = scored(*[wrong] * 5, {}), scored(*[{}] * 5, wrong, wrong)
    peril = compare(before, after)[0]
    assert (len(peril.mended), peril.broken) == (5, ("C5",))
    assert (peril.before.count, peril.after.count, peril.after.of) == (1, 5, 6)
    assert peril.p_value == pytest.approx(14 / 64)
    with pytest.raises(Refusal, match="no case in common"):
        compare(before, after.model_copy(update={"suite": "cover"}))
