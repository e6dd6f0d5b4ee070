"""Comparing each claim with its twin: the claim with the same plot in the calm run."""

import calendar
import re
from collections.abc import Iterator
from typing import Any

from chaos.checks import Fault
from chaos.plots import Plot
from chaos.rig import Rig
from chaos.stories import Story

Ending = dict[str, Any]
Endings = list[tuple[Story, str, Ending]]  # with the claim's id

# Without the ids that the database hands out, which depend on the order of events.
_KEPT = """
    select id, policy_number, status, problem, closed_as, event,
           array(select text from messages where case_id = c.id order by number) as messages,
           array(select name from documents where case_id = c.id order by name) as documents,
           array(select state from emails where case_id = c.id order by id) as emails,
           array(select (body - 'citations' - 'document' - 'documents')::text from findings
                 where case_id = c.id and withdrawn_in is null order by 1) as findings,
           array(select concat_ws(' ', action, value, state) from proposals
                 where case_id = c.id and state <> 'withdrawn' order by 1) as proposals,
           array(select reason from tasks
                 where case_id = c.id and closed_at is null order by 1) as tasks,
           array(select clock from deadlines where case_id = c.id order by 1) as clocks,
           array(select text from drafts
                 where case_id = c.id and state = 'open' order by subject) as drafts,
           array(select o.text from outbox o join drafts d on d.id = draft_id
                 where case_id = c.id order by released_at, d.id) as letters
    from cases c
"""
# A run may last past midnight.
_DATE = re.compile(rf"\d{{4}}-\d\d-\d\d|\d\d? (?:{'|'.join(calendar.month_name[1:])}) \d{{4}}")


def endings(rig: Rig, stories: list[Story]) -> Endings:
    by_policy, found = {story.policy: story for story in stories}, []
    for row in rig.rows(_KEPT):
        claim_id = row.pop("id")
        if story := by_policy.get(row.pop("policy_number")):
            ending = {part: _normalised(str(row[part]), story, claim_id) for part in row}
            found.append((story, claim_id, ending))
    return found


def differences(found: Endings, calm: Endings) -> Iterator[Fault]:
    twins: dict[Plot, Ending] = {story.plot: ending for story, _, ending in calm}
    for story, claim_id, ending in found:
        twin = twins.get(story.plot, {})
        if parts := [part for part in ending if ending[part] != twin.get(part)]:
            yield Fault("not as in the calm run", f"{claim_id} ({', '.join(parts)})")


def _normalised(text: str, story: Story, claim_id: str) -> str:
    """Only what is the story's own is taken out, so another customer's name would show."""
    own = {claim_id: "CLAIM", story.policy: "POLICY", story.surname: "NAME", story.address: "EMAIL"}
    if story.event:
        own[story.event.code] = "EVENT"
    for words, stand_in in own.items():
        text = text.replace(words, stand_in)
    return _DATE.sub("DATE", text)
