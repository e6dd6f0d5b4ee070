"""Opens an attachment by what it holds, whatever it is called."""

import re
import threading
from contextlib import closing
from io import BytesIO

from readers.attachments.files import MAX_FILE_MB, MB, TOO_LARGE
from readers.scan import Scan
from readers.text import decode, storable

MAX_PAGES = 300
MAX_MEGAPIXELS = 100
MAX_CHARACTERS = 2_000_000

_PDFIUM = threading.Lock()  # pdfium is not thread-safe, even across separate documents
_JPEG, _PNG = b"\xff\xd8\xff", b"\x89PNG\r\n\x1a\n"
# RTF, PostScript, web pages and emails are text too, but not the text that a person sees.
_MARKUP = re.compile(r"\A\s*(?:\{\\rtf|%!PS|<[?!]|<html|<svg)|^MIME-Version:", re.I | re.M)

_DAMAGED = Scan(problem="The file is damaged, and could not be opened.")
_EMPTY = Scan(problem="The file is empty.")
_OTHER_FORMAT = Scan(problem="The file is not a PDF, a JPEG or PNG photo, or plain text.")
_TOO_LONG = Scan(problem=f"The file has more than {MAX_CHARACTERS:,} characters of text.")


def open_file(content: bytes) -> Scan:
    """The pages of a text PDF or text file, or that it is a photo, or else the problem.

    Never raises, and may be called from any thread.
    """
    if not content:
        return _EMPTY
    if len(content) > MAX_FILE_MB * MB:
        return Scan(problem=TOO_LARGE)
    try:
        if content.startswith((_JPEG, _PNG)):
            return _photo(content)
        if re.search(rb"%PDF-\d", content[:1024]):
            with _PDFIUM:
                return _pdf(content)
        return _text(content)
    except Exception:  # parsers report damage with errors of many types
        return _DAMAGED


def _photo(content: bytes) -> Scan:
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile

    # Not Image.open(), whose own limit on pixels is below ours and is set process-wide.
    is_png = content.startswith(_PNG)
    with (PngImageFile if is_png else JpegImageFile)(BytesIO(content)) as image:
        if image.width * image.height > MAX_MEGAPIXELS * 10**6:
            return Scan(problem=f"The photo is over the limit of {MAX_MEGAPIXELS} megapixels.")
        if is_png:
            image.verify()
        else:
            image.draft("L", (1, 1))  # reads every block, in a sixty-fourth of the memory
            image.load()
    return Scan(form="picture")


def _pdf(content: bytes) -> Scan:
    import pypdfium2 as pdfium

    try:
        document = pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        locked = error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
        return Scan(problem="The PDF is locked with a password.") if locked else _DAMAGED
    pages, characters = [], 0
    with closing(document):
        if len(document) > MAX_PAGES:
            return Scan(problem=f"The PDF is over the limit of {MAX_PAGES} pages.")
        for index in range(len(document)):
            with closing(document[index]) as page, closing(page.get_textpage()) as text:
                if (characters := characters + text.count_chars()) > MAX_CHARACTERS:
                    return _TOO_LONG
                pages.append(_tidy(text.get_text_range()))
    if not any(character.isalnum() for page in pages for character in page):
        return Scan(problem="The PDF has no text to read. It may be a scan or a photo.")
    return Scan(form="text", pages=tuple(pages))


def _text(content: bytes) -> Scan:
    text = decode(content)
    if text is None or _MARKUP.search(text[:8192]):
        return _OTHER_FORMAT
    if len(text) > MAX_CHARACTERS:
        return _TOO_LONG
    return Scan(form="text", pages=(_tidy(text),)) if text.strip() else _EMPTY


def _tidy(text: str) -> str:
    return storable(text).replace("\r\n", "\n").replace("\r", "\n")
