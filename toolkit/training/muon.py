"""The Muon optimiser (Jordan et al. 2024), for the network's large matrices.

torch's own works in bfloat16, which takes seconds a step on a processor that lacks it.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

_MOMENTUM = 0.95
_LINEAR, _CUBIC, _QUINTIC = 3.4445, -4.775, 2.0315


class Muon:
    def __init__(self, matrices: Sequence[Tensor], decay: float) -> None:
        self._means = [(matrix, torch.zeros_like(matrix)) for matrix in matrices]
        self._decay = decay

    def step(self, rate: float) -> None:
        """Scaled so that AdamW's rate suits it."""
        for matrix, mean in self._means:
            mean.lerp_(matrix.grad, 1 - _MOMENTUM)
            change = _orthogonal(matrix.grad.lerp(mean, _MOMENTUM))
            matrix.data.mul_(1 - rate * self._decay)
            matrix.data.sub_(change, alpha=rate * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Nearly, by Newton-Schulz steps."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = _LINEAR * matrix + (_CUBIC * square + _QUINTIC * square @ square) @ matrix
    return matrix
