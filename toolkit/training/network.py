"""The tagger's network: a word's spelling, vectors and lexicon facts, then a two-layer BiLSTM."""

import io
import logging
import warnings
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from toolkit import languages
from toolkit.tagger.features import BANDS, CODES, FACTS, INPUTS, MARKS, Reader, windows
from toolkit.tagger.store import Stored

VECTOR_SCALE = 32  # Vectors are stored as bytes, this many to a standard deviation.
_LETTER, _FILTERS, _WORD, _GAP, _STATE = 32, 96, 192, 32, 128


class Network(nn.Module):
    def __init__(self, labels: int, dimensions: int) -> None:
        super().__init__()
        self.letter = nn.Embedding(CODES, _LETTER, padding_idx=0)
        self.shape = nn.Embedding(8, _LETTER, padding_idx=0)
        self.spelling = nn.Conv1d(_LETTER, _FILTERS, 4, padding=1)
        self.from_spelling = nn.Linear(_FILTERS, _WORD)
        self.from_vectors = nn.Linear(2 * dimensions, _WORD, bias=False)
        self.fact = nn.Embedding((FACTS + 2) * BANDS, _WORD)
        self.mark = nn.Embedding(MARKS * CODES, _GAP)
        for table in (self.fact, self.mark):
            nn.init.normal_(table.weight, std=0.2)
        self.word_norm = nn.LayerNorm(_WORD)
        self.lower = nn.LSTM(_WORD + 2 * _GAP, _STATE, bidirectional=True)
        self.upper = nn.LSTM(2 * _STATE, _STATE, bidirectional=True)
        self.out = nn.Linear(2 * _STATE, labels + 1)

    def forward(
        self,
        spellings: Tensor,
        vectors: Tensor,
        facts: Tensor,
        gaps: Tensor,
        word_at: Tensor,
        gap_at: Tensor,
    ) -> Tensor:
        """For each word, a score for each label, then one for its starting a mention."""
        letters = self._kept(self.letter(spellings[:, 0]), 0.1) + self.shape(spellings[:, 1])
        spelt = self.spelling(letters.transpose(1, 2)).amax(dim=2).relu()
        pieces = facts[:, FACTS:, None].clamp(min=1).float().sqrt()
        meant = self._dropped((vectors.float() / (VECTOR_SCALE * pieces)).flatten(1), 0.15)
        listed = self.fact(facts + torch.arange(FACTS + 2) * BANDS).sum(dim=1)
        word = self.from_spelling(spelt) + self._kept(self.from_vectors(meant), 0.12)
        word = nn.functional.gelu(self.word_norm(word + self._kept(listed, 0.2)))
        gap = self.mark(gaps + torch.arange(MARKS) * CODES).sum(dim=1).tanh()
        gap = nn.functional.embedding(gap_at, gap)
        word = self._dropped(nn.functional.embedding(word_at, word), 0.15)
        lower, _ = self.lower(torch.cat([gap[:-1], word, gap[1:]], dim=2))
        lower = self._dropped(lower, 0.2)
        upper, _ = self.upper(lower)
        scores: Tensor = self.out(self._dropped(upper, 0.2) + lower)
        return scores

    def matrices_and_others(self) -> tuple[list[Tensor], list[Tensor]]:
        """The parameters: those that mix features; then tables, biases and the last layer."""
        layers = self.from_spelling, self.from_vectors, self.lower, self.upper
        matrices = [it for layer in layers for it in layer.parameters() if it.dim() == 2]
        return matrices, [it for it in self.parameters() if id(it) not in map(id, matrices)]

    def _kept(self, rows: Tensor, lost: float) -> Tensor:
        """Training hides a kind of evidence from some words, so that the rest must do."""
        if not self.training:
            return rows
        return rows * (torch.rand(len(rows), *[1] * (rows.dim() - 1)) >= lost)

    def _dropped(self, values: Tensor, lost: float) -> Tensor:
        """One mask for a whole window: drawing one for each word would be a third of the time."""
        if not self.training:
            return values
        return values * ((torch.rand(values.shape[-2:]) >= lost) / (1 - lost)).to(values.dtype)


class _Chances(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> Tensor:
        scores = self.network(*inputs)
        return torch.cat([scores[..., :-1].softmax(dim=2), scores[..., -1:].sigmoid()], dim=2)


def tensors(arrays: Sequence[NDArray[np.generic]]) -> tuple[Tensor, ...]:
    return tuple(torch.from_numpy(array) for array in arrays)


def network_of(stored: Stored) -> Network:
    """Untrained, if no weights are stored."""
    network = Network(len(stored.labels), stored.vectors.shape[1])
    if stored.weights:
        network.load_state_dict({name: torch.tensor(it) for name, it in stored.weights.items()})
    return network


def with_network(stored: Stored, network: Network) -> Stored:
    weights = {name: it.half().numpy() for name, it in network.state_dict().items()}
    stored = stored._replace(weights=weights)
    sample = Reader(stored.pieces).read(["Any few words, to trace it by."], languages.load("en"))
    sizes = {name: {0: "words"} for name in INPUTS[:3]} | {"gaps": {0: "gaps"}}
    sizes |= {"word_at": {0: "length", 1: "windows"}, "gap_at": {0: "edges", 1: "windows"}}
    graph = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _Chances(network_of(stored)).eval(),
            tensors(windows(sample, stored.vectors, np.array([0, 2]), 4)),
            graph,
            input_names=list(INPUTS),
            dynamic_axes=sizes,
            opset_version=17,
            dynamo=False,  # The other exporter fixes the length of an LSTM's input.
        )
    return stored._replace(graph=_in_bytes(graph.getvalue()))


def _in_bytes(graph: bytes) -> bytes:
    """The LSTM runs twice as fast on 8-bit numbers. With 7-bit weights, no processor overflows."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "graph.onnx")
        usual = logging.root.manager.disable
        logging.disable(logging.WARNING)  # It advises a step that this graph does not need.
        try:
            quantize_dynamic(
                onnx.load_from_string(graph), path, ["LSTM"], per_channel=True, reduce_range=True
            )
        finally:
            logging.disable(usual)
        return path.read_bytes()
