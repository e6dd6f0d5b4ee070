"""A case's attachments. Each distinct file is stored and opened once, whoever sends it."""

import hashlib
from collections.abc import Sequence

from readers.attachments.extracted import ExtractedDocument
from readers.attachments.files import Attachment
from readers.attachments.our_words import find_our_words
from readers.mail.quotations import Letters
from state.claims import letters
from state.claims.change import Change
from state.db.connection import Connection, jsonb
from state.db.database import Database


def fingerprint(attachment: Attachment) -> str:
    """A file that could not be fetched is known by its problem."""
    return hashlib.sha256(attachment.content + (attachment.problem or "").encode()).hexdigest()


def attach(change: Change, attachment: Attachment) -> int | None:
    """The document's id, or None if the case has this file under this name already."""
    sha256 = fingerprint(attachment)
    scan = jsonb(ExtractedDocument(problem=attachment.problem)) if attachment.problem else None
    change.connection.execute(
        "insert into files values (%s, %b, %s) on conflict do nothing",
        [sha256, attachment.content, scan],
    )
    document: int | None = change.connection.value(
        "insert into documents (case_id, name, sha256, added_in) values (%s, %s, %s, %s)"
        " on conflict do nothing returning id",
        [change.claim_id, attachment.name, sha256, change.next_version],
    )
    return document


def copies(connection: Connection, ids: Sequence[int], claim_id: str) -> dict[int, int]:
    """The id that each of these documents has on another claim."""
    rows = connection.rows(
        "select old.id, new.id as copy from documents old join documents new using (sha256, name)"
        " where old.id = any(%s::bigint[]) and new.case_id = %s and new.moved_in is null",
        [list(ids), claim_id],
    )
    return {row["id"]: row["copy"] for row in rows}


def open_new_files(database: Database, claim_id: str) -> None:
    """Agents cannot write, so their files are opened for them before they run.

    If this machine cannot run the parsers, that is raised, and the file waits for another try.
    """
    from readers.attachments.opening import open_file

    with database.connect() as connection:
        unopened = connection.column(
            "select distinct sha256 from documents join files using (sha256)"
            " where case_id = %s and scan is null",
            [claim_id],
        )
    for sha256 in unopened:
        with database.connect() as connection:
            query = "select content from files where sha256 = %s"
            (row,) = connection.execute(query, [sha256], binary=True)
        scan = jsonb(open_file(row["content"]))
        with database.connect() as connection:
            query = "update files set scan = %s where sha256 = %s and scan is null"
            connection.execute(query, [scan, sha256])
    with database.connect() as connection:
        _mark_our_words(connection, claim_id)


def _mark_our_words(connection: Connection, claim_id: str) -> None:
    """Once for each document, against the letters released on this claim and its policy's."""
    new = connection.rows(
        "select id, scan -> 'pages' as pages from documents join files using (sha256)"
        " where case_id = %s and ours is null and scan is not null",
        [claim_id],
    )
    if not new:
        return
    released = Letters(letters.released_on_policy(connection, claim_id))
    for row in new:
        ours = jsonb(find_our_words(row["pages"] or [], released))
        query = "update documents set ours = %s where id = %s and ours is null"
        connection.execute(query, [ours, row["id"]])


def scan(connection: Connection, document: int) -> ExtractedDocument | None:
    stored = connection.value(
        "select scan from documents join files using (sha256) where id = %s", [document]
    )
    return ExtractedDocument.model_validate(stored) if stored else None


def first_bytes(connection: Connection, claim_id: str, count: int) -> dict[int, bytes]:
    """How each of the claim's documents begins, by its id."""
    rows = connection.rows(
        "select id, substring(content for %s::int) as content from documents"
        " join files using (sha256) where case_id = %s",
        [count, claim_id],
    )
    return {row["id"]: row["content"] for row in rows}


def whole_file(connection: Connection, document: int) -> bytes:
    query = "select content from documents join files using (sha256) where id = %s"
    (row,) = connection.execute(query, [document], binary=True)
    return bytes(row["content"])
