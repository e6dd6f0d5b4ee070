"""A hailstorm over Dubbo, where the first sample policy is."""

from operations.commands.declaring import AmendEvent, DeclareEvent, declare
from tests.insurer import HANDLER

HAIL = {"description": "Hailstones smashed the roof tiles and the skylight.", "amount": "9000"}
HAILSTORM = {
    "code": "HAIL-1",
    "first_day": "2026-08-13",
    "last_day": "2026-08-14",
    "perils": ["hail"],
    "postcodes": ["2830"],
}
PARAGRAPH = "Many homes were hit by this storm. You do not need to get quotes."


def declared(insurer, **changes):
    return declare(DeclareEvent.of(HAILSTORM | changes), HANDLER, insurer)


def amended(insurer, **changes):
    return declare(AmendEvent.of({"code": "hail-1"} | changes), HANDLER, insurer)
