"""Checking each claim's record: its hash chain, the case store beside it, and heads saved earlier.

The hashes are worked out here, not by the database.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from insurance.values import Value
from state.audit.saved_heads import Head
from state.claims.casefile import no_such_claim
from state.db.connection import Connection

_BATCH = 200

_CHAINS = Path(__file__).with_suffix(".sql").read_text("utf-8")
_WITHOUT_A_CASE = """
    select case_id from record union select case_id from drafts union select case_id from findings
    except select id from cases
"""
_HASHED = ("number", "key", "at", "case_version", "action", "actor", "permission", "code_version")

_Link = dict[str, Any]


class Fault(Value):
    """`unrecorded` is a fact with no entry, and `unmatched` is an entry whose fact is gone."""

    number: int | None = None  # the entry's place in its claim's record, from 1
    fault: Literal["altered", "removed", "reordered", "added", "unrecorded", "unmatched"]
    action: str | None = None
    about: str | None = None


class Verified(Value):
    claim_id: str
    entries: int
    head: str
    faults: tuple[Fault, ...]


def verify(
    connection: Connection, claim_id: str | None = None, against: Iterable[Head] = ()
) -> Iterator[Verified]:
    """One claim, or every claim in the order of lodgement and then those that have vanished."""
    saved = defaultdict[str, list[Head]](list)
    for head in against:
        saved[head.claim_id].append(head)
    query = "select id from cases where id = coalesce(%s, id) order by arrival"
    ids = connection.column(query, [claim_id])
    vanished = set[str]()
    if claim_id is None or not ids:
        traces = {*saved, *connection.column(_WITHOUT_A_CASE)}
        vanished = {each for each in traces - set(ids) if claim_id in (None, each)}
    if claim_id is not None and not ids and not vanished:
        raise no_such_claim(claim_id)
    for start in range(0, len(ids), _BATCH):
        for case in connection.rows(_CHAINS, [ids[start : start + _BATCH]]):
            links = case["links"]
            # A broken chain would disagree with the case store too, and bury where it broke.
            faults = list(_faults(case["id"], links, case["record_length"], case["head"])) or [
                *map(Fault.model_validate, case["disagreements"]),
                *_edited_findings(links, case["found"]),
            ]
            faults += dict.fromkeys(_departures(links, saved[case["id"]]))
            yield Verified(
                claim_id=case["id"],
                entries=len(links),
                head=case["head"],
                faults=tuple(sorted(faults, key=lambda fault: fault.number or 0)),
            )
    for gone in sorted(vanished):
        whole = Fault(fault="removed", about="the whole claim")
        yield Verified(claim_id=gone, entries=0, head="", faults=(whole,))


def _departures(links: list[_Link], saved: list[Head]) -> Iterator[Fault]:
    """A record may have grown since a head was saved, but must still pass through it."""
    hashes = {0: ""} | {link["number"]: link["hash"] for link in links}
    for head in saved:
        if head.entries not in hashes:
            yield Fault(number=head.entries, fault="removed", about="a saved head")
        elif hashes[head.entries] != head.head:
            about = "a saved head: this entry or an earlier one"
            yield Fault(number=head.entries, fault="altered", about=about)


def _faults(claim_id: str, links: list[_Link], length: int, head: str) -> Iterator[Fault]:
    hashes = {0: ""} | {link["number"]: link["hash"] for link in reversed(links)}
    erased_before = max((link["number"] for link in links if link["action"] == "erase"), default=0)
    seen = set()
    for link in links:
        number, previous = link["number"], hashes.get(link["number"] - 1)
        # After a gap there is nothing to check the link against, and the gap is reported.
        linked = previous is None or link["hash"] == _hash(
            previous, claim_id, *(link[name] for name in _HASHED), link["seal"] + link["found"]
        )
        is_head = number != length or link["hash"] == head
        if number in seen or not 0 < number <= length:
            yield Fault(number=number, fault="added", action=link["action"])
        elif not (linked and is_head and _is_sealed(link, number < erased_before)):
            yield Fault(number=number, fault="altered", action=link["action"])
        seen.add(number)
    for number in set(range(1, length + 1)) - seen:
        yield Fault(number=number, fault="removed")
    for before, link in pairwise(links):
        if link["number"] < before["number"]:
            yield Fault(number=link["number"], fault="reordered", action=link["action"])


def _edited_findings(links: list[_Link], found: dict[str, str]) -> Iterator[Fault]:
    """Each version whose envelopes and findings are not those that an entry sealed."""
    for link in links:
        version, salt = link["case_version"], link["salt"]  # an erased entry has no salt
        if link["found"] and salt and link["found"] != _hash(salt, found.get(str(version), "")):
            yield Fault(fault="altered", about=f"findings at version {version}")


def _is_sealed(link: _Link, erased: bool) -> bool:
    """Only an erasure that is itself in the chain excuses a missing detail."""
    content = (link["salt"], link["detail"], link["rationale"])
    return content == (None, "{}", "") if erased else link["seal"] == _hash(*content)


def _hash(*parts: str | int | None) -> str:
    return hashlib.sha256(json.dumps(parts, ensure_ascii=False).encode()).hexdigest()
