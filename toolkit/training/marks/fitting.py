"""Fit the network to lessons."""

from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from torch.nn import functional
from tqdm import trange

from toolkit.readers.marks.inks import CELL, Ink
from toolkit.readers.pixels.ink import Grey
from toolkit.training.marks.lessons import SIDE
from toolkit.training.marks.network import Network
from toolkit.training.muon import Muon

_BATCH, _CROP = 12, 288
_RATE, _DECAY, _WARM_UP = 6e-3, 0.03, 60
_WEIGHTS = {Ink.PAPER: 0.4, Ink.PRINT: 0.8, Ink.PEN: 1.5}  # The rest have 1.


def fit(lessons: Sequence[tuple[Grey, Grey]], steps: int) -> Network:
    torch.manual_seed(0)
    rng, network = Random(0), Network()
    inner = [weight for weight in network.parameters() if weight.ndim == 4][1:-1]
    others = [weight for weight in network.parameters() if all(weight is not w for w in inner)]
    matrices = [weight.detach().flatten(1) for weight in inner]  # Views of the same numbers.
    muon, adam = Muon(matrices, _DECAY), torch.optim.AdamW(others, weight_decay=0)
    weights = torch.tensor([_WEIGHTS.get(ink, 1.0) for ink in Ink])
    for step in (progress := trange(steps, mininterval=20)):
        batch = [_varied(rng, *lesson) for lesson in rng.choices(lessons, k=_BATCH)]
        pixels, labels = (torch.from_numpy(np.stack(part)) for part in zip(*batch, strict=True))
        with torch.autocast("cpu", torch.bfloat16):
            scores = network(pixels)
        loss = functional.cross_entropy(scores.float(), labels.long(), weights)
        network.zero_grad()
        loss.backward()
        for matrix, weight in zip(matrices, inner, strict=True):
            matrix.grad = weight.grad.flatten(1)
        rate = _RATE * min((step + 1) / _WARM_UP, 1, 1.5 * (1 - step / steps))
        adam.param_groups[0]["lr"] = rate
        adam.step()
        muon.step(rate)
        progress.set_postfix(loss=loss.item(), refresh=False)
    network.eval()
    return network


def _varied(rng: Random, pixels: Grey, labels: Grey) -> tuple[Grey, Grey]:
    """Shifted, and now and then sideways or upside down."""
    x, y = (rng.randint(0, SIDE - _CROP) for _ in "xy")
    column, row = round(x / CELL), round(y / CELL)
    turns = rng.choices(range(4), (7, 1, 1, 1))[0]
    return (
        np.rot90(pixels[y : y + _CROP, x : x + _CROP], turns),
        np.rot90(labels[row : row + _CROP // CELL, column : column + _CROP // CELL], turns),
    )
