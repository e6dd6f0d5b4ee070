"""Prints small policy booklets as PDFs. Places are in points from the top left of an A4 page."""

import textwrap


def text(x, y, words, size=10, bold=False, width=95):
    """A paragraph, wrapped at `width` characters. A bullet hangs."""
    drawn = []
    for n, line in enumerate(textwrap.wrap(words, width)):
        left = x + (7 if n and words.startswith("•") else 0)
        place = f"{left} {842 - y - n * size * 1.25}"
        font = f"/{'B' if bold else 'R'} {size} Tf"
        drawn.append(f"BT {font} {place} Td <{line.encode('cp1252').hex()}> Tj ET")
    return "\n".join(drawn)


def title(x, y, words, size=14):
    return text(x, y, words, size, bold=True)


def rule(y, left=40, right=560):
    return f"{left} {842 - y} m {right} {842 - y} l S"


def booklet(path, *pages, trailer=""):
    """Each page is a list of things to draw."""
    fonts = " ".join(
        f"/{key} <</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding/WinAnsiEncoding>>"
        for key, name in (("R", "Helvetica"), ("B", "Helvetica-Bold"))
    )
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for page in pages:
        stream = "\n".join(page)
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<<{fonts}>>>>>>",
            f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        ]
    body, offsets = "%PDF-1.4\n", ""
    for number, content in enumerate(objects, 1):
        offsets += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    size = len(objects) + 1
    path.write_bytes(
        f"{body}xref\n0 {size}\n0000000000 65535 f \n{offsets}"
        f"trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF".encode()
    )
    return path
