from contextlib import closing

import pypdfium2
import pytest

from readers.attachments.layout import page_text

# Drawn a column at a time, as accounting packages often do.
COLUMNS = [(50, 0, "Sub total"), (50, 14, "Total"), (400, 0, "90.00"), (400, 15, "99.00")]


@pytest.mark.parametrize("turn", ["1 0 0 1 0 0", "0 1 -1 0 800 0", "-1 0 0 -1 800 800"])
def test_a_label_is_on_the_row_of_its_value_whatever_the_drawing_order(turn):
    words = " ".join(f"BT /F 12 Tf {x} {700 - y} Td ({text}) Tj ET" for x, y, text in COLUMNS)
    stream = f"{turn} cm {words}"
    pdf = (
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 800 800]/Contents 4 0 R"
        "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"
        f"4 0 obj<</Length {len(stream)}>>stream\n{stream}\nendstream endobj\n"
        "trailer<</Root 1 0 R>>"
    )
    with closing(pypdfium2.PdfDocument(pdf.encode())) as document:
        rows = page_text(document[0]).splitlines()
    assert [row.split() for row in rows] == [["Sub", "total", "90.00"], ["Total", "99.00"]]
    assert rows[0].index("90.00") == rows[1].index("99.00")
