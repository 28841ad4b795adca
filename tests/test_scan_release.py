"""Image files come back repainted."""

import io
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, PngImagePlugin, TiffImagePlugin
from scans import (
    BASELINES,
    DPI,
    LEFT,
    LINES,
    NAME,
    SIZE,
    bilevel,
    font,
    grey,
    has_name,
    ocr,
    printed,
    release,
)

SECRET = "Camera of Eustaquio"
STATEMENT = "inventados"


def released_image(image, path, *options, **saving):
    image.save(path, **{"dpi": (DPI, DPI), **saving})
    out, new, said = release(path, *options)
    return Image.open(io.BytesIO(out.read_bytes())), new, said


def on_clear(image):
    clear = Image.new("RGBA", image.size)
    clear.putalpha(image.convert("L").point(lambda level: 255 - level))
    return clear


def shallow(image):
    return Image.fromarray((np.asarray(image) // 257).astype("u1")) if "16" in image.mode else image


@pytest.mark.parametrize(
    ("name", "change", "saving"),
    [
        ("grey.png", lambda it: it.convert("L"), {}),
        ("palette.png", lambda it: it.quantize(16), {}),
        ("clear.png", on_clear, {}),
        ("deep.png", lambda it: Image.fromarray(grey(it).astype("u2") * 257), {}),
        ("press.jpg", lambda it: it.convert("CMYK"), {}),
        ("fax.tif", bilevel, {"compression": "group4"}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_image_comes_back_as_it_came_with_the_surrogate(tmp_path, name, change, saving):
    after, new, _ = released_image(change(printed()), tmp_path / name, **saving)
    with Image.open(tmp_path / name) as before:
        assert (after.format, after.mode, after.size) == (before.format, before.mode, SIZE)
        assert after.info.get("compression") == before.info.get("compression")
    assert after.info["dpi"] == pytest.approx((DPI, DPI), abs=0.1)
    text = ocr(shallow(after))
    if after.mode == "1":  # With no grey, the dot of an i can join its stem.
        text = text.replace("Altor", "Aitor")
    assert " ".join(LINES).replace(NAME, new[NAME]) in text and not has_name(text)


def test_a_photograph_loses_its_metadata_and_stays_the_way_up_that_it_showed(tmp_path):
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, SECRET
    hidden = {"exif": exif, "comment": SECRET, "xmp": SECRET.encode(), "format": "MPO"}
    stored, preview = printed().rotate(90, expand=True), printed().reduce(2)
    stored.save(tmp_path / "a.jpg", save_all=True, append_images=[preview], **hidden)
    out, new, _ = release(tmp_path / "a.jpg")
    with Image.open(out) as after:
        assert (after.format, after.size, dict(after.getexif())) == ("JPEG", SIZE, {})
        assert STATEMENT in after.info["comment"].decode()
        text = ocr(after) + ocr(after.crop((0, 340, 1000, 400)).resize((2000, 120)))
    assert new[NAME] in text and STATEMENT in text
    assert SECRET.encode() not in out.read_bytes() and out.read_bytes().count(b"\xff\xd8\xff") == 1


def test_a_png_keeps_no_text_chunk_frame_or_colour_under_clear_pixels(tmp_path):
    info = PngImagePlugin.PngInfo()
    info.add_text("Author", SECRET)
    image = printed([*LINES, SECRET], baselines=(*BASELINES, 260)).convert("RGBA")
    image.putalpha(Image.fromarray(np.repeat(np.arange(400)[:, None] < 220, 1000, 1)).convert("L"))
    more = {"pnginfo": info, "save_all": True, "append_images": [printed().convert("RGBA")]}
    after, _, _ = released_image(image, tmp_path / "a.png", "--no-notice", **more)
    assert after.n_frames == 1 and list(after.text) == ["Description"]
    assert STATEMENT in after.text["Description"]
    assert not np.asarray(after)[220:].any()


def test_a_tiff_keeps_its_pages_blank_or_not_and_loses_its_thumbnail(tmp_path):
    frames = [
        (printed().convert("L"), {"compression": "tiff_lzw", "artist": SECRET}),
        (printed().reduce(2), {"tiffinfo": {254: 1}}),
        (Image.new("L", SIZE, 240), {}),
        (bilevel(printed()), {"compression": "group4"}),
    ]
    with TiffImagePlugin.AppendingTiffWriter(tmp_path / "a.tif", new=True) as file:
        for image, saving in frames:
            image.save(file, "TIFF", dpi=(DPI, DPI), **saving)
            file.newFrame()
    out, new, _ = release(tmp_path / "a.tif")
    assert SECRET.encode() not in out.read_bytes()
    with Image.open(out) as after:
        assert after.n_frames == 3 and STATEMENT in after.tag_v2[270]
        after.seek(2)
        assert after.mode == "1" and new[NAME] in ocr(after)


@pytest.mark.parametrize("seed", range(4))
def test_a_mention_leaves_nothing_and_takes_nothing_on_any_paper_at_any_angle(tmp_path, seed):
    random = Random(seed)
    angle = 90 * seed + random.uniform(-5, 5)
    paper, ink = tuple(random.randint(205, 250) for _ in range(3)), (random.randint(0, 60),) * 3
    leading = random.randint(34, 40)

    def scanned(name):
        lines = "Hoy se le paga lo que pidió:", f"Se concede a {name}", LINES[1]
        image = printed(lines, paper, ink, (800, 500), [200 + at * leading for at in range(3)])
        ImageDraw.Draw(image).line([(40, 204 + leading), (760, 204 + leading)], ink, 2)
        turned = image.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=paper)
        shade = np.linspace(0.85, 1, turned.width)[:, None]
        noise = np.random.default_rng(seed).normal(0, 2, (*turned.size[::-1], 1))
        return Image.fromarray((np.asarray(turned) * shade + noise).clip(0, 255).astype("u1"))

    options = "--mode", "remove", "--no-notice"
    after, new, _ = released_image(scanned(NAME), tmp_path / "a.jpg", *options, quality=60)
    scanned("").save(never := io.BytesIO(), "JPEG", quality=60)
    soft = [grey(it.filter(ImageFilter.BoxBlur(2))) for it in (after, Image.open(never))]
    assert list(new.values()) == [""] and abs(soft[0] - soft[1]).max() < 30


def test_the_gap_does_not_tell_how_long_the_name_was(tmp_path):
    ends = []
    for at, name in enumerate([NAME, "Eva Gil Paz"]):
        image = printed([f"Se concede a {name} la licencia", f"{LINES[1]} {LINES[1][:22]}"])
        after, _, _ = released_image(image, tmp_path / f"{at}.png", "--mode", "label")
        assert "Se concede a [PER-1] la licencia" in ocr(after)
        assert (grey(after)[132:300] == grey(image)[132:300]).all()
        ends.append(np.flatnonzero((grey(after)[:132] < 128).any(axis=0))[-1])
    assert abs(ends[0] - ends[1]) <= 5


def test_a_surrogate_stays_in_its_cell_and_the_rules_stay(tmp_path):
    image = printed(["", f"{LINES[1]}"], baselines=(0, 220))
    draw = ImageDraw.Draw(image)
    draw.rectangle((70, 86, 600, 132), (200, 220, 240), "black", 2)
    draw.line([(210, 86), (210, 132)], "black", 2)
    draw.text((78, 120), "Eva Gil", "black", font(), anchor="ls")
    draw.text((220, 120), "vecina y solicitante", "black", font(), anchor="ls")
    (tmp_path / "deny.txt").write_text("Eva Gil\tPER")
    after, new, _ = released_image(image, tmp_path / "a.png", "--deny", tmp_path / "deny.txt")
    assert font().getlength(new["Eva Gil"]) > 132
    rows, columns = np.nonzero((grey(after) != grey(image))[:300])
    assert rows.min() > 87 and rows.max() < 131 and columns.min() > 71 and columns.max() < 210


def test_a_ruled_table_in_a_photograph_taken_at_a_slant(tmp_path):
    image = printed([LINES[1]] * 4, size=(1000, 600), baselines=range(60, 220, 40))
    table = printed(["Solicitante", NAME, "Vecino del barrio"], baselines=(80, 118, 156))
    for y in range(51, 170, 38):
        ImageDraw.Draw(table).line([(70, y), (950, y)], "black", 2)
    image.paste(table.rotate(-1.3, Image.Resampling.BICUBIC, fillcolor="white"), (0, 240))
    after, new, _ = released_image(image, tmp_path / "a.png", "--mode", "remove", "--no-notice")
    level = [grey(it.crop((0, 240, 1000, 640)).rotate(1.3)) for it in (image, after)]
    assert NAME in new and level[1][94:122, 60:900].min() > 200
    changed = abs(level[0] - level[1]) > 60
    assert not changed[:86].any() and not changed[132:].any()
    assert all((level[1][y - 2 : y + 4, 80:940].min(axis=0) < 128).all() for y in (89, 127))


def test_small_print_close_under_a_large_name_stays(tmp_path):
    image = printed([LINES[1]] * 3, baselines=(190, 232, 274))
    ImageDraw.Draw(image).text((LEFT, 156), "Elena Soriano Marín", "black", font(84), anchor="ls")
    after, new, _ = released_image(image, tmp_path / "a.png", "--mode", "remove", "--no-notice")
    assert " ".join(new) == "Elena Soriano Marín" and grey(after)[:160].min() > 200
    assert (grey(after)[162:] == grey(image)[162:]).all()


def test_light_print_on_a_dark_band_keeps_its_colours(tmp_path):
    image = printed(["", LINES[1]], baselines=(0, 220))
    ImageDraw.Draw(image).rectangle((60, 80, 940, 140), (30, 50, 110))
    ImageDraw.Draw(image).text((LEFT, 120), LINES[0], "yellow", font(), anchor="ls")
    after, new, _ = released_image(image, tmp_path / "a.png")
    band = after.crop((64, 84, 936, 136))
    assert new[NAME] in ocr(band.getchannel("R").point(lambda level: 255 - level))
    assert np.asarray(band)[..., 2].max() <= 112


def test_a_screen_with_light_print_on_black_is_read(tmp_path):
    after, new, _ = released_image(
        printed(paper=(25, 25, 30), ink=(220, 220, 220)), tmp_path / "a.png"
    )
    text = ocr(after.point(lambda level: 255 - level))
    assert new[NAME] in text and STATEMENT in text and not has_name(text)


def test_a_line_in_the_other_script_is_read(tmp_path):
    lines = ["Rešenje se dostavlja stranci i objavljuje se odmah."] * 3 + ["Судија Жељко Ђорђевић"]
    image = printed(lines, baselines=range(80, 240, 40))
    _, new, _ = released_image(image, tmp_path / "a.png", "--lang", "sr")
    assert "Жељко Ђорђевић" in new


def sideways(image):
    image.paste(printed([NAME], size=(420, 60), baselines=[40]).rotate(90, expand=True), (480, 300))


def tiny(image):
    ImageDraw.Draw(image).text((LEFT, 500), f"Firmado por {NAME}", "black", font(13))


def pale(image):
    ImageDraw.Draw(image).text((LEFT, 500), f"Firmado por {NAME}", (175, 175, 175), font())


@pytest.mark.parametrize("add", [sideways, tiny, pale])
def test_print_that_is_unlike_the_body_is_replaced_too(tmp_path, add):
    image = printed([LINES[1]] * 4, size=(1000, 760), baselines=range(80, 240, 40))
    add(image)
    after, new, _ = released_image(image, tmp_path / "a.png", "--no-notice")
    rest = after.crop((0, 260, 1000, 760)).rotate(-90 * (add is sideways), expand=True)
    text = ocr(rest.resize((2 * rest.width, 2 * rest.height), Image.Resampling.BICUBIC))
    assert new[NAME].split()[0] in text and not has_name(text)


def test_print_that_cannot_be_read_is_blanked_and_reported(tmp_path):
    image = printed([*LINES, f"Firmado por {NAME}"], baselines=(*BASELINES, 260))
    image.paste(image.crop((0, 220, 1000, 280)).filter(ImageFilter.GaussianBlur(4)), (0, 220))
    after, _, said = released_image(image, tmp_path / "a.png", "--no-notice")
    assert grey(after)[200:].min() > 235 and LINES[1] in ocr(after)
    assert "page 1:" in said and "blanked" in said


def test_what_shows_through_a_marker_pen_goes(tmp_path):
    image = printed(size=(1000, 2000))
    ImageDraw.Draw(image).rectangle((70, 228, 420, 272), (30, 30, 30))
    ImageDraw.Draw(image).text((LEFT, 260), SECRET, "black", font(), anchor="ls")
    after, _, said = released_image(image, tmp_path / "a.png")
    assert np.unique(grey(after)[228:273, 70:421]).tolist() == [30] and "black bar" in said
