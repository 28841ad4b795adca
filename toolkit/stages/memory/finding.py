"""The mentions of a memory's texts. A sentence that recurs is searched once."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import accumulate

from toolkit import labels, languages
from toolkit.detect.file_names import find_in_file_name
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known
from toolkit.document import BY_TAGGER, Mention, Part
from toolkit.options import Options
from toolkit.overlaps import overlapping
from toolkit.segment import FIELD, LINK, NOTE, SIDE, USER, VALUE
from toolkit.stages.accounts import FOLDERS, account_in
from toolkit.stages.finding import find_mentions
from toolkit.stages.memory.pieces import PER_FILE, Piece, laid_in, without_placeholders
from toolkit.text.regex import regex

_REMEMBERED = 200_000  # Texts. By their hashes, they take about 40 MB.
_FORM_VALUE = 120  # Characters.
_found: OrderedDict[bytes, Sequence[Mention]] = OrderedDict()
_DIRECT = labels.NUMBERS | {"PER", "ADR", "CONTACT"}
_MAY_TELL = regex(r"[^\W\d]{2}|\d.*\d{3}.*\d{3}")
_JARGON = regex(r"\W?(?:[a-z]+[A-Za-z]*\d[a-z]*|[A-Z][a-z]{3,}[A-Z]{2,})")
_FILE = regex(r"\S*\.(?:ext|html?|xml|txt|pdf|docx?|xlsx?|pptx?|png|gif|jpe?g|svg|css|js|json|po)")
_URL = regex(r"(?i)\A\s*(?:(?:mailto|tel):|(?=(?:https?|ftp)://|www\.))(\S+)")
# Above a file that is given by its whole path, any folder may be named after somebody.
_FOLDERS = regex(r"(?i)\A\s*(?:file:)?(?:[\\/]*[a-z]:|~)?[\\/]+(\S.*)[\\/][^\\/]*\Z")


def mentions_in(part: Part, options: Options) -> list[Mention]:
    """In order."""
    pieces: list[Piece] = []
    mentions: list[Mention] = []
    for segment in laid_in(part):
        if segment.pieces[0].role == VALUE:
            mentions += _in_document(segment.pieces, part.text, options)
        else:
            pieces += segment.pieces
    if part.document.scope == PER_FILE:
        for lang in {piece.lang for piece in pieces}:
            own = [piece for piece in pieces if (piece.role, piece.lang) == (SIDE, lang)]
            mentions += _in_document(own, part.text, options)
        pieces = [piece for piece in pieces if piece.role != SIDE]
    settings = blake2b(_settings(options).encode(errors="surrogatepass"), digest_size=16)
    for start, end, role, lang, _ in pieces:
        text, hashed = part.text[start:end], settings.copy()
        hashed.update(f"{role} {lang} {text}".encode(errors="surrogatepass"))
        if (found := _found.pop(digest := hashed.digest(), None)) is None:
            found = tuple(_mentions(without_placeholders(text), role, lang, options))
        _found[digest] = found
        if len(_found) > _REMEMBERED:
            _found.popitem(last=False)
        mentions += [it.at(start + it.start, start + it.end) for it in found]
    return sorted(mentions)


def _in_document(pieces: Sequence[Piece], text: str, options: Options) -> Iterator[Mention]:
    """A job's sentences of one language, or a record's values, are read together, each once."""
    lines = [_as_in_form(piece.label, text[piece.start : piece.end]) for piece in pieces]
    distinct = list(dict.fromkeys(lines))
    ends = dict(zip(distinct, accumulate(len(line) + 2 for line in distinct), strict=True))
    whole = without_placeholders("\n\n".join(distinct))
    found = find_mentions(whole, pieces[0].lang, options) if pieces else []
    for (start, end, *_), line in zip(pieces, lines, strict=True):
        moved = end - ends[line] + 2
        for mention in overlapping(found, start - moved, end - moved):
            yield mention.at(max(mention.start + moved, start), min(mention.end + moved, end))


def _as_in_form(label: str, value: str) -> str:
    """A short value's key says what it is."""
    return f"{label.capitalize()}: {value}" if label and len(value) < _FORM_VALUE else value


def _settings(options: Options) -> str:
    """The lists are not in its `repr`."""
    return f"{options!r} {options.denied} {options.allowed}"


def _mentions(text: str, role: str, lang: str, options: Options) -> Sequence[Mention]:
    if role == USER:
        return [account_in(text, 0, len(text))]
    if role == SIDE:
        return find_mentions(text, lang, options)
    if role == LINK and (url := _URL.match(text)):
        return [Mention(*url.span(1), "CONTACT", "", "format")]
    if role != NOTE and not (_MAY_TELL.search(text) or options.overrules):
        return ()
    finds = [it for it in find_mentions(text, lang, options) if not _is_jargon(it, text)]
    if role == NOTE:
        return finds
    language = languages.load(lang)
    passage = Passage(text, language)
    if role == LINK or " " not in text.strip():
        finds += find_in_file_name(text.replace("\\", "/"), language, Known(passage, ()))
    if role == FIELD:
        finds = [find for find in finds if _is_personal(find)]
    elif folders := _FOLDERS.match(text):
        finds = [find for find in finds if find.start > folders.end(1)]
        finds.append(Mention(*folders.span(1), "PER", FOLDERS, "format"))
    return settle(passage, finds)


def _is_jargon(find: Mention, text: str) -> bool:
    """Beside the sentences stand a tool's own words, such as "SomeTM" and "page1.htm"."""
    words = text[find.start : find.end]
    if find.found_by == BY_TAGGER and find.label == "CONTACT" and _FILE.fullmatch(text):
        return True
    return find.found_by.endswith(BY_TAGGER) and bool(_JARGON.fullmatch(words))


def _is_personal(find: Mention) -> bool:
    """A column of dates, scores or ids stays as it is."""
    is_code = find.label in labels.NUMBERS and find.confidence < 0.95
    is_users = find.found_by.startswith(("deny list", "user pattern"))
    return is_users or (find.label in _DIRECT and not is_code)
