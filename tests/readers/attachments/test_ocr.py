import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from readers.attachments.ocr import Reading, read_picture

ROWS = [
    ("Acme Hardware Dubbo", ""),
    ("Tax invoice", ""),
    ("Garden hose and reel", "40.00"),
    ("Hammer", "25.50"),
    ("Roofing nails", "12.00"),
    ("Total including GST", "77.50"),
    ("Thank you for shopping", ""),
]


def receipt():
    image = Image.new("RGB", (560, 440), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(22)
    for row, (label, amount) in enumerate(ROWS):
        draw.text((30, 40 + 50 * row), label, "black", font)
        draw.text((530, 40 + 50 * row), amount, "black", font, anchor="ra")
    return image


@pytest.mark.parametrize("degrees", [8, 90, 187])
def test_a_label_stays_beside_its_amount_however_the_page_lies(degrees):
    turned = receipt().rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="grey")
    reading = read_picture(turned)
    assert reading.legible
    assert [row.split() for row in reading.text.splitlines()] == [" ".join(r).split() for r in ROWS]


def test_a_blurred_document_is_not_legible():
    assert not read_picture(receipt().filter(ImageFilter.GaussianBlur(6))).legible


def test_a_photo_with_no_words_is_legible_even_if_it_is_soft_and_striped():
    wall = Image.new("RGB", (600, 450), "lightgrey")
    for board in range(20, 450, 40):
        ImageDraw.Draw(wall).line((0, board, 600, board), "grey", 4)
    assert read_picture(wall.filter(ImageFilter.GaussianBlur(3))) == Reading("", legible=True)
