"""What a letter asks, in its own words and as the typed values that an agent may see."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from insurance.catalogue import core_facts
from insurance.checklist import checklist
from insurance.claim import Asked
from insurance.letters.phrases import phrases
from insurance.letters.plan import Plan
from insurance.own_facts import declaration

_NUMBER = re.compile(r"(?:^|\s)(\d\d?)[.)]\s+\Z")


@dataclass(frozen=True)
class Located:
    asked: Asked
    start: int  # of its words in the letter
    end: int  # of its paragraph, or of its place in a list


def question_texts(plan: Plan) -> Mapping[str, str]:
    """Each question as this letter words it. Two facts may share one."""
    facts = {**core_facts(), **plan.brief.facts}
    doubts, prompts = dict(phrases()["doubts"]), phrases()["possible_causes"]
    asked = (prompts[peril] for peril in plan.brief.may_be if peril in prompts)
    doubts["cause"] = " ".join((doubts["cause"], *asked))
    return {**doubts, **{name: fact.question for name, fact in facts.items()}}


def wording_of(name: str, plan: Plan) -> str:
    """A question, or the name of a thing that was requested."""
    if name in (*plan.needs, *plan.awaited):
        return checklist()[name].name if name in checklist() else name
    return question_texts(plan).get(name, name)


def asked_in(plan: Plan, text: str, letter: int) -> list[Located]:
    """In the letter's order. One that it does not number is counted, as its reader would."""
    found = [*_places((*plan.questions, *plan.unanswered, *plan.needs, *plan.awaited), plan, text)]
    found.sort(key=lambda place: place[1])
    starts = sorted({start for _, start, _ in found})
    located = []
    for name, start, end in found:
        printed = _NUMBER.search(text, max(start - 8, 0), start)
        fact = plan.brief.facts.get(name)
        own = (
            fact
            if fact and fact.meaning != getattr(core_facts().get(name), "meaning", "")
            else None
        )
        asked = Asked(
            name=name,
            request=name in (*plan.needs, *plan.awaited),
            letter=letter,
            number=int(printed[1]) if printed else starts.index(start) + 1,
            declared=declaration(own) if own else None,
        )
        located.append(Located(asked, start, end))
    return located


def _places(names: Iterable[str], plan: Plan, text: str) -> Iterable[tuple[str, int, int]]:
    for name in dict.fromkeys(names):
        spelled = r"\s+".join(map(re.escape, wording_of(name, plan).split()))
        # At the start of a list's entry if it can be, and otherwise wherever a template put it.
        for lead in (r"(?m)^\s*(?:-|\d\d?[.)])\s+", ""):
            if spelled and (found := re.search(rf"{lead}((?i:{spelled}))[^\n]*", text)):
                yield name, found.start(1), found.end()
                break
