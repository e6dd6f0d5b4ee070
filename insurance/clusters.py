"""Spotting a catastrophe that nobody has declared, from losses that bunch in time and place."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from insurance.vocabulary import Peril

FEWEST = 10  # claims within a day and a district of one of them

# One catastrophe brings the perils of one family.
_FAMILIES = (
    (Peril.STORM, Peril.HAIL, Peril.LIGHTNING),
    (Peril.FLOOD, Peril.STORM_SURGE),
    (Peril.FIRE,),
    (Peril.EARTHQUAKE,),
)
_FAMILY: dict[str, Peril] = {peril: family[0] for family in _FAMILIES for peril in family}
PERILS = tuple(_FAMILY)

_Cell = tuple[int, int]  # a district, which is ten postcodes in a row, and a day


class Losses(NamedTuple):
    peril: str
    postcode: str
    day: date
    claims: int

    @property
    def cell(self) -> _Cell:
        return int(self.postcode) // 10, self.day.toordinal()


@dataclass(frozen=True)
class Cluster:
    first_day: date
    last_day: date
    perils: tuple[Peril, ...]  # the commonest first
    postcodes: tuple[str, ...]
    claims: int

    @property
    def code(self) -> str:
        """One that the event could have."""
        return f"{self.perils[0]}-{self.first_day:%Y%m%d}-{self.postcodes[0]}".upper().replace(
            "_", "-"
        )


def clusters(losses: Iterable[Losses]) -> list[Cluster]:
    """The largest first. Bunches in one state on the same days are one, as a storm moves about.

    Postcodes count as near when their numbers are, and their first digit stands for the state.
    """
    groups: dict[tuple[Peril, str], list[Losses]] = defaultdict(list)
    for each in losses:
        if each.peril in _FAMILY:
            groups[_FAMILY[each.peril], each.postcode[0]].append(each)
    found = [_cluster(run) for group in groups.values() for run in _runs(_bunched(group))]
    return sorted(found, key=lambda each: (-each.claims, each.code))


def _bunched(losses: list[Losses]) -> list[Losses]:
    """Without those that are far from any bunch."""
    counts: Counter[_Cell] = Counter()
    for each in losses:
        counts[each.cell] += each.claims
    centres = (cell for cell in counts if sum(counts.get(c, 0) for c in _around(cell)) >= FEWEST)
    near = {cell for centre in centres for cell in _around(centre)}
    return [each for each in losses if each.cell in near]


def _around(cell: _Cell) -> list[_Cell]:
    district, day = cell
    return [(district + across, day + later) for across in (-1, 0, 1) for later in (-1, 0, 1)]


def _runs(losses: list[Losses]) -> Iterator[list[Losses]]:
    """A day with no loss ends a run."""
    run: list[Losses] = []
    for each in sorted(losses, key=lambda each: each.day):
        if run and (each.day - run[-1].day).days > 1:
            yield run
            run = []
        run.append(each)
    if run:
        yield run


def _cluster(run: list[Losses]) -> Cluster:
    perils: Counter[Peril] = Counter()
    for each in run:
        perils[Peril(each.peril)] += each.claims
    return Cluster(
        first_day=run[0].day,
        last_day=run[-1].day,
        perils=tuple(sorted(perils, key=lambda peril: (-perils[peril], peril))),
        postcodes=tuple(sorted({each.postcode for each in run})),
        claims=perils.total(),
    )
