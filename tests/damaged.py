"""PDFs and Word files that use most of their format, and ways to damage them part by part."""

import copy
import io
import re
import zipfile
from decimal import Decimal
from functools import cache
from struct import pack

import pikepdf
from lxml import etree
from pages import new_pdf
from pdf_parts import NAME, Draft, words
from pikepdf import Array, Dictionary, Name, Object, Stream, String
from PIL import Image
from scans import image_object
from test_docx_pictures import emf, emf_text, encoded, wmf
from test_docx_places import REMOVED, REPLACED, part
from test_pdf_text_traces import as_type3
from word_files import NS, Related, build, field, paragraph, picture, run, table

NUMBERS = 0, 1, -1, 2, 3, 8, 90, 255, 256, 4096, 65536, 2**31 - 1, -(2**31), 2**40
_NULL = 7117
_OPERATORS = """q Q cm BT ET Tf Td TD Tm T* Tj TJ ' " Tc Tw Tz TL Ts Tr re m l c h f S n W W* Do gs
    sh cs scn SCN g rg k BMC BDC EMC BI ID EI d0 d1 [ ] << >> ( ) <41> () /F /X /P /G /I /OC /L null
    true 0 -1 .00001 99999999 1e9 --1 % \\xff begincidrange endbfrange beginbfrange <FFFF>"""
_KEYS = """Filter DecodeParms Matrix Rotate CropBox Mask SMask Decode Encoding Widths W DW Parent
    Kids Next Opt V AS AP MK Ff Q MaxLen QuadPoints OC Resources K A Dest ToUnicode FontFile3 RC"""
_STRINGS = "", " ", "0", "-1", "9" * 5000, "1e999", "²", "٣", "rId9", "../..", "#", "%", "\\", "nan"


@cache
def whole_pdf():
    printed = new_pdf()
    printed.text(72, 200, f"Lo pide {NAME} hoy.")
    draft = Draft(words(NAME, 200, 500))
    pdf, page, new = draft.pdf, draft.page, draft.new
    with pikepdf.open(io.BytesIO(printed.output())) as other:
        form = pdf.copy_foreign(other.pages[0].as_form_xobject())
        pdf.save(io.BytesIO())  # Takes the data over.
        layer, grey = new(Type=Name.OCG, Name="Capa"), Image.new("L", (8, 8), 220)
        type3, codes = as_type3(pdf, f"Vino {NAME}")
        tile = {"PatternType": 1, "PaintType": 1, "TilingType": 1, "XStep": 9, "YStep": 9}
        page.Resources = Dictionary(
            Font=Dictionary(F=draft.font, T=type3),
            XObject=Dictionary(
                X=form,
                I=image_object(pdf, grey, SMask=image_object(pdf, grey)),
                J=image_object(pdf, grey, jpeg=True),
            ),
            Pattern=Dictionary(P=draft.form(b".9 g 0 0 9 9 re f", [0, 0, 9, 9], **tile)),
            ExtGState=Dictionary(G=new(ca=1, BM=Name.Normal, Font=[draft.font, 12])),
            Properties=Dictionary(L=new(Type=Name.OCMD, VE=[Name.And, layer], OCGs=[layer])),
        )
        more = (
            b"/X Do q /G gs BT 1 0 0 1 72 400 Tm 14 TL .1 Tc /Span <</MCID 0 /ActualText (a)>> BDC "
            b'(a) Tj EMC [( Grego) 9 (rio Pujol, que)] TJ 1 0 (lo firma) " ET Q 90 397 70 .5 re f '
            b"/OC /L BDC BT /T 12 Tf 72 300 Td <%b> Tj ET EMC q /Pattern cs /P scn 9 9 9 9 re f Q "
            b"q 20 0 0 20 40 40 cm /I Do 1 0 0 1 2 0 cm /J Do 1 0 0 1 2 0 cm "
            b"BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID e0> EI Q 0 0 m 99 0 l 99 99 l h W n"
        )
        page.Contents = [page.Contents, pdf.make_stream(more % codes.hex().encode())]
        draft.root.OCProperties = new(OCGs=[layer], D=Dictionary(ON=[layer], Order=[layer]))
        looks = Dictionary(BC=[0], BG=[1, 1, 1], R=0)
        draft.field("nombre", NAME, V=NAME, Rect=[72, 250, 272, 268], MK=looks, MaxLen=40)
        draft.field(
            "lista", FT=Name.Ch, V=NAME, Opt=[[NAME, NAME]], I=[0], Rect=[72, 220, 272, 238]
        )
        ticks = Dictionary(N=Dictionary(Sí=draft.form(b"2 2 5 5 re f"), Off=draft.form(b"")))
        draft.field("visto", FT=Name.Btn, AS=Name.Off, AP=ticks, Rect=[300, 220, 312, 232])
        draft.annotate("FreeText", NAME, Contents=NAME, T=NAME, Rect=[72, 180, 272, 198])
        draft.annotate(
            "Highlight", QuadPoints=[200, 510, 280, 510, 200, 498, 280, 498], C=[1, 1, 0]
        )
        draft.annotate("Ink", InkList=[[400, 100, 500, 100]], Rect=[400, 98, 500, 102])
        draft.annotate("Redact", Rect=[400, 140, 500, 152])
        draft.link("mailto:pujol@correo.es")
        draft.bookmark(NAME, Dest="uno")
        draft.tag(
            "Propio", Alt=f"Foto de {NAME}", K=0, ID="a", C=Name.A, A=Dictionary(Headers=["a"])
        )
        draft.root.StructTreeRoot.RoleMap = Dictionary(Propio=Name.P)
        draft.root.StructTreeRoot.ClassMap = Dictionary(A=Dictionary(O=Name.Layout))
        draft.root.Names = Dictionary(Dests=Dictionary(Names=["uno", [page, Name.Fit]]))
        draft.root.PageLabels = Dictionary(Nums=[0, Dictionary(P=NAME)])
        draft.root.Metadata = pdf.make_stream(f"<a><title><li>{NAME}</li></title></a>".encode())
        pdf.docinfo.Author = NAME
        return _saved(pdf)


