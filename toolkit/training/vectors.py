"""The vectors of word pieces, from multilingual BERT's input layer. They are never trained."""

import re
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors import safe_open

from toolkit.tagger.features import INNER
from toolkit.training.network import VECTOR_SCALE

_MODEL = "google-bert/bert-base-multilingual-cased"
_LATIN = re.compile(rf"(?:{INNER})?[A-Za-zÀ-ÖØ-öø-ƀẀ-ẅỲỳȘ-ț]+")  # Cyrillic is read as Latin.
_DIMENSIONS = 256


def piece_vectors() -> tuple[list[str], NDArray[np.int8]]:
    pieces = Path(hf_hub_download(_MODEL, "vocab.txt")).read_text("utf-8").split("\n")
    kept = [at for at, piece in enumerate(pieces) if _LATIN.fullmatch(piece)]
    with safe_open(hf_hub_download(_MODEL, "model.safetensors"), "numpy") as file:
        vectors = file.get_tensor("bert.embeddings.word_embeddings.weight")[kept]
    return ["", *[pieces[at] for at in kept]], _shrunk(vectors)


def _shrunk(vectors: NDArray[np.float32]) -> NDArray[np.int8]:
    """Their principal components, as bytes, after a row of zeros for padding."""
    vectors = vectors - vectors.mean(axis=0)
    _, axes = np.linalg.eigh(vectors.T @ vectors)
    components = vectors @ axes[:, -_DIMENSIONS:]
    components /= np.sqrt(components.std(axis=0))  # Half whitened: the first few would not fit.
    scaled = (components * VECTOR_SCALE / components.std()).round().clip(-127, 127)
    return np.pad(scaled, [(1, 0), (0, 0)]).astype(np.int8)
