"""The fonts, pictures and words that pages are made from. Some are held out, for measuring."""

import re
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from random import Random
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFont

Stroke = NDArray[np.float64]  # A row of x and y for each point.
Face = tuple[Image.Image, tuple[int, int, int]]  # With the face's centre and its width.

# For training, and held out.
_PRINT = (
    "**/mpl-data/**/DejaVuS*[!y].ttf **/STIXGeneral*.ttf **/cmu/cmun[rstb][mstxi].ttf"
    " **/open-sans/* **/urw-base35/[NCPU]*.otf **/LinLibertine_R*.otf **/OCRB.otf",
    "**/crosextra/* **/EBGaramond*-[RI]*.otf **/liberation*/*.ttf **/LinBiolinum_R*.otf",
)
_HANDS = (
    "Kristi dkg Breip Delphine Ecolier-court Purisa Humor-Sans BecauseWe[BLOC].*"
    " DancingScript-Regular allura bad-script caveat cedarville-cursive gochi-hand"
    " herr-von-muellerhoff homemade-apple reenie-beanie rock-salt shadows-into-light",
    "SteveHand Rufscript010 femkeklaver kalam marck-script mr-de-haviland sacramento indie-flower",
)
_PHOTOS = (
    "coffee chelsea rocket motorcycle_left brick grass gravel coins ihc aero3 aloeL apple"
    " graf1 leuvenB licenseplate_motion plant rubberwhale1 scenetext01 scenetext03 scenetext05"
    " stuff box_in_scene chicky_512 001 002",
    "000 building home orange fruits board squirrel_cls butterfly scenetext04 scenetext06",
)
_FACES = (  # Each with the part of its picture that is used, and the face in that part.
    [
        ("astronaut", (0, 0, 512, 512), (225, 120, 95)),
        ("grace_hopper", (0, 0, 512, 600), (265, 230, 190)),
    ],
    [
        ("face_swapped", (0, 0, 320, 320), (168, 140, 105)),
        ("julia_facedetect_sample", (0, 40, 520, 700), (250, 185, 120)),
        *(("facereg", (x, y, x + 100, y + 100), (50, 50, 60)) for x in (0, 100) for y in (0, 100)),
    ],
)
_CLIPART_A_FOLDER = 60
_LARGEST_CLIPART = 1_500_000  # Pixels.


class Material:
    """`folder` holds the unpacked packages that `scripts/fetch-marks-material.sh` names."""

    def __init__(self, folder: Path, corpus: Path, held_out: bool) -> None:
        self.held_out = held_out
        self._files = sorted(path for path in folder.rglob("*.*") if not path.is_symlink())
        styles = [path for glob in _PRINT[held_out].split() for path in _found(folder, glob)]
        self.prints = styles + 3 * [path for path in styles if _is_plain(path)]
        self.hands = [self._hand(name) for name in _HANDS[held_out].split()]
        self.photos = [_opened(self._picture(name), 900) for name in _PHOTOS[held_out].split()]
        self.faces: list[Face] = [
            (Image.open(self._picture(name)).convert("RGB").crop(part), face)
            for name, part, face in _FACES[held_out]
        ]
        self.clipart = self._clipart(held_out)
        self.arms = [path for path in self.clipart if "flags" in str(path)]
        plotted = [] if held_out else ["scripts", "cursive", "futural"]
        self.plotted = [_plotter_font(_found(folder, f"**/{name}.jhf")[0]) for name in plotted]
        sheet = np.asarray(Image.open(self._picture("digits")))  # 50 rows of 100, by real hands.
        self.digits = sheet.reshape(50, 20, 100, 20).swapaxes(1, 2)[:, int(held_out) :: 2]
        texts = sorted(corpus.glob(f"*/{'tune' if held_out else 'train'}/*.txt"))
        marked = " ".join(path.read_text("utf-8") for path in texts)
        self._words = re.sub(r"⟦\w+\||⟧", "", marked).split()

    def words(self, rng: Random, count: int, latin: bool = False) -> str:
        start = rng.randrange(len(self._words) - count)
        text = " ".join(self._words[start : start + count])
        if latin:  # Few handwriting fonts have more.
            return re.sub("[^ -~]", lambda _: rng.choice("aeinorstu"), text)
        return text

    def _hand(self, name: str) -> list[Path]:
        wanted = re.compile(rf"{name}(\.[ot]tf|-latin-400-normal\.woff)")
        return [path for path in self._files if wanted.fullmatch(path.name)]

    def _picture(self, name: str) -> Path:
        named = (path for path in self._files if path.name in (f"{name}.png", f"{name}.jpg"))
        return min(named, key=lambda path: "html" in path.parts)

    def _clipart(self, held_out: bool) -> list[Path]:
        wanted = re.compile(r"(openclipart/png/(?!people|special)|iso-flags).*\.png")
        paths = (path for path in self._files if wanted.search(path.as_posix()))
        chosen = []
        for folder, group in groupby(paths, key=lambda path: path.parent):
            own = [path for path in group if (crc32(path.stem.encode()) % 5 == 0) == held_out]
            chosen += own if "flags" in str(folder) else own[:_CLIPART_A_FOLDER]
        return [path for path in chosen if _area(path) < _LARGEST_CLIPART]


@lru_cache(maxsize=600)
def font(path: Path, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, max(pixels, 6), layout_engine=ImageFont.Layout.BASIC)


@cache
def clipart(path: Path) -> Image.Image:
    return _opened(path, 300)


def _found(folder: Path, glob: str) -> list[Path]:
    if not (paths := sorted(folder.glob(glob))):
        raise FileNotFoundError(f"{folder} has no {glob}; run scripts/fetch-marks-material.sh")
    return paths


def _is_plain(path: Path) -> bool:
    return not re.search("Bold|Italic|Oblique|Demi", font(path, 10).getname()[1] or "")


def _area(png: Path) -> int:
    """From the header: Pillow refuses to open the largest."""
    with png.open("rb") as file:
        return int(np.frombuffer(file.read(24)[16:], ">u4").prod())


def _opened(path: Path, side: int) -> Image.Image:
    image = Image.open(path).convert("RGBA")
    image.thumbnail((side, side))
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _plotter_font(path: Path) -> dict[str, tuple[int, list[Stroke]]]:
    """Read a Hershey font: each character's width and strokes, on a body of 32 units."""
    glyphs = {}
    for code, line in enumerate(path.read_text().splitlines(), ord(" ")):
        left, right = (ord(char) - ord("R") for char in line[8:10])
        strokes = [
            np.frombuffer(part.encode(), np.uint8).reshape(-1, 2)
            - (ord("R") + np.array([left, 0.0]))
            for part in line[10:].split(" R")
            if part
        ]
        glyphs[chr(code)] = right - left, strokes
    return glyphs
