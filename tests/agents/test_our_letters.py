"""A customer attaches a letter that we sent them."""

from datetime import date
from io import BytesIO

import pypdfium2
import pytest

from insurance.claim import Contact
from insurance.findings import DocumentFinding
from insurance.vocabulary import Flag
from operations.delivery.pdf import letter_pdf
from tests.insurer import BROKEN_WINDOW, QUOTE

GRADUAL = {"description": "A pipe under the floor has been leaking for months.", "amount": "4200"}


def sent(insurer, *files, **fields):
    insurer.run(*files, **fields)
    insurer.release()
    return insurer.rows("select text from outbox")[-1]["text"]


def printed(insurer, text):
    return letter_pdf(insurer.settings, text, Contact(name="Al Wong"), date(2026, 8, 17))


def photographed(pdf):
    picture = BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        document[0].render(scale=2).to_pil().convert("RGB").save(picture, "JPEG", quality=70)
    return picture.getvalue()


def reading(insurer, claim_id="CL-1"):
    known = insurer.case(claim_id).known
    return set(known.flags), dict(known.facts()), insurer.case(claim_id).cover


def classes(insurer, claim_id="CL-1"):
    return [found.document_class for found in insurer.case(claim_id).known.all(DocumentFinding)]


@pytest.mark.parametrize(
    ("files", "fields"),
    [(None, {}), (None, GRADUAL), (QUOTE, BROKEN_WINDOW)],
    ids=["request", "decline", "acceptance"],
)
def test_our_letter_changes_no_reading(insurer, files, fields):
    pdf = printed(insurer, sent(insurer, files, **fields))
    before = reading(insurer)
    insurer.add(files={"letter.pdf": pdf})
    assert (reading(insurer), classes(insurer)[-1]) == (before, "other")
    assert insurer.differences() == []


def test_a_photo_of_our_letter_is_no_complaint_and_no_photo_of_the_damage(insurer):
    insurer.add(files={"IMG_1.jpg": photographed(printed(insurer, sent(insurer)))})
    assert (reading(insurer)[0], classes(insurer)) == (set(), ["other"])


def test_a_letter_from_the_policys_earlier_claim_is_known_too(insurer):
    insurer.run({"letter.pdf": printed(insurer, sent(insurer))}, claim_id="CL-2")
    assert reading(insurer, "CL-2")[0] == set()


def test_what_is_written_on_our_letter_or_sent_in_one_file_with_it_is_read(insurer):
    text = sent(insurer, **BROKEN_WINDOW)
    insurer.add(files={"both.txt": QUOTE["quote.txt"] + b"\n\n" + text.encode()})
    assert (reading(insurer)[0], classes(insurer)) == (set(), ["repair_quote"])

    note = "I want to make a formal complaint about the way you have handled my claim."
    insurer.add(files={"noted.txt": f"{text}\n\n{note}".encode()})
    assert reading(insurer)[0] == {Flag.COMPLAINT}
