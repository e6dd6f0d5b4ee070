"""Sentence embeddings from MiniLM, which is downloaded once and then run on this machine."""

import os
import sys
import threading
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from insurance.errors import Refusal
from readers.cache import cache_folder
from readers.language.stages import Stages, Tensors

Floats = NDArray[np.float32]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
DIMENSIONS = 384
_WEIGHTS, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
_WINDOW = 192  # tokens; attention is quadratic, so a longer text is read in parts
_LAYER_ENDS = [f"/encoder/layer.{n}/output/LayerNorm/Add_1_output_0" for n in range(5)]
_BATCH = 16
_KEPT = 16384  # several readers go over each clause of the longest document

_loading, _keeping = threading.Lock(), threading.Lock()
_kept: OrderedDict[str, Floats] = OrderedDict()  # the last used is at the end


def embed(texts: Sequence[str]) -> Floats:
    """One unit vector a text, the same whatever else is in the batch. Safe from any thread.

    Texts cost less together than apart, and recent ones are kept. So a caller that knows what its
    readers will ask for embeds it all first.
    """
    with _keeping:
        found = {text: _kept[text] for text in texts if text in _kept}
    new = [text for text in dict.fromkeys(texts) if text not in found]
    if new:
        found.update(zip(new, _embed(new), strict=True))
    with _keeping:
        for text, vector in found.items():
            _kept[text] = vector
            _kept.move_to_end(text)
        while len(_kept) > _KEPT:
            _kept.popitem(last=False)
    return np.array([found[text] for text in texts], np.float32).reshape(-1, DIMENSIONS)


def fetch_model() -> None:
    """For a parser's process, which is not told of any proxy or mirror."""
    fetch(_WEIGHTS)
    fetch(_TOKENIZER)


def fetch(name: str) -> Path:
    """One of the model's files. The network is used only if it is not yet in the cache."""
    folder = cache_folder() / "models" / f"{REPOSITORY.split('/')[1]}-{REVISION[:8]}"
    if not (folder / name).is_file():
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
        os.environ.setdefault("HF_HUB_VERBOSITY", "error")
        print(f"Downloading {REPOSITORY}/{name} (once).", file=sys.stderr)
        from huggingface_hub import hf_hub_download

        try:
            hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder, token=False)
        except Exception as error:  # its HTTP library, and so its errors, vary with its version
            raise Refusal(
                f"The embedding model {REPOSITORY} could not be downloaded "
                f"({type(error).__name__}).",
                f"Check the connection, or copy the model's {name} into this folder.",
                str(folder),
            ) from error
    return folder / name


def _embed(texts: Sequence[str]) -> list[Floats]:
    with _loading:
        model = _model()
    totals = [np.zeros(DIMENSIONS, np.float32) for _ in texts]
    parts = [(n, part) for n, text in enumerate(texts) for part in _parts(text)]
    for start in range(0, len(parts), _BATCH):
        owners, inputs = zip(*parts[start : start + _BATCH], strict=True)
        for n, tokens in zip(owners, model.run(inputs), strict=True):
            totals[n] += tokens[0].sum(axis=0)
    return [total / np.linalg.norm(total) for total in totals]


def _parts(text: str) -> Iterator[Tensors]:
    first, *tokens, last = token_ids(text)
    for part in np.array_split(np.array(tokens, np.int64), len(tokens) // _WINDOW + 1):
        ids = np.array([[first, *part, last]], np.int64)
        yield {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }


def token_ids(text: str) -> list[int]:
    with _loading:
        tokenizer = _tokenizer()
    return list(tokenizer.encode(text).ids)


@cache
def _model() -> Stages:
    return Stages(fetch(_WEIGHTS), _LAYER_ENDS)


@cache
def _tokenizer() -> Any:
    from tokenizers import Tokenizer

    tokenizer: Any = Tokenizer.from_file(str(fetch(_TOKENIZER)))
    tokenizer.padding = tokenizer.truncation = None
    return tokenizer.compile()
