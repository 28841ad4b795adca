"""Files with a name and a number planted all over them, and the search for either."""

import io
import json
import re
import unicodedata
import zipfile

import pikepdf
from pages import print_pdf
from PIL.PngImagePlugin import PngInfo
from scans import printed
from using import pdf_text, write
from word_files import Related, build, paragraph, xml

NAME, NUMBER, SECRET = "Remedios Zabalburu Quintanilla", "73920418M", "xylophone-wombat-secret"
ID, MAIL = "Zabalburu_73920418M", "zabalburu@quintanilla.es"
SAID = f"Comparece doña {NAME}, con DNI {NUMBER}"
_SIGNED, _WELSH = f"Signed by Mrs {NAME}.", f"Llofnodwyd gan Mrs {NAME}."
_CANARY = re.compile("zabalburu|quintanilla|73920418|wombat")


def canaries_in(data):
    """In text or bytes, in any case, in UTF-16 too."""
    text = data.decode(errors="replace") if isinstance(data, bytes) else data
    return set(_CANARY.findall(unicodedata.normalize("NFKD", text).replace("\0", "").lower()))


def canaries_under(folder):
    """In the names of the files, in their bytes, and in what those unpack to."""
    found = {
        path.relative_to(folder).as_posix(): set().union(*map(canaries_in, _contents(path, folder)))
        for path in folder.rglob("*")
    }
    return {name: own for name, own in found.items() if own}


def _contents(path, folder):
    yield str(path.relative_to(folder))
    data = path.read_bytes() if path.is_file() else b""
    yield data
    if data.startswith(b"PK"):
        with zipfile.ZipFile(path) as archive:
            yield from map(archive.read, archive.namelist())
    elif data.startswith(b"%PDF"):
        with pikepdf.open(path) as pdf:
            pdf.save(plain := io.BytesIO(), qdf=True)
        yield from (plain.getvalue(), pdf_text(path))


def conllu(tagged=True):
    lines = [f"# newdoc id = {ID}", "# lang = es", f"# newpar id = {ID}-p1"]
    lines += [f"# sent_id = {NUMBER}", f"# source = https://example.org/{ID}", f"# {NAME}"]
    lines += ["# quintanilla = sí", f"# text = {SAID.replace(',', ' ,')}"]
    tags = ["O", "O", "B-PER", "I-PER", "I-PER", "O", "O", "O", "B-IDPER"]
    for at, (form, tag) in enumerate(zip(SAID.replace(",", " ,").split(), tags, strict=True), 1):
        misc = f"Translit={form}" + f"|NER={tag}" * tagged
        lines.append(f"{at}\t{form}\t{form.lower()}" + "\t_" * 6 + f"\t{misc}")
    return "\n".join(lines) + "\n\n"


def texts(folder):
    """Those that need no library of their own."""
    sides = ("en", _SIGNED), ("cy", _WELSH)
    variants = "".join(f'<tuv xml:lang="{lang}"><seg>{text}</seg></tuv>' for lang, text in sides)
    contents = {
        "text.txt": f"{SAID}, y correo {MAIL}.",
        "treebank.conllu": conllu(),
        "table.tsv": f"source\ttarget\n{_SIGNED}\t{_WELSH}\n",
        "records.jsonl": json.dumps({"id": ID, "text": SAID, "by": {"author": NAME}}) + "\n",
        "memory.tmx": f'<tmx version="1.4"><header srclang="en" creationid="{ID}"/><body>'
        f'<!-- {NAME} --><tu tuid="{ID}"><note>{NAME}</note>{variants}</tu></body></tmx>',
        "job.xlf": f'<xliff version="1.2"><file original="{ID}.docx" source-language="en" '
        f'target-language="cy"><body><trans-unit id="1"><source>{_SIGNED}</source>'
        f"<target>{_WELSH}</target><note>{NAME}</note></trans-unit></body></file></xliff>",
    }
    return [write(folder / name, text) for name, text in contents.items()]


def pdf(path):
    with pikepdf.open(print_pdf(SAID, path), allow_overwriting_input=True) as file:
        file.docinfo["/Author"], file.docinfo["/CreationDate"] = NAME, NUMBER
        with file.open_outline() as outline:
            outline.root.append(pikepdf.OutlineItem(NAME, 0))
        note = pikepdf.Dictionary(Subtype=pikepdf.Name.Text, Rect=[9, 9, 40, 40], Contents=NAME)
        file.pages[0].Annots = [file.make_indirect(note)]
        file.attachments[f"{ID}.txt"] = pikepdf.AttachedFileSpec(file, SAID.encode())
        file.save(deterministic_id=True, compress_streams=False)
    return path


def docx(path):
    about = xml("cp:coreProperties", f"<dc:creator>{NAME}</dc:creator>")
    return build(
        path,
        paragraph(SAID),
        Related("metadata/core-properties", "docProps/core.xml", about, owner=""),
        Related("hyperlink", f"mailto:{MAIL}"),
        Related("unknown", f"word/{ID}.xml", xml("x:Zabalburu", NAME)),
    )


def picture(path):
    (about := PngInfo()).add_text("Zabalburu", NAME)
    printed([SAID], size=(1100, 200)).convert("L").save(path, pnginfo=about, artist=NAME)
    return path
