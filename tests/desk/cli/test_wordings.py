import io
import re
from pathlib import Path

import pytest

from insurance.findings import CoverFinding
from readers.wordings import SAMPLES, read_wording, sample_wordings
from readers.wordings.drafts import as_yaml
from tests.readers.attachments.made import pdf

ROOT = Path(__file__).parents[3]
REAL = ROOT.parent / "shared/data/pds"

FIRE = "We cover loss or damage caused by fire."
DRAFT = f"""\
id: MINE
title: Mine
edition: First
product: home
clauses:
  - id: F1  # my note
    kind: cover
    heading: Fire
    page: 2
    text: {FIRE}
    rules: [{{confirmed: false, then: covered}}]
  - id: F2
    kind: limit
    heading: Cash
    page: 2
    text: We pay up to $300 for cash.
    rules:
      - items: [cash]
        limit: 300
        confirmed: false
"""
EXAMPLE = """\
examples:
  - description: The kitchen caught fire and the cupboards burnt.
    items: [{description: cupboards, kind: building, amount: 2000}]
    expect: {position: covered, clauses: [F1], estimate: 1500}
"""


@pytest.fixture
def draft(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(DRAFT + EXAMPLE)
    return path


def printed(path, cash):
    path.write_bytes(pdf("Welcome to your policy.", f"{FIRE}\nWe pay up to ${cash} for cash."))
    return path


@pytest.mark.parametrize("sample", sample_wordings(), ids=lambda wording: wording.id)
def test_each_sample_passes_its_own_examples_and_survives_being_written(cli, sample, tmp_path):
    base = ["--amends", SAMPLES / f"{sample.amends}.yaml"] if sample.amends else []
    [found] = cli("wordings", "check", SAMPLES / f"{sample.id}.yaml", *base, "--json").rows
    assert found["examples"]
    (tmp_path / "copy.yaml").write_text(as_yaml(sample), "utf-8")
    assert read_wording(tmp_path / "copy.yaml") == sample


def test_an_example_fails_until_the_rule_it_needs_is_confirmed(cli, draft):
    before = cli("wordings", "check", draft, code=1)
    assert "example 1: expected covered, got refer, unconfirmed_rule" in before.err
    assert "F2, page 2: any peril, cash: limit $300.00 per claim" in before.out
    cli("wordings", "confirm", draft, "f1")
    assert draft.read_text() == (DRAFT + EXAMPLE).replace("false", "true", 1)
    [after] = cli("wordings", "check", draft, "--json").rows
    assert [rule["clause"] for rule in after["unconfirmed"]] == ["F2"]


@pytest.mark.parametrize(("typed", "kept"), [("n\ny\n", [False, True]), ("y\n", [True, False])])
def test_only_what_a_reader_says_yes_to_is_confirmed(cli, draft, monkeypatch, typed, kept):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert FIRE in cli("wordings", "confirm", draft).out
    assert [clause.rules[0].confirmed for clause in read_wording(draft).clauses] == kept


@pytest.mark.parametrize(
    ("quote", "shown"), [(FIRE, "From the whole clause"), ("caused by fire", "caused by fire”")]
)
def test_a_quote_of_the_whole_clause_is_not_printed_again(cli, draft, monkeypatch, quote, shown):
    draft.write_text(DRAFT.replace("then: covered", f"then: covered, quote: {quote}"))
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    assert shown in cli("wordings", "confirm", draft).out.partition("2 of 2")[0]


def test_a_mistyped_clause_confirms_nothing(cli, draft):
    assert "no clause F9" in cli("wordings", "confirm", draft, "F1", "F9", code=1).err
    assert draft.read_text() == DRAFT + EXAMPLE


def test_a_clause_must_stand_on_its_page(cli, draft, tmp_path):
    draft.write_text(DRAFT)
    check = "wordings", "check", draft, "--json", "--pdf"
    [found] = cli(*check, printed(tmp_path / "a.pdf", 300)).rows
    assert (found["unproven"], found["unused_pages"]) == ({}, [1])
    [found] = cli(*check, printed(tmp_path / "b.pdf", 3000), code=1).rows
    assert list(found["unproven"]) == ["F2"]


def test_a_draft_never_replaces_a_file(cli, draft, tmp_path):
    pds = printed(tmp_path / "a.pdf", 300)
    assert "exists already" in cli("wordings", "extract", pds, "--out", draft, code=1).err
    assert draft.read_text() == DRAFT + EXAMPLE


def test_the_samples_differ_on_gradual_leaks(cli):
    editions = SAMPLES / "HOME-2025.yaml", SAMPLES / "HOME-2026.yaml"
    shown = cli("wordings", "diff", *editions, "--peril", "escape_of_liquid").out
    assert re.search(r"\+ rule.*when gradual_leak and leak_hidden: allowed", shown)
    assert cli("wordings", "diff", editions[0], editions[0]).out == "No clause changed.\n"


@pytest.mark.skipif(not REAL.is_dir(), reason="needs the two AAMI PDSs")
def test_a_hidden_leak_meets_the_leak_clause_of_its_own_edition(cli, claims, insurer, tmp_path):
    editions = {"2020-09-18": 24, "2024-10-04": 46}  # the PDF's page with the clause
    terms = ["policy_number,state,product,wording,inception,term_start,term_end,excess"]
    for day in editions:
        pds = REAL / f"aami_home_building_{day}.pdf"
        cli("wordings", "extract", pds, "--id", day, "--out", tmp_path / f"{day}.yaml")
        cli("wordings", "publish", tmp_path / f"{day}.yaml")
        terms += [f"P{day},NSW,home,{day},2019-07-01,2026-07-01,2027-07-01,500"]
    (tmp_path / "terms.csv").write_text("\n".join(terms))
    cli("policies", "import", tmp_path / "terms.csv")
    leak = (
        "A pipe inside the bathroom wall had been leaking slowly for months. It was hidden and we "
        "had no idea until the plumber opened the wall."
    )
    lodged = claims(*({"policy_number": f"P{day}", "description": leak} for day in editions))

    for result, (day, page) in zip(
        cli("run", lodged, "--json").rows, editions.items(), strict=True
    ):
        assert (result["wording"], result["cover"]["position"]) == ([day], "refer")
        clauses = {clause.id: clause for clause in read_wording(tmp_path / f"{day}.yaml").clauses}
        first = clauses[result["cover"]["clauses"][0]]
        assert ("gradual" in first.text, first.page) == (True, page)
        cited = insurer.case(result["claim_id"]).known.one(CoverFinding).citations
        assert next((c.ref, c.page) for c in cited if c.source == "clause") == (
            f"{day}/{first.id}",
            page,
        )
