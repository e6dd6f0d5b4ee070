"""How a stranger's text reaches a model, and how the model's quotations are traced back."""

import json
import re
from collections.abc import Sequence

from pydantic_core import to_jsonable_python

from insurance.errors import Refusal

MAX_CHARACTERS = 200_000


def delimited(name: str, value: object) -> str:
    """JSON between tags. It holds no angle bracket, so nothing in it can close the tag."""
    body = json.dumps(to_jsonable_python(value, exclude_none=True), ensure_ascii=False)
    if len(body) > MAX_CHARACTERS:
        raise Refusal(f"The {name} is too long for a chat model.", "Use the embedded reasoner.")
    safe = body.replace("<", "\\u003c").replace(">", "\\u003e")
    return f'<data name="{name}">\n{safe}\n</data>'


def locate(words: str, texts: Sequence[str], where: str) -> tuple[int, tuple[int, int]]:
    """Which text has these words, and their span. Case, spacing and punctuation may differ."""
    # A model may copy the escapes that `delimited` wrote.
    if tokens := re.findall(r"\w+", re.sub(r"\\(?:u003[ce]|[nrt])", " ", words)):
        pattern = re.compile(r"\b" + r"\W+".join(map(re.escape, tokens)) + r"\b", re.IGNORECASE)
        for index, text in enumerate(texts):
            if found := pattern.search(text):
                return index, found.span()
    raise Refusal(f"It quoted words that are not in {where}.", f"Not found: {words[:200]!r}.")
