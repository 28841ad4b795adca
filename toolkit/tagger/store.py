"""A tagger as a file: NumPy's archive of arrays, with no pickles."""

import zipfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from toolkit.errors import ToolkitError
from toolkit.system.files import new_draft, publish, scratch_in

VERSION = 1
_WEIGHT = "weight."


class Stored(NamedTuple):
    labels: list[str]  # The network's outputs. The first is O.
    pieces: list[str]
    vectors: NDArray[np.int8]  # One for each piece.
    graph: bytes  # ONNX, to run.
    # Only to train on from:
    weights: dict[str, NDArray[np.float16]]  # The same network.
    sample: str  # Of the project's own training text, so that adapting does not unlearn it.


def write(stored: Stored, path: Path, private: bool = False) -> None:
    arrays: dict[str, NDArray[np.generic]] = {
        "version": np.array(VERSION),
        "labels": np.array(stored.labels),
        "pieces": np.frombuffer("\n".join(stored.pieces).encode(), np.uint8),
        "vectors": stored.vectors,
        "graph": np.frombuffer(stored.graph, np.uint8),
        "sample": np.frombuffer(stored.sample.encode(), np.uint8),
        **{_WEIGHT + name: weight for name, weight in stored.weights.items()},
    }
    with scratch_in(path.parent) as scratch:
        draft = new_draft(scratch, private)
        with draft.open("wb") as file:
            np.savez(file, **arrays)  # type: ignore[arg-type]
        publish({path: draft})


def read(path: Path, to_train: bool = False) -> Stored:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            if arrays["version"] > VERSION:
                raise ToolkitError(f"{path} is from a later pseudokit; upgrade to use it")
            names = [name for name in arrays if to_train and name.startswith(_WEIGHT)]
            return Stored(
                arrays["labels"].tolist(),
                arrays["pieces"].tobytes().decode().split("\n"),
                arrays["vectors"],
                arrays["graph"].tobytes(),
                {name.removeprefix(_WEIGHT): arrays[name] for name in names},
                arrays["sample"].tobytes().decode() if to_train else "",
            )
    except OSError as error:
        raise ToolkitError(f"{path}: {error.strerror or 'cannot be read'}") from None
    except (KeyError, ValueError, EOFError, zipfile.BadZipFile):
        raise ToolkitError(f"{path} is damaged, or is not from `pseudokit train`") from None
