"""Whether the receiving server doubted an email's From address (RFC 8601).

Each server writes its Authentication-Results above all that it was sent, so the top one is the
receiving server's, whether it names itself or, like Microsoft 365, does not. Anybody may have
written a lower one, so none of those can vouch for a sender.
"""

import re

from readers.mail.headers import Headers

_QUOTED_OR_COMMENT = re.compile(r'"(?:\\.|[^"\\])*"|\((?:\\.|[^()\\])*\)')
_RESULT = re.compile(r"(?:^|;)\s*([a-z]+)\s*(?:/\s*\d+\s*)?=\s*([a-z]+)([^;]*)")
_CHECKED_DOMAIN = re.compile(r"header\.from\s*=\s*(?:\S*@)?(\S+)")
_DMARC_FAILURES = {("dmarc", "fail"), ("dmarc", "quarantine"), ("dmarc", "reject")}
_LONGEST, _DEEPEST_COMMENT, _FILTERS = 3000, 5, 5


def fails_authentication(headers: Headers, sender: str | None) -> bool:
    """False where no server checked it, as with mail that was saved by hand."""
    if len(headers.all("From")) > 1:  # the server may have checked the other one
        return True
    top, *lower = [each.lower() for each in headers.all("Authentication-Results")] or [""]
    if len(top) > _LONGEST:  # a sender can pad it with signatures, until its verdict is cut off
        return True
    results = _results(top)
    if results.keys() & _DMARC_FAILURES:
        return True
    if ("dmarc", "pass") in results:
        checked = _CHECKED_DOMAIN.search(results["dmarc", "pass"])
        return bool(checked and not _is_within(sender or "", checked[1]))
    # Postfix's filters write a header each, so its DMARC result may be the second or third.
    unchecked = all(method != "dmarc" for method, _ in results)
    if unchecked and any(_results(each).keys() & _DMARC_FAILURES for each in lower[:_FILTERS]):
        return True
    unsigned = ("dkim", "pass") not in results
    return ("compauth", "fail") in results or (("spf", "fail") in results and unsigned)


def passes_dmarc(headers: Headers, sender: str | None) -> bool:
    """Stricter than not failing: the receiving server must have checked, and have said so."""
    top = next(iter(headers.all("Authentication-Results")), "").lower()
    return ("dmarc", "pass") in _results(top) and not fails_authentication(headers, sender)


def failed_before_relay(headers: Headers) -> bool:
    """A group says that DMARC failed when the mail reached it. Its word of a pass is no proof."""
    earlier = headers.all("X-Original-Authentication-Results")
    return any(_results(each.lower()).keys() & _DMARC_FAILURES for each in earlier)


def _results(header: str) -> dict[tuple[str, str], str]:
    """The properties of each method and result. A sender has a say in comments and quotes."""
    header = header[:_LONGEST]
    for _ in range(_DEEPEST_COMMENT):
        header = _QUOTED_OR_COMMENT.sub(" ", header)
    return {(method, result): rest for method, result, rest in _RESULT.findall(header)}


def _is_within(address: str, domain: str) -> bool:
    return not address.isascii() or address.endswith((f"@{domain}", f".{domain}"))
