"""Trains the shipped network from nothing: `python -m toolkit.training.marks MATERIAL`."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import click

from toolkit.readers.marks.faces import CASCADE
from toolkit.readers.marks.survey import NETWORK
from toolkit.readers.pixels.ink import Grey
from toolkit.training.marks.cascade import convert_cascade
from toolkit.training.marks.lessons import make_lesson
from toolkit.training.marks.material import Material

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_OPENCV_CASCADE = "usr/share/opencv4/haarcascades/haarcascade_frontalface_alt.xml"


@click.command()
@click.argument("material", type=_FOLDER)
@click.option("--own", type=_FOLDER, default="corpus", show_default=True, help="For its words.")
@click.option("-o", "--output", type=_FOLDER, default=NETWORK.parent)
@click.option("--lessons", default=28_000, show_default=True, help="Each takes 300 kB of memory.")
@click.option("--steps", default=32_000, show_default=True)
def main(material: Path, own: Path, output: Path, lessons: int, steps: int) -> None:
    """MATERIAL is the folder that scripts/fetch-marks-material.sh fills."""
    if not (material / _OPENCV_CASCADE).exists():
        raise click.ClickException(f"run scripts/fetch-marks-material.sh {material} first")
    convert_cascade(material / _OPENCV_CASCADE, output / CASCADE.name)
    with ProcessPoolExecutor() as pool:
        made = list(pool.map(partial(_lesson, material, own), range(lessons), chunksize=50))
    from toolkit.training.marks.fitting import fit  # Not before the fork: torch has threads.
    from toolkit.training.marks.network import exported

    (output / NETWORK.name).write_bytes(exported(fit(made, steps)))


def _lesson(folder: Path, own: Path, seed: int) -> tuple[Grey, Grey]:
    return make_lesson(seed, _material(folder, own))


@cache
def _material(folder: Path, own: Path) -> Material:
    return Material(folder, own, held_out=False)


if __name__ == "__main__":
    main()
