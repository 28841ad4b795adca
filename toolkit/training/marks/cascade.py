"""Turn one of OpenCV's Haar cascades of stumps into the arrays that `faces` reads."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from toolkit.readers.marks.faces import WINDOW

_MOST_POINTS = 9  # Of a feature: the corners of its rectangles, some of which coincide.


def convert_cascade(source: Path, target: Path) -> None:
    root = ElementTree.parse(source).getroot()
    shapes = root.findall("cascade/features/_")
    tables = np.zeros((len(shapes), WINDOW + 1, WINDOW + 1), np.int8)
    for table, shape in zip(tables, shapes, strict=True):
        for rectangle in shape.findall("rects/_"):
            x, y, width, height, weight = map(int, _numbers(rectangle, "."))
            table[np.ix_((y, y + height), (x, x + width))] += [[weight, -weight], [-weight, weight]]
    stages = root.findall("cascade/stages/_")
    stumps = [stage.findall("weakClassifiers/_") for stage in stages]
    rows = [
        _numbers(stump, "internalNodes")[2:] + _numbers(stump, "leafValues")
        for own in stumps
        for stump in own
    ]
    features, thresholds, below, above = np.transpose(rows)
    weights = tables.reshape(len(tables), -1)[features.astype(int)]
    points = np.argsort(weights == 0, kind="stable")[:, :_MOST_POINTS]
    starts = np.cumsum([0, *map(len, stumps)])
    bars = np.ravel([_numbers(stage, "stageThreshold") for stage in stages])
    np.savez_compressed(
        target,
        points=np.dstack(np.divmod(points, WINDOW + 1)).astype(np.int8),
        weights=np.take_along_axis(weights, points, axis=1),
        thresholds=thresholds,
        votes=above - below,
        starts=starts,
        needed=bars - np.add.reduceat(below, starts[:-1]),
    )


def _numbers(element: ElementTree.Element, path: str) -> list[float]:
    return [float(number) for number in element.findtext(path, "").split()]