def _saved(pdf):
    as_it_is = pikepdf.StreamDecodeLevel.none
    options = {"compress_streams": False, "fix_metadata_version": False, "static_id": True}
    pdf.save(file := io.BytesIO(), stream_decode_level=as_it_is, **options)
    return file.getvalue()


def damaged_pdf(dice, whole=None):
    with pikepdf.open(io.BytesIO(whole or whole_pdf())) as pdf:
        for _ in range(dice.choice([1, 2, 4, 8])):
            holders = list(_holders(pdf))
            if dice.random() < 0.25:
                _damage_stream(dice, dice.choice([it for it in holders if isinstance(it, Stream)]))
            else:
                _damage_entry(dice, dice.choice(holders), holders)
        return _saved(pdf).replace(b"%d" % _NULL, b"null")


def _holders(pdf):
    """Damage to the list of pages would stop pikepdf from saving it."""
    waiting = [it for it in pdf.objects if isinstance(it, Array | Dictionary | Stream)]
    while waiting:
        holder = waiting.pop()
        if isinstance(holder, Array) or holder.objgen != pdf.Root.Pages.objgen:
            yield holder
            inner = holder if isinstance(holder, Array) else (it for _, it in holder.items())
            waiting += (
                it for it in inner if isinstance(it, Array | Dictionary) and not it.objgen[0]
            )


def _damage_entry(dice, holder, holders):
    values = [
        dice.choice(NUMBERS),
        dice.choice([Decimal("0.0001"), Decimal("-1e30"), True, Array(), Dictionary()]),
        dice.choice([String("x"), String(b"\xfe\xff\xd8\0"), Name.x, Object.parse(b"/S#ed")]),
        Array(dice.choices(NUMBERS, k=dice.choice([1, 2, 4, 6]))),
        dice.choice([it for it in holders if it.is_indirect]),
        _NULL,  # pikepdf cannot write one in a dictionary.
        None,
    ]
    value = dice.choice(values)
    if isinstance(holder, Array):
        if len(holder) and dice.random() < 0.7:
            del holder[dice.randrange(len(holder))]
        if dice.random() < 0.7:
            holder.insert(dice.randint(0, len(holder)), value)
        return
    own = sorted(holder.keys() - {"/Length", "/Pages", "/Type"})
    key = dice.choice(own) if own and dice.random() < 0.7 else "/" + dice.choice(_KEYS.split())
    if value is not None:
        holder[key] = value
    elif key in holder:
        del holder[key]


def _damage_stream(dice, stream):
    try:
        data = stream.read_bytes()
    except (pikepdf.PdfError, RuntimeError):
        stream.write(damaged_bytes(dice, stream.read_raw_bytes()), filter=Name.DCTDecode)
        return
    if not data.isascii():
        stream.write(damaged_bytes(dice, data))
        return
    tokens = re.findall(rb"\([^()]*\)|\S+", data)
    for _ in range(dice.randint(1, 3)):
        at = dice.randint(0, len(tokens))
        new = dice.choices(_OPERATORS.encode().split(), k=dice.randint(0, 2))
        tokens[at : at + dice.randint(0, 2)] = [it.replace(rb"\xff", b"\xff") for it in new]
    stream.write(b" ".join(tokens))


def damaged_bytes(dice, data):
    """Headers and tables are near the start."""
    data = bytearray(data)
    for _ in range(dice.randint(1, 4)):
        at = int(len(data) * dice.random() ** 2) & ~1
        number = dice.choice([*NUMBERS, *range(130)]) % 2**32
        size = dice.choice([1, 2, 4])
        data[at : at + size] = pack(dice.choice(["<I", ">I"]), number)[:size]
    return bytes(data[: dice.randint(0, len(data))] if dice.random() < 0.1 else data)


