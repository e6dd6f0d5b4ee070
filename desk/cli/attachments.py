"""The `read` command, which reads attachments as the evidence agent does, with no database."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from desk.cli.options import Json

if TYPE_CHECKING:
    from readers.attachments.files import Attachment

app = typer.Typer()


@app.command()
def read(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")], json: Json = False
) -> None:
    """Show what each attachment is, and what it states. Needs no database."""
    from desk.cli import output
    from insurance.errors import Refusal
    from readers.attachments.files import load_all

    rows, missing = [], [path for path in files if not path.is_file()]
    for path in missing:
        output.complain(Refusal("There is no such file.", "Check the path.", str(path)))
    for path in output.progress([path for path in files if path not in missing], "Reading"):
        for attachment in load_all([path]):
            rows.append(_reading(path, attachment))
            if json:
                output.emit(rows[-1])
    if rows and not json:
        columns = ("file", "class", "date", "total", "supplier", "abn", "taken")
        shown = [row | {"class": row["class"] or "unreadable"} for row in rows]
        output.listing(shown, columns, as_json=False, empty="")
        for row in rows:
            for remark in filter(None, (row["problem"], *map(_quoted, row["cited"]))):
                output.say(f"{row['file']}: {remark}", "dim")
    raise typer.Exit(int(bool(missing)))


def _reading(path: Path, attachment: "Attachment") -> dict[str, Any]:
    from insurance.findings import DetailFinding, DocumentFinding
    from operations.audit.sources import says
    from readers.attachments.examine import examine
    from readers.attachments.extracted import ExtractedDocument
    from readers.attachments.opening import open_file
    from readers.language.report import read_report

    problem = attachment.problem
    scan = ExtractedDocument(problem=problem) if problem else open_file(attachment.content)
    findings = examine(0, scan)
    classes = [f.document_class for f in findings if isinstance(f, DocumentFinding)]
    row: dict[str, Any] = {
        "file": str(path.parent / attachment.name),
        "readable": classes[0] is not None,
        "class": classes[0],
        **dict.fromkeys(("date", "total", "supplier", "abn")),
        "taken": scan.taken,
        "problem": scan.problem,
        "cited": [],
    }
    for finding in (*findings, *read_report(0, scan.pages)):
        citation = finding.citations[0]
        if citation.page and citation.span:
            words = " ".join(scan.pages[citation.page - 1][slice(*citation.span)].split())
            what = says(finding)
            if isinstance(finding, DetailFinding):
                what = finding.detail
                row[what] = words if finding.value is None else finding.value
            elif isinstance(finding, DocumentFinding):
                what = str(finding.document_class)
            row["cited"].append({"what": what, "page": citation.page, "words": words})
    return row


def _quoted(cited: dict[str, Any]) -> str:
    return f"{cited['what']}, page {cited['page']}: “{cited['words']}”"
