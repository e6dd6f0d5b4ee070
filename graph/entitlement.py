"""The check on an envelope before it is stored: was the agent entitled to say this?"""

from collections.abc import Iterator

from insurance.envelope import Envelope
from insurance.findings import FactFinding, Finding, FlagFinding
from insurance.vocabulary import core_facts
from tools.permissions import PERMISSIONS
from tools.visit import Visit


def faults(envelope: Envelope, visit: Visit) -> Iterator[str]:
    agent = visit.admission.agent
    permission = PERMISSIONS[agent]
    if (envelope.claim_id, envelope.step) != (visit.admission.scope.claim_id, agent):
        yield "The envelope is for another claim or step."
    if envelope.letter and not permission.drafts:
        yield f"{agent} may not draft a letter."
    for proposal in envelope.proposals:
        if proposal.action not in permission.proposals:
            yield f"{agent} may not propose {proposal.action}."
    for finding in envelope.findings:
        if finding.kind not in permission.findings:
            yield f"{agent} may not return a {finding.kind} finding."
        for citation in finding.citations:
            if not visit.resolves(citation):
                yield f"{finding.key} cites {citation.source_id}, which {agent} was not given."
        yield from _out_of_vocabulary(finding)


def _out_of_vocabulary(finding: Finding) -> Iterator[str]:
    if isinstance(finding, FlagFinding) and not finding.raised:
        yield "Only a person may lower a flag."
    if isinstance(finding, FactFinding):
        fact = core_facts().get(finding.name)
        # A form may answer a fact that only a wording defines, and triage cannot read wordings.
        answered = finding.citations[0].source_id == f"form:answers.{finding.name}"
        if not (fact.accepts(finding.value) if fact else answered):
            yield f"{finding.key} is not in the vocabulary of facts, or has the wrong type."
