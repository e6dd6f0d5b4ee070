"""How long the command line takes to answer, as a new process."""

from collections.abc import Iterator
from statistics import median

from benchmarks.figures import Figure, Plan
from benchmarks.rig import new_insurer, read_claims
from benchmarks.turns import to_the_gate


def start_up(plan: Plan) -> Iterator[Figure]:
    with new_insurer() as insurer:
        to_the_gate(insurer.database)(claim := read_claims()[0])
        for arguments, target in ((["--help"], 0.3), (["show", claim["claim_id"]], 1)):
            took = median(insurer.run(*arguments).seconds for _ in range(plan.size(9)))
            measure = f"`claimsdesk {arguments[0]}`"
            yield Figure(measure, f"{took:.2f} s", f"under {target} s", took < target)
