"""MiniLM, tuned on the catalogue's examples. It reads each sentence and item in its context.

`make model` remakes it.
"""

import hashlib
import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from readers.language.embedding import Floats, open_session, token_ids

ENCODER = Path(__file__).with_name("encoder.onnx")

WINDOW = 192  # tokens read together
LONGEST = 64  # tokens of one sentence or item; sentences.py cuts almost all before this
_ITEMS = 6  # read together
SHARE = 0.6  # its say, where the linear classifier reads the same thing
_CLS, _SEP = 101, 102

Scores = dict[str, float]  # log-odds


@dataclass(frozen=True)
class Window:
    """What the encoder is given: some sentences, then some items."""

    ids: NDArray[np.int64]
    types: NDArray[np.int64]  # 1 within an item
    pooling: Floats  # a row for each sentence, each item, and then the sentences together


@dataclass(frozen=True)
class Encoded:
    sentences: list[Scores]  # of each fact
    items: list[Scores]  # of each fact
    kinds: list[Scores]  # of each item
    perils: Scores


def window(sentences: Iterable[list[int]], items: Iterable[list[int]]) -> Window:
    """From the tokens of each."""
    ids, spans = [_CLS], []
    for tokens in sentences:
        spans.append((len(ids), len(ids) + len(tokens)))
        ids += tokens
    ids.append(_SEP)
    told = len(ids)
    for tokens in items:
        spans.append((len(ids), len(ids) + len(tokens)))
        ids += [*tokens, _SEP]
    pooling = np.zeros((len(spans) + 1, len(ids)), np.float32)
    for row, (start, end) in enumerate([*spans, (0, told)]):
        pooling[row, start:end] = 1 / max(end - start, 1)
    return Window(np.array(ids, np.int64), (np.arange(len(ids)) >= told).astype(np.int64), pooling)


def encode(sentences: Sequence[str], items: Sequence[str] = ()) -> Encoded:
    """A long account is read in windows. Its opening is the context of its items and its peril."""
    facts, kinds, perils = _labels()
    opening, *later = _runs(sentences, WINDOW * 2 // 3 if items else WINDOW)
    listed = [items[at : at + _ITEMS] for at in range(0, len(items), _ITEMS)] or [()]
    first = [_run(tuple(opening), tuple(some)) for some in listed]
    said = [first[0][: len(opening)], *(_run(tuple(run), ())[:-1] for run in later)]
    of_items = np.vstack([rows[len(opening) : -1] for rows in first])

    def named(rows: Floats, names: Sequence[str], start: int = 0) -> list[Scores]:
        return [dict(zip(names, row[start:], strict=False)) for row in rows.tolist()]

    return Encoded(
        named(np.vstack(said), facts),
        named(of_items, facts),
        named(of_items, kinds, len(facts)),
        named(first[0][-1:], perils, len(facts) + len(kinds))[0],
    )


def together(chances: Mapping[str, float], scores: Scores) -> dict[str, float]:
    """The linear classifier's chances and the encoder's log-odds, which err differently."""
    both = dict(chances)
    for name, score in scores.items():
        if name in chances:
            chance = min(max(chances[name], 1e-4), 1 - 1e-4)
            score = SHARE * score + (1 - SHARE) * math.log(chance / (1 - chance))
        both[name] = 1 / (1 + math.exp(-score))
    return both


def known_facts() -> Sequence[str]:
    """An opposite starts with a minus."""
    return _labels()[0]


def tuned_on() -> str:
    """The digest of its examples."""
    return str(_session().get_modelmeta().custom_metadata_map["examples"])


@cache
def encoder_digest() -> bytes:
    with ENCODER.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def _runs(sentences: Sequence[str], most: int) -> Iterator[list[str]]:
    run: list[str] = []
    for text in sentences:
        if run and sum(len(_tokens(each)) for each in (*run, text)) > most:
            yield run
            run = []
        run.append(text)
    yield run


@lru_cache(maxsize=1024)
def _tokens(text: str) -> list[int]:
    return token_ids(text)[1:-1][:LONGEST]


@lru_cache(maxsize=256)  # the facts and the peril are read from one pass
def _run(sentences: tuple[str, ...], items: tuple[str, ...]) -> Floats:
    given = window(map(_tokens, sentences), map(_tokens, items))
    inputs = {"ids": given.ids[None], "types": given.types[None], "pooling": given.pooling[None]}
    scores: Floats = _session().run(None, inputs)[0][0]
    return scores


@cache
def _labels() -> list[list[str]]:
    labels: list[list[str]] = json.loads(_session().get_modelmeta().custom_metadata_map["labels"])
    return labels


@cache
def _session() -> Any:
    return open_session(ENCODER)
