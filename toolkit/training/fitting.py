"""Fits the network to a lesson."""

import os
from collections.abc import Callable, Iterator

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from tqdm import tqdm

from toolkit.tagger.features import windows
from toolkit.tagger.store import Stored
from toolkit.training.lesson import UNKNOWN, Lesson
from toolkit.training.muon import Muon
from toolkit.training.network import Network, network_of, tensors, with_network

_LENGTH = 80  # Of a window, in words.
_WARM_UP, _DECAY = 0.03, 0.05
_OPENING = 0.8  # The weight of where mentions start, against that of their labels.


def fit(
    start: Stored,
    lesson: Lesson,
    passes: float,
    rate: float,
    batch: int,
    checkpoint: Callable[[Stored], None] | None = None,
) -> Stored:
    """Each step learns from `batch` windows."""
    torch.manual_seed(0)
    # Tesseract's users set this. oneDNN hangs or skips work if it gets fewer threads than it asks.
    if (limit := os.environ.get("OMP_THREAD_LIMIT", "")).isdigit():
        torch.set_num_threads(min(max(int(limit), 1), torch.get_num_threads()))
    network = network_of(start)
    count = len(lesson.text.word_at)
    length = min(_LENGTH, count)
    steps = max(round(passes * count / (length * batch)), 1)
    matrices, others = network.matrices_and_others()
    muon = Muon(matrices, _DECAY)
    optimiser = torch.optim.AdamW(others, rate, weight_decay=_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * steps), 1 - step / steps)
    )
    batches = zip(range(1, steps + 1), _batches(count, length, batch), strict=False)
    for step, starts in tqdm(batches, total=steps, unit="step", disable=None):
        _loss(network, start, lesson, starts, length).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        muon.step(schedule.get_last_lr()[0])
        schedule.step()
        network.zero_grad()
        if checkpoint and not step % 1000:
            checkpoint(with_network(start, network))
    return with_network(start, network)


def _batches(count: int, length: int, batch: int) -> Iterator[NDArray[np.int64]]:
    """Where the windows of each step start. Each pass cuts the text in other places."""
    chance, waiting = np.random.default_rng(0), np.empty(0, np.int64)
    while True:
        while len(waiting) < batch:
            starts = np.arange(-chance.integers(length), count, length).clip(0, count - length)
            waiting = np.concatenate([waiting, chance.permutation(starts)])
        yield waiting[:batch]
        waiting = waiting[batch:]


def _loss(
    network: Network, stored: Stored, lesson: Lesson, starts: NDArray[np.int64], length: int
) -> Tensor:
    """Where a corpus leaves a choice of labels open, any of them is right."""
    halved = torch.cpu.get_capabilities().get("avx512_bf16", False)
    with torch.autocast("cpu", enabled=halved):
        scores = network(*tensors(windows(lesson.text, stored.vectors, starts, length))).float()
    at = np.arange(length)[:, None] + starts
    allowed, opens = tensors([lesson.choices[lesson.choice_at[at]], lesson.opens[at]])
    labels, opening = scores[..., :-1], scores[..., -1]
    wrong = labels.logsumexp(dim=2) - labels.masked_fill(~allowed, -1e4).logsumexp(dim=2)
    misplaced = torch.nn.functional.binary_cross_entropy_with_logits(
        opening, opens.float(), (opens != UNKNOWN).float()
    )
    return wrong.mean() + _OPENING * misplaced
