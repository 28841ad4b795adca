"""Lists the personal data and the badly hidden text in anyone's file."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from toolkit import labels, languages
from toolkit.audit.pieces import (
    APART,
    AUTHOR,
    EARLIER,
    FILES,
    UNSEEN,
    WRITTEN,
    Depth,
    Flaw,
    Piece,
    Sort,
)
from toolkit.audit.programs import ocr_models
from toolkit.audit.unpacking import unpack
from toolkit.audit.words import Words
from toolkit.detect.targets import is_kept
from toolkit.document import BY_TAGGER, Mention
from toolkit.languages.identify import identify
from toolkit.options import Options
from toolkit.stages.finding import check_model, find_mentions
from toolkit.summary import Finding
from toolkit.text.regex import regex

_SAMPLE = 20_000  # The characters that tell a file's language.
_SHOWN = 120  # Characters of a hidden text.
_SURE = 0.8
_LINE = regex(f"[^\n{APART}]+")
_WORTH_READING = regex(r"[^\W\d_]{3}|\d{5}")
# Among attributes and ids, only an address, a spaced name or a number with letters tells.
_TELLING = regex(r"\w@\w+\.\w|://|[^\W\d]{2} [^\W\d]{2}|\d{7}-?[A-Z]\b|[A-Z]{2}\d\d ?\w{4} ?\d")
_UNPRINTABLE = regex(r"[\s\x00-\x1f\x7f-\x9f]+")
_FOREIGN = "its language is none of ours, so names may be missed; give --lang to accept that"


def list_findings(path: Path, deep: bool, options: Options) -> list[Finding]:
    check_model(options)
    depth = Depth(ocr_models(options.one_lang), options.ocr_timeout, deep, hidden_ink=True)
    rest = unpack(path, path.name, depth, options.encoding)
    opening, sample = list[Piece | Flaw](), ""
    while len(sample) < _SAMPLE and (found := next(rest, None)):
        opening.append(found)
        if isinstance(found, Piece) and found.sort in WRITTEN and not found.hidden:
            sample += f"{found.text}\n"
    lang = options.one_lang or identify(sample, "en")
    listing = _Listing(lang if lang in languages.SUPPORTED else "en", options)
    findings = [] if lang in languages.SUPPORTED else [Finding("", _FOREIGN)]
    name = Piece("the file's name", path.stem.replace("_", " "), Sort.DATA)
    for found in chain([name], opening, rest):
        findings += [Finding(*found)] if isinstance(found, Flaw) else listing.of(found)
    return list(dict.fromkeys(findings))


class _Listing:
    def __init__(self, lang: str, options: Options) -> None:
        self._lang, self._options = lang, options
        self._words: set[str] = set()  # Those of the texts so far.
        self._listed: set[str] = set()

    def of(self, piece: Piece) -> Iterator[Finding]:
        if piece.sort in (Sort.SCRAPS, Sort.NOISE):
            return
        if piece.sort is Sort.DATA:
            lines = (it if _TELLING.search(it) else "" for it in piece.text.split("\n"))
            piece = piece._replace(text="\n".join(lines))
        else:
            if piece.hidden in (UNSEEN, EARLIER):
                piece = piece._replace(text=self._new_in(piece.text))
            self._words.update(Words(piece.text).keys)
        if piece.hidden and piece.sort in WRITTEN:
            yield from _hidden(piece)
        if piece.hidden != AUTHOR and _WORTH_READING.search(piece.text):
            yield from self._personal(piece)

    def _new_in(self, text: str) -> str:
        """The lines with a word that no earlier reading had, however that one cut its words."""
        lines = {line: Words(line).keys for line in _LINE.findall(text)}
        doubtful = {line: keys for line, keys in lines.items() if not self._words.issuperset(keys)}
        letters = " ".join(self._words) if doubtful else ""
        return "\n".join(
            line for line, keys in doubtful.items() if not all(map(letters.__contains__, keys))
        )

    def _personal(self, piece: Piece) -> Iterator[Finding]:
        text = piece.text.replace(APART + "\n", ";\n").replace(APART, "\t").replace("\v", " ")
        wanted, language = self._options.selected & labels.REPLACED, languages.load(self._lang)
        line = counted = 0
        for mention in find_mentions(text, self._lang, self._options):
            start, end, label = mention[:3]
            line, counted = line + text.count("\n", counted, start), start
            words = text[start:end]
            if label not in {"REF", *wanted} or (
                label in labels.NAMES and is_kept(language, words, label)
            ):
                continue
            letters = "".join(Words(words).keys)
            is_new = letters not in self._listed
            if piece.sort is Sort.PROSE or (
                is_new and (piece.sort is Sort.OCR or _tells(mention, words))
            ):
                self._listed.add(letters)
                yield Finding(piece.place_of(line), "personal data", label, text=_quoted(words))


def _tells(mention: Mention, words: str) -> bool:
    is_shaped = mention.label in ("PER", "CONTACT") or "check digit" in mention.found_by
    is_sure = mention.confidence >= _SURE and mention.found_by != BY_TAGGER
    return is_shaped and is_sure and bool(_TELLING.search(words))


def _hidden(piece: Piece) -> Iterator[Finding]:
    if piece.hidden in FILES:
        yield Finding(piece.place, piece.hidden)
        return
    for line, text in enumerate(piece.text.split("\n") if piece.numbers else [piece.text]):
        if any(map(str.isalnum, text)):
            yield Finding(piece.place_of(line), piece.hidden, text=_quoted(text))


def _quoted(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    text = _UNPRINTABLE.sub(" ", text).strip()
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…"
