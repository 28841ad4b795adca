"""What somebody gives as plain text. It is refused where its names could not be found."""

from pathlib import Path

from toolkit import limits
from toolkit.errors import LineError, ToolkitError
from toolkit.readers.text import bytes_of, decoded
from toolkit.text.regex import regex

_OPENING = 1 << 12
_ENDLESS = regex(
    rf"(?<!\S)\S{{{limits.RUN_CHARACTERS + 1}}}|(?<!\s)\s{{{limits.RUN_CHARACTERS + 1}}}"
)
_TOO_LONG = f"a word or a gap of over {limits.RUN_CHARACTERS:,} characters; take it out"
_OTHER_FORMAT = regex(
    r"(?P<binary>%PDF-|PK\x03\x04|\xd0\xcf\x11\xe0|\x89PNG|\xff\xd8\xff|II\*\0|MM\0\*)"
    r"|(?:\xef\xbb\xbf)?\s*+(?:(?P<rtf>\{\\rtf)"
    r"|(?P<conllu>(?:#.*+\n)*?# ?(?:sent[_ ]id|text) ?=.*+\n(?:#.*+\n)*+1(?:-\d+)?\t))"
)
_ADVICE = {
    "binary": "give it the extension of its format, or save it as text",
    "rtf": "it is RTF, so save it as text or as .docx",
    "conllu": "it is CoNLL-U, so give it the extension .conllu",
}
# An e-mail's source, in which Muñoz is Mu=C3=B1oz and an attachment cannot be read at all.
_PACKED = regex(
    r"(?i)\nContent-Transfer-Encoding: *(?:quoted-printable(?s:.{0,20000}?)=(?:[C-F][\dA-F]|\r?\n)"
    r"|base64(?s:.{0,2000}?)\n[a-z\d+/]{20})"
)
_E_MAIL = "it is an e-mail's source; open it in a mail program, and save it as text or as PDF"
# In a name, or a whole word of Cyrillic.
_LOST_LETTER = regex("[A-Z][a-z]{0,20}\ufffd(?!s\\b)[A-Za-z]|[a-z]i\ufffd\\s|\ufffd{4}")
_ACCENTED = regex("[À-ÖØ-öø-ӿ]")
_LOST = "its accented letters were lost when it was saved; export it again as UTF-8"


def read_plain(path: Path, encoding: str | None, most: int = limits.TEXT_BYTES) -> str:
    data = bytes_of(path, most)
    if other := _OTHER_FORMAT.match(data[:_OPENING].decode("latin_1")):
        raise ToolkitError(f"it is not plain text; {_ADVICE[str(other.lastgroup)]}")
    text = decoded(data, encoding)
    if len(text) > limits.RUN_CHARACTERS and (run := _ENDLESS.search(text)):
        raise LineError(text.count("\n", 0, run.start()) + 1, _TOO_LONG)
    if "ncoding:" in text and _PACKED.search(text):
        raise ToolkitError(_E_MAIL)
    # An earlier program may have put one sign for every letter that it could not read.
    if "\ufffd" in text and not _ACCENTED.search(text) and (lost := _LOST_LETTER.search(text)):
        raise LineError(text.count("\n", 0, lost.start()) + 1, _LOST)
    return text
