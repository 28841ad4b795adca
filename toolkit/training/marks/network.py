"""A small U-shaped network that says what kind of ink each cell of a page holds."""

import io
import warnings

import torch
from torch import Tensor, nn
from torch.nn import functional

from toolkit.readers.marks.inks import CELL, STRIDE, Ink

_WIDTHS = 32, 48, 80, 112  # At 4, 8, 16 and 32 pixels to the cell.


def _layer(inputs: int, outputs: int, side: int = 3, step: int = 1, gap: int = 1) -> nn.Module:
    padding = (gap * (side - 1) + 2 - step) // 2
    convolution = nn.Conv2d(inputs, outputs, side, step, padding, gap, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        fine, middle, coarse, widest = _WIDTHS
        self.down = nn.ModuleList(
            [
                nn.Sequential(_layer(3, fine, CELL + 2, CELL), _layer(fine, fine)),
                nn.Sequential(_layer(fine, middle, step=2), _layer(middle, middle)),
                nn.Sequential(_layer(middle, coarse, step=2), _layer(coarse, coarse)),
                nn.Sequential(_layer(coarse, widest, step=2), _layer(widest, widest)),
            ]
        )
        self.around = _layer(widest, widest, gap=2)
        self.narrow = nn.ModuleList(
            [_layer(widest, coarse, 1), _layer(coarse, middle, 1), _layer(middle, fine, 1)]
        )
        self.up = nn.ModuleList(
            [_layer(coarse, coarse), _layer(middle, middle), _layer(fine, fine, 1)]
        )
        self.out = nn.Conv2d(fine, len(Ink), 1)

    def forward(self, pixels: Tensor) -> Tensor:
        """From bytes of red, green and blue, to a score for each `Ink` and cell."""
        state = 1 - pixels.permute(0, 3, 1, 2).float() / 255  # So that padding is white.
        finer = []
        for block in self.down:
            finer.append(state := block(state))
        state = finer.pop() + self.around(state)
        for narrow, block in zip(self.narrow, self.up, strict=True):
            state = block(finer.pop() + functional.interpolate(narrow(state), scale_factor=2))
        return self.out(state)


def exported(network: Network) -> bytes:
    """An ONNX graph that gives chances."""
    graph = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        torch.onnx.export(
            nn.Sequential(network, nn.Softmax(1)).eval(),
            (torch.zeros((1, STRIDE, STRIDE, 3), dtype=torch.uint8),),
            graph,
            input_names=["pixels"],
            dynamic_axes={"pixels": {1: "height", 2: "width"}},
            opset_version=17,
            dynamo=False,
        )
    return graph.getvalue()
