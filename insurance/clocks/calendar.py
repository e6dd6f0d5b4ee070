"""Business days: the weekdays that are not public holidays."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from insurance.terms import ZONES

NATIONAL = "national"


@dataclass(frozen=True)
class Calendar:
    """A state's holidays or, nationally, only the days that are holidays in all of them."""

    name: str = NATIONAL

    @classmethod
    def named(cls, name: str) -> "Calendar":
        for known in (NATIONAL, *ZONES):
            if known.lower() == name.strip().lower():
                return cls(known)
        raise ValueError(f"this is not {NATIONAL} or one of {', '.join(ZONES)}")

    def is_business_day(self, day: date) -> bool:
        return day.weekday() < 5 and day not in _holidays(self.name, day.year)

    def add(self, start: date, business_days: int) -> date:
        """The start is day 0, whether or not it is a business day. Negative counts go back."""
        day, step = start, timedelta(days=1 if business_days > 0 else -1)
        for _ in range(abs(business_days)):
            day += step
            while not self.is_business_day(day):
                day += step
        return day


@cache
def _holidays(name: str, year: int) -> frozenset[date]:
    if name == NATIONAL:
        return frozenset.intersection(*(_holidays(state, year) for state in ZONES))
    from holidays import country_holidays

    return frozenset(country_holidays("AU", subdiv=name, years=year))
