"""Correspondence by a chat model: the connecting prose, and nothing that states a finding."""

from pydantic import Field

from agents.chat.conversation import Answer, Conversation
from insurance.claim import Contact
from insurance.errors import Refusal
from insurance.letters.check import check
from insurance.letters.plan import Particulars, Plan
from insurance.letters.render import render

# The agent never learns who the letter is to, so it works on one to nobody.
_NOBODY = Particulars(claim_id="0", policy_number="0", insurer="", recipient=Contact())


class Prose(Answer):
    sentences: str = Field(min_length=1, max_length=400)


def add_prose(chat: Conversation, plan: Plan) -> Plan:
    def accept(answer: Prose) -> Plan:
        worded = plan.model_copy(update={"prose": " ".join(answer.sentences.split())})
        if faults := check(render(worded, _NOBODY), worded, _NOBODY):
            raise Refusal("Its sentences failed the letter check.", " ".join(faults))
        return worded

    shown = {"peril": plan.brief.peril, "letter": render(plan, _NOBODY)}
    return chat.ask("correspondence", shown, Prose, accept)
