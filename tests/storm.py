"""A declared hailstorm, and claims that are in it."""

from operations.actor import Actor

SENIOR = Actor.operator("S. Senior", "a test")
HAIL = {
    "loss_date": "2026-08-14",
    "description": "Hail dented the metal roof and cracked the skylight during the storm.",
    "amount": "6800.00",
}


def hail_claims(insurer, *policies, **fields):
    """Run a claim on each policy, numbered on from any earlier, and put each in the event HAIL."""
    insurer.rows(
        "insert into events (code, first_day, last_day, perils, postcodes, declared_by)"
        " values ('HAIL', '2026-08-14', '2026-08-14', '{hail}', '{2830}', 'a test')"
        " on conflict do nothing returning code"
    )
    first = len(insurer.rows("select id from cases")) + 1
    ids = [f"CL-{number}" for number in range(first, first + len(policies))]
    for claim_id, policy in zip(ids, policies, strict=True):
        insurer.run(**HAIL | {"claim_id": claim_id, "policy_number": policy} | fields)
    chosen = "update cases set event = 'HAIL', event_chosen = true where id = any(%s) returning id"
    insurer.rows(chosen, ids)
    return ids
