"""Pages with enough print for their lines to go straight to Tesseract's network."""

import numpy as np
import pytest
from pages import print_pdf, read, scan

from toolkit.readers import image
from toolkit.readers.ocr.codes import _code_spans
from toolkit.readers.ocr.framing import framed
from toolkit.readers.ocr.tesseract import Found, Tesseract
from toolkit.readers.page import OcrSettings
from toolkit.writers.raster.survey import grown

PROSE = (
    "Los agentes fueron a la calle donde vive Rocío Benítez y vieron que la terraza y el toldo "
    "ocupaban más espacio del autorizado. Se levantó acta y se dio una copia a Joaquín Urrutia. "
) * 5
ENGLISH = "The officers went to the house and found that the tenant had left without notice. " * 11


@pytest.fixture
def runs(monkeypatch):
    """The model of each run that reads whole lines."""
    models, read_lines = [], Tesseract.read_lines
    monkeypatch.setattr(
        Tesseract, "read_lines", lambda *it: models.append(it[0].model) or read_lines(*it)
    )
    return models


def test_each_word_is_read_and_placed_on_its_own_letters(tmp_path, runs):
    text = PROSE + "\n\nBegoña\tCabañas\t48\nHéctor\tZamorano\t73"
    printed = print_pdf(text, tmp_path / "a.pdf", align="J")
    digital, scanned = read(printed), read(scan(printed, tmp_path / "b.pdf", skew=0))
    assert runs == ["spa"] and scanned.text == digital.text
    for own, true in zip(scanned.anchors, digital.anchors, strict=True):
        assert own.box[::2] == pytest.approx(true.box[::2], abs=1.6)


def test_a_settled_model_needs_no_sample_and_still_gives_way_to_another_language(tmp_path, runs):
    def models_for(text):
        return ("eng",) if " the " in text else ("spa",)

    settings = OcrSettings(("spa", "srp"), models_for=models_for, is_settled=True)
    for text, models in (PROSE, ["spa"]), (ENGLISH, ["spa", "eng"]):
        runs.clear()
        path = scan(print_pdf(text, tmp_path / "a.pdf", size=13), tmp_path / "a.png")
        assert image.read_page(path, 1, settings).model == models[-1] and runs == models


def line_of(*words):
    """Letters 10 pixels wide and 2 apart, in words given by their start and their letters."""
    strip = np.full((40, 700), 255, np.uint8)
    for start, letters in words:
        for left in range(start, start + 12 * letters, 12):
            strip[10:30, left : left + 10] = 0
    return framed(strip, 30, 20)


def placed(frame, *spans):
    scale = frame.image.width / frame.marked.shape[1]
    columns = ((np.array(spans) - frame.start) * scale).astype(int).tolist()
    words = [Found("x", np.array([left, 0, right, 36]), 90) for left, right in columns]
    return [word.box[::2].tolist() for word in frame.in_strip(words)]


def test_words_that_tesseract_places_badly_get_their_own_ink():
    first, second = line_of((20, 5), (87, 1), (106, 4), (600, 3))
    assert placed(first, (30, 152), (76, 78), (100, 140)) == [[20, 78], [87, 97], [106, 152]]
    assert placed(second, (610, 630)) == [[600, 634]]


def test_a_skipped_word_is_in_no_other_words_box():
    [frame] = line_of((20, 3), (63, 12), (214, 3))
    first, last = placed(frame, (20, 54), (214, 248))
    assert first[1] < 90 and last[0] > 180


@pytest.mark.parametrize("shape", [(1, 9), (7, 1), (12, 30)])
def test_a_mask_grows_by_squares_and_not_round_its_edges(shape):
    mask = np.zeros(shape, bool)
    mask[len(mask) // 2, -1] = True
    ys, xs = np.indices(shape)
    assert (grown(mask, 3) == (abs(ys - len(mask) // 2) <= 3) & (xs >= shape[1] - 4)).all()


def test_an_address_whose_at_sign_is_read_as_a_word_is_read_again_whole():
    texts = "en", "vecino89", "0", "example.org."
    words = [Found(it, np.array([90 * at, 0, 90 * at + 80, 20]), 80) for at, it in enumerate(texts)]
    assert _code_spans(words) == [slice(1, 4)]
