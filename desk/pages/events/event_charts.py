"""An event's charts."""

from collections.abc import Mapping
from datetime import date, timedelta

from desk.pages import charts
from desk.pages.charts import Chart, counting
from desk.pages.queue.address import Filter
from state.lists.event_figures import EventFigures
from state.lists.queue import View

BARS = 14  # after which the rest share one


def event_charts(
    code: str, figures: EventFigures, today: date, near: date, *, by_postcode: bool
) -> list[Chart]:
    """Only with `by_postcode` does a postcode lead to its claims."""
    return [
        _lodgements(figures.lodged),
        _deadlines(code, figures.due, today, near),
        charts.outcomes(figures.outcomes),
        _postcodes(code, figures.postcodes, linked=by_postcode),
    ]


def _lodgements(counts: Mapping[date, int]) -> Chart:
    """Every day up to the last, so that a lull shows. It starts as late as shows the most."""

    def stretch(first: date) -> list[date]:
        return [first + timedelta(days=n) for n in range(min(BARS, (max(counts) - first).days + 1))]

    days = max(map(stretch, counts), key=lambda days: sum(counts.get(d, 0) for d in days))
    bars = [counting(_day(day), counts.get(day, 0)) for day in days]
    if earlier := sum(count for day, count in counts.items() if day < days[0]):
        bars.insert(0, counting("Earlier", earlier, "none"))
    if later := sum(count for day, count in counts.items() if day > days[-1]):
        bars.append(counting("Later", later, "none"))
    return Chart("Lodgements", "Claims received each day.", ("Day", "Claims"), bars)


def _deadlines(code: str, counts: Mapping[date, int], today: date, near: date) -> Chart:
    ahead = [day for day in counts if day >= today]
    bars = [
        counting(
            _day(day),
            counts[day],
            "warn" if day <= near else "plain",
            Filter(event=code, due_on=day).path(),
        )
        for day in ahead[:BARS]
    ]
    if overdue := sum(count for day, count in counts.items() if day < today):
        link = Filter(event=code, view=View.AT_RISK).path()
        bars.insert(0, counting("Overdue", overdue, "bad", link))
    if later := sum(counts[day] for day in ahead[BARS:]):
        bars.append(counting("Later", later, "none"))
    note = "On each day that has any. One claim can have several."
    return Chart("Deadlines coming due", note, ("Day", "Deadlines"), bars, "No deadline is open.")


def _postcodes(code: str, counts: Mapping[str, int], *, linked: bool) -> Chart:
    def link(postcode: str) -> str:
        return Filter(event=code, postcode=postcode).path() if linked else ""

    known = sorted(filter(None, counts), key=lambda postcode: (-counts[postcode], postcode))
    bars = [counting(each, counts[each], link=link(each)) for each in known[:BARS]]
    if rest := known[BARS:]:
        bars.append(counting(f"{len(rest):,} more", sum(counts[each] for each in rest), "none"))
    if "" in counts:
        bars.append(counting("Not known", counts[""], "none"))
    return Chart("Postcodes", "Those with the most claims.", ("Postcode", "Claims"), bars)


def _day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"
