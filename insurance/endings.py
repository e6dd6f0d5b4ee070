"""How a claim can end. It imports nothing heavy, since the command line's help lists these."""

from enum import StrEnum


class Closure(StrEnum):
    SETTLED = "settled"
    DECLINED = "declined"
    UNDER_EXCESS = "under_excess"
    WITHDRAWN = "withdrawn"
    DUPLICATE = "duplicate"
