"""Tell portraits, which are blanked, from the other pictures, which are only reported."""

from collections.abc import Iterator

from toolkit.readers.boxes import area
from toolkit.readers.layout.rows import enclosing
from toolkit.readers.marks.faces import find_faces
from toolkit.readers.marks.geometry import MM, cut_out, grown, sides
from toolkit.readers.marks.inks import Ink
from toolkit.readers.marks.survey import Survey
from toolkit.readers.page import ARTWORK, PORTRAIT, Mark
from toolkit.source import Box

_PHOTOGRAPH = Ink.PORTRAIT, Ink.PHOTO
_PICTURE = (*_PHOTOGRAPH, Ink.ARTWORK)
_SMALLEST = 20  # Square millimetres.
_SMALLEST_PORTRAIT = 7 * MM
_SEARCHED_AREA = 80**2, 220**2  # Pixels that a picture is reduced to, to look for faces.


def portraits_in(survey: Survey) -> Iterator[Mark]:
    """A head and shoulders is known by its look, and any other photograph by a face in it."""
    for region in survey.regions(survey.chance(*_PHOTOGRAPH) > 0.2, gap=0):
        if min(sides(region.box)) < _SMALLEST_PORTRAIT:
            continue
        is_filled = region.fill > 0.5  # Not so the desk round a photographed page.
        likeness = region.chance(Ink.PORTRAIT)
        if region.fill > 0.55 and likeness.mean() > 0.3 and (likeness > 0.6).sum() >= _SMALLEST:
            yield Mark(PORTRAIT, grown(region.box, MM, survey.size), blank=True)
        elif len(faces := list(_faces(survey, region.box))) > 1:
            heads = enclosing([grown(face, 0.6 * sides(face)[0], survey.size) for face in faces])
            box = grown(region.box, MM, survey.size) if is_filled else heads
            yield Mark(PORTRAIT, box, blank=True)


def pictures_in(survey: Survey) -> Iterator[Mark]:
    for region in survey.regions(survey.chance(*_PICTURE) > 0.5, gap=2):
        is_desk = region.fill < 0.5 and area(region.box) > 0.5 * survey.size[0] * survey.size[1]
        if region.chance(*_PICTURE).sum() >= _SMALLEST and not is_desk:
            yield Mark(ARTWORK, region.box, blank=False)


def _faces(survey: Survey, box: Box) -> Iterator[Box]:
    """The page may lie any way up."""
    box = grown(box, 2 * MM, survey.size)
    pixels = min(max(area(box) * (2.5 / MM) ** 2, _SEARCHED_AREA[0]), _SEARCHED_AREA[1])
    scale = (pixels / area(box)) ** 0.5
    grey = cut_out(survey.image, survey.size, box, scale)
    for turns in range(4):
        turned = grey.rotate(90 * turns, expand=True)
        for face in find_faces(turned).tolist():
            width, height = turned.size
            for _ in range(turns):
                face = [height - face[3], face[0], height - face[1], face[2]]
                width, height = height, width
            yield Box(*(at / scale + start for at, start in zip(face, 2 * box[:2], strict=True)))
