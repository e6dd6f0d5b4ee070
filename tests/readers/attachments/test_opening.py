from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from readers.attachments.opening import open_file
from readers.scan import Scan

LOCK = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"


def pdf(*pages, trailer=""):
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for text in pages:
        stream = f"BT /F 12 Tf 50 700 Td ({text}) Tj ET"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents {len(objects) + 2} 0 R"
            "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def picture(kind, image=None):
    out = BytesIO()
    (image or Image.radial_gradient("L")).save(out, kind)
    return out.getvalue()


def test_a_pdf_gives_its_text_by_the_page_from_any_thread():
    with ThreadPoolExecutor(8) as pool:
        scans = list(pool.map(open_file, [pdf("Quote", f"Total {n}") for n in range(40)]))
    assert scans == [Scan(form="text", pages=("Quote", f"Total {n}")) for n in range(40)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_text_file_is_one_page(encoding):
    assert open_file("Café\r\nQuote".encode(encoding)) == Scan(form="text", pages=("Café\nQuote",))


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_photo_is_a_picture_unless_it_is_cut_short(kind):
    whole = picture(kind)
    assert open_file(whole) == Scan(form="picture")
    assert "damaged" in open_file(whole[: len(whole) // 2]).problem


UNREADABLE = {
    "empty": lambda: b" \n",
    "locked": lambda: pdf("Quote", trailer=LOCK),
    "damaged": lambda: pdf("Quote")[:60],
    "no text": lambda: picture("PDF"),
    "300 pages": lambda: pdf(*["a"] * 301),
    "100 megapixels": lambda: picture("PNG", Image.new("1", (10_001, 10_000))),
    "characters": lambda: b"a " * 1_000_001,
    "not a PDF": lambda: picture("GIF"),
    "plain text": lambda: rb"{\rtf1 Quote}",
}


@pytest.mark.parametrize("problem", UNREADABLE)
def test_an_unreadable_file_says_why(problem):
    scan = open_file(UNREADABLE[problem]())
    assert problem in scan.problem
    assert (scan.form, scan.pages) == (None, ())


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([b"", pdf("Quote"), picture("JPEG"), picture("PNG")]),
    st.integers(0, 400),
    st.binary(),
)
def test_a_damaged_file_is_read_or_has_a_problem_and_never_raises(whole, at, damage):
    scan = open_file(whole[:at] + damage + whole[at + len(damage) :])
    assert (scan.form is None) == (scan.problem is not None)
