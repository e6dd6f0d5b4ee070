"""The time of day that a sentence gives."""

import re
from collections.abc import Iterator

_CLOCK = re.compile(
    r"""
    (?P<rough>(?:about|around|approx\w*\.?|roughly|~)\ ?)?
    (?:(?P<side>before|after)\ )?
    (?<![\d$.:/])\b
    (?: (?:(?P<since>1[0-2]|[1-9])(?:\ ?-\ ?|\ (?:and|to|or)\ ))?
        (?P<hour>1[0-2]|0?[1-9])(?:[:.]?(?P<minute>[0-5]\d))?(?:\ ?o'?clock|ish)?\ ?
        (?P<half>[ap]\.?m\b|(?:(?:in\ the|this|that|at|last|yesterday)\ )
                 (?=morning|afternoon|arvo|evening|night))
      | (?P<hour24>[01]?\d|2[0-3])(?::|(?=\d\d\ ?h(?:ou)?rs))(?P<minute24>[0-5]\d)(?!\d)
      | (?P<named>noon|midday|midnight)\b
    )
    """,
    re.IGNORECASE | re.VERBOSE,
)
# In hours from the start of the day named. A night runs on into the next.
_PARTS = {
    "early hours": (0, 6), "dawn": (4, 8), "morning": (0, 12), "breakfast": (5, 10),
    "lunch": (11, 14.5), "afternoon": (12, 18), "arvo": (12, 18), "dusk": (16.5, 21),
    "evening": (17, 24), "dinner": (17, 22), "night": (18, 30), "nite": (18, 30),
}  # fmt: skip
_PART = re.compile(rf"(?<!good )\b(?:to|last)?({'|'.join(_PARTS)})(?:time)?\b", re.IGNORECASE)


def hours(text: str, *, day_named: bool) -> tuple[float, float] | None:
    """The time of day, in hours from midnight. Several times give the window that holds them all.

    Unless the day is named, "in the night" could be either end of it, and so says nothing.
    """
    parts = [_PARTS[part.casefold()] for part in _PART.findall(text)]
    night = _PARTS["night"] in parts
    windows = list(_clock_times(text, parts))
    if night and day_named:  # "Saturday night at 2am" is on Sunday
        windows = [(a + 24, b + 24) if b <= 7 else (a, b) for a, b in windows]
    elif night and not windows:
        return None
    if (0, 6) in parts:
        parts = [(0, 6)]
    windows = windows or [(start, end - 1 / 3600) for start, end in parts]
    return (min(a for a, _ in windows), max(b for _, b in windows)) if windows else None


def _clock_times(text: str, parts: list[tuple[float, float]]) -> Iterator[tuple[float, float]]:
    for found in _CLOCK.finditer(text):
        if found["named"]:
            at = 24.0 if found["named"].casefold() == "midnight" else 12.0
        elif found["hour24"]:
            at = int(found["hour24"]) + int(found["minute24"]) / 60
            if at < 12 and len(found["hour24"]) == 1:  # "3:30" may be either half of the day
                fits = [t for t in (at, at + 12) if any(a <= t <= b for a, b in parts)]
                if not fits:
                    yield at, at + 12
                    continue
                at = fits[0]
        else:
            at = int(found["hour"]) % 12 + int(found["minute"] or 0) / 60
            half = found["half"].casefold()
            word = text[found.end() : found.end() + 1].casefold()
            if half[0] == "p" or (half[-1] == " " and word != "m" and (word != "n" or at >= 6)):
                at += 12
        slack = 0.5 if found["rough"] or "ish" in found[0] else 0
        start = at - (int(at) - int(found["since"])) % 12 if found["since"] else at
        reach = 1 if text[: found.start()].casefold().endswith(("just ", "shortly ")) else 24
        match (found["side"] or "").casefold():
            case "before":
                yield max(at - reach, 0), at - 1 / 60
            case "after":
                yield at + 1 / 60, max(min(at + reach, 24 - 1 / 60), at + 1)
            case _:
                yield start - slack, at + slack
