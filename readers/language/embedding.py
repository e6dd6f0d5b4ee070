"""Sentence embeddings from MiniLM, which is downloaded once and then run on this machine."""

import os
import sys
import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from insurance.errors import Refusal
from readers.cache import cache_folder

Floats = NDArray[np.float32]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
DIMENSIONS = 384
_WEIGHTS, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
_WINDOW = 192  # tokens; attention is quadratic, so a longer text is read in parts

_loading = threading.Lock()


def embed(texts: Sequence[str]) -> Floats:
    """One unit vector a text, the same whatever else is in the batch. Safe from any thread."""
    # The int8 model scales its activations over a whole batch, so each text runs alone.
    return np.array([_embed(text) for text in texts], np.float32).reshape(-1, DIMENSIONS)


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


@lru_cache(maxsize=16384)  # several readers go over each clause of the longest document
def _embed(text: str) -> Floats:
    with _loading:
        session = _session()
    first, *tokens, last = token_ids(text)
    total = np.zeros(DIMENSIONS, np.float32)
    for part in np.array_split(np.array(tokens, np.int64), len(tokens) // _WINDOW + 1):
        ids = np.array([[first, *part, last]], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        total += session.run(None, inputs)[0][0].sum(axis=0)
    total /= np.linalg.norm(total)
    return total


def token_ids(text: str) -> list[int]:
    with _loading:
        tokenizer = _tokenizer()
    return list(tokenizer.encode(text).ids)


def open_session(model: Path) -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read once, on import
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Each call runs on its caller's thread, so there is no pool to spin while idle.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would plan afresh for each length of text
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])


@cache
def _session() -> Any:
    return open_session(fetch(_WEIGHTS))


@cache
def _tokenizer() -> Any:
    from tokenizers import Tokenizer

    tokenizer: Any = Tokenizer.from_file(str(fetch(_TOKENIZER)))
    tokenizer.padding = tokenizer.truncation = None
    return tokenizer.compile()
