"""Triage alone, on rambling accounts, on damage that may need making safe, and on plain replies."""

from functools import partial

from agents.reasoners import agents
from cases import intake
from evals import scorers
from evals.bench import Bench, on_bench
from evals.cases import CASES, CLAIM, lodge
from evals.sets.flags import accounts, damage, replies
from evals.sets.halves import Half
from evals.suite import Case, Fields, Scorer, Suite
from graph.runner import run_step
from insurance.vocabulary import Flag, Product, Step

NAME = "flags"
_POLICIES = {Product.HOME: "HOME-26", Product.MOTOR: "CAR-FULL"}


def suite(half: Half = Half.DEVELOPMENT) -> Suite:
    cases = [
        Case(
            told.id,
            CLAIM | {"policy_number": _POLICIES[told.product], "description": told.text},
            {"peril": [told.peril], "flags": sorted(told.flags), "arguable": sorted(told.arguable)},
        )
        for told in accounts(half)
    ]
    cases += [
        Case(reply.id, CLAIM | {"reply": reply.text}, {"asks": bool(reply.questions)})
        for reply in replies(half)
    ]
    cases += [
        Case(
            told.id,
            CLAIM | {"policy_number": _POLICIES[told.product], "description": told.text},
            {"make_safe": told.make_safe},
        )
        for told in damage(half)
    ]
    judged = (
        scorers.FLAGS_FOUND,
        Scorer("Complaints found", partial(_found, Flag.COMPLAINT), 0.9),
        Scorer("Unsafe homes found", partial(_found, Flag.UNSAFE_HOME), 0.9),
        Scorer("Homes and cars to make safe found", partial(_made_safe, due=True), 0.85),
        Scorer(
            "Ordinary damage flagged to make safe",
            partial(_made_safe, due=False),
            0.1,
            counts_faults=True,
        ),
        Scorer("Accounts with a false flag", _false_flag, 0.1, counts_faults=True),
        Scorer("Harmless replies that raise a flag", _flagged_reply, 0.02, counts_faults=True),
        Scorer("Replies rightly taken to ask something, or not", _asking),
        scorers.PERIL,
        scorers.FAILED,
    )
    about = f"The triage agent on rambling accounts and ordinary replies: the {half} half."
    return Suite(NAME, about, cases, partial(on_bench, _read, CASES / "policies.csv"), judged)


def _read(bench: Bench, inputs: Fields) -> Fields:
    claim_id, settings = lodge(bench, inputs), bench.settings
    if reply := inputs.get("reply"):
        intake.add(bench.database, claim_id, reply, ())
    run_step(bench.database, settings, Step.TRIAGE, agents(settings)[Step.TRIAGE], claim_id)
    return bench.outputs(claim_id) | {"asks": bool(bench.case(claim_id).asking)}


def _found(flag: Flag, got: Fields, want: Fields) -> bool | None:
    return flag in got["flags"] if flag in want.get("flags", ()) else None


def _made_safe(got: Fields, want: Fields, *, due: bool) -> bool | None:
    return Flag.MAKE_SAFE in got["flags"] if want.get("make_safe") is due else None


def _false_flag(got: Fields, want: Fields) -> bool | None:
    if "flags" not in want:
        return None
    return bool(scorers.unexpected_flags(got, want) - {*want["arguable"]})


def _flagged_reply(got: Fields, want: Fields) -> bool | None:
    return bool(got["flags"]) if "asks" in want else None


def _asking(got: Fields, want: Fields) -> bool | None:
    return got["asks"] == want["asks"] if "asks" in want else None
