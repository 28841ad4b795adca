"""Turn one of OpenCV's Haar cascades of stumps into the arrays that `faces` reads."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from toolkit.readers.marks.faces import WINDOW


def convert_cascade(source: Path, target: Path) -> None:
    root = ElementTree.parse(source).getroot()
    shapes = root.findall("cascade/features/_")
    features = np.zeros((len(shapes), WINDOW, WINDOW), np.int8)
    for feature, shape in zip(features, shapes, strict=True):
        for rectangle in shape.findall("rects/_"):
            x, y, width, height, weight = map(int, _numbers(rectangle, "."))
            feature[y : y + height, x : x + width] += weight
    stages = root.findall("cascade/stages/_")
    stumps = [stage.findall("weakClassifiers/_") for stage in stages]
    rows = np.array(
        [
            _numbers(s, "internalNodes")[2:] + _numbers(s, "leafValues")
            for own in stumps
            for s in own
        ]
    )
    np.savez_compressed(
        target,
        features=features.reshape(len(features), -1)[rows[:, 0].astype(int)],
        votes=rows[:, 1:].astype(np.float32),
        starts=np.cumsum([0, *map(len, stumps)]),
        bars=[_numbers(stage, "stageThreshold")[0] for stage in stages],
    )


def _numbers(element: ElementTree.Element, path: str) -> list[float]:
    return [float(number) for number in element.findtext(path, "").split()]