def pictures():
    """Both kinds of metafile, with text, a bitmap and every shape, and some image files."""
    blue = Image.new("RGB", (4, 4), "blue")
    dib, points = encoded(blue, "DIB"), [it * it % 97 for it in range(26)]
    source = pack("<6i4I", 0, 0, 0, 0, 4, 4, 80, 40, 120, len(dib) - 40)
    poly = bytes(16) + pack("<I26h", 13, *points)
    in_emf = emf(
        *((kind, pack("<ii", 9, 9)) for kind in (9, 10, 11, 12, 27, 54, 33, 34, 59, 60, 62)),
        *((kind, poly) for kind in range(85, 90)),
        (91, bytes(16) + pack("<4I26h", 2, 13, 6, 7, *points)),
        (36, pack("<6fI", 1, 0, 0, 1, 0, 0, 2)),
        (39, pack("<4I", 1, 0, 0, 0)),
        (37, pack("<I", 1)),
        (82, bytes(96)),
        emf_text("Firma D.ª Remedios Quintanilla", 0),
        (108, pack("<iiII12x", 0, 90, 20, 0x300) + b"Remedios Quintanilla"),
        (81, bytes(16) + source + pack("<IIii", 0, 0xCC0020, 4, 4) + dib),
    )
    in_wmf = wmf(
        *((kind, bytes(20)) for kind in (0x2FB, 0x2FC, 0x2FA, 0x12D, 0x1F0, 0x20C, 0x213, 0x61D)),
        (0x324, pack("<27h", 13, *points)),
        (0x538, pack("<29h", 2, 6, 7, *points)),
        (0xA32, pack("<4h20s20h", 0, 0, 20, 0, b"Remedios Quintanilla", *[9] * 20)),
        (0xF43, pack("<IH8h", 0xCC0020, 0, 4, 4, 0, 0, 4, 4, 0, 0) + dib),
    )
    images = [encoded(blue, kind) for kind in ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")]
    return [in_emf, in_wmf] * 6 + images


def damaged_word(dice, path):
    places = dice.sample([*REPLACED.values(), *REMOVED.values()], 3)
    styles = '<w:style w:styleId="a" w:customStyle="1"><w:name w:val="Quintanilla"/></w:style>'
    body = (
        paragraph(
            "Firma D.ª Reme", f"<w:ins>{run('dios')}<w:r><w:tab/></w:r></w:ins>", "Quintanilla"
        )
        + table([["Nombre", "Edad"], ["Remedios Quintanilla", "40"]])
        + paragraph('<w:bookmarkStart w:name="Quintanilla"/>', field("REF Quintanilla \\h", "ver"))
        + paragraph(run("oculto", '<w:highlight w:val="black"/><w:rStyle w:val="a"/>'))
        + paragraph(picture('<a:blip r:embed="rId9"/><a:srcRect l="100"/>'))
    )
    data = dice.choice(pictures())
    build(
        path,
        body + "".join(place[0] for place in places),
        part("styles", "w:styles", styles),
        Related("image", "word/media/image1.png", damaged_bytes(dice, data), "rId9"),
        *(it for place in places for it in place[1:]),
    )
    return damaged_xml(dice, path)


def damaged_xml(dice, path):
    with zipfile.ZipFile(path) as file:
        parts = {name: file.read(name) for name in file.namelist()}
    roots = {it: etree.fromstring(parts[it]) for it in parts if it.endswith((".xml", ".rels"))}
    for _ in range(dice.choice([1, 2, 4, 8])):
        elements = [it for root in roots.values() for it in root.iter(etree.Element)]
        _damage_element(dice, dice.choice(elements), dice.choice(elements))
    with zipfile.ZipFile(path, "w") as file:
        for name, data in parts.items():
            file.writestr(
                zipfile.ZipInfo(name), etree.tostring(roots[name]) if name in roots else data
            )
    return path


def _damage_element(dice, element, other):
    parent = element.getparent()
    match dice.randrange(7):
        case 0 if parent is not None:
            parent.remove(element)
        case 1 if parent is not None:
            parent[parent.index(element) : parent.index(element) + 1] = list(element)
        case 2:
            element.insert(dice.randint(0, len(element)), copy.deepcopy(other))
        case 3:
            element.tag = other.tag
        case 4:
            element.text = dice.choice(_STRINGS)
        case 5:
            element.attrib.update(other.attrib)
        case _:
            key = dice.choice([*element.attrib, f"{{{NS['w']}}}val", f"{{{NS['r']}}}id"])
            element.set(key, dice.choice(_STRINGS))
