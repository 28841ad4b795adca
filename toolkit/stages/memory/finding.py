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
from toolkit.languages.identify import owners_of
from toolkit.lexicon import lexicon
from toolkit.options import Options
from toolkit.overlaps import overlapping
from toolkit.segment import FIELD, KEY, LINK, NOTE, SIDE, USER, VALUE
from toolkit.stages.accounts import FOLDERS, account_in
from toolkit.stages.finding import find_mentions
from toolkit.stages.memory.pieces import PER_FILE, Piece, laid_in, without_placeholders
from toolkit.text.regex import regex
from toolkit.text.spelling import NAME_WORD, fold

_REMEMBERED = 200_000  # Texts. By their hashes, they take about 40 MB.
_SURE = 0.8
_LONGEST_PATH = 4096
_FORM_VALUE = 120  # Characters.
_found: OrderedDict[bytes, Sequence[Mention]] = OrderedDict()
_DIRECT = labels.NUMBERS | {"PER", "ADR", "CONTACT"}
_MAY_TELL = regex(r"[^\W\d]{2}|\A\D*+\d(?>.*?\d{3}){2}")
_JARGON = regex(r"\W?(?:[a-z]+[A-Za-z]*\d[a-z]*|[A-Z][a-z]{3,}[A-Z]{2,})")
_FILE = regex(
    r"(?i)\S*\.(?P<extension>ext|html?|xml|txt|md|pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|idml|png|gif"
    r"|jpe?g|svg|css|js|json|pot?|properties|resx|strings|ya?ml|[ct]sv|tmx|xlf|(?:sdl)?xliff|sdltm)"
)
_URL = regex(r"(?i)\A\s*(?:(?:mailto|tel):|(?=(?:https?|ftp)://|www\.))(\S+)")
# Above a file that is given by its whole path, any folder may be named after somebody.
_FOLDERS = regex(r"(?i)\A\s*(?:file:)?(?:[\\/]*[a-z]:|~)?[\\/]+(\S.*)[\\/][^\\/]*\Z")


def mentions_in(part: Part, options: Options) -> list[Mention]:
    """In order."""
    pieces: list[Piece] = []
    mentions: list[Mention] = []
    for segment in laid_in(part):
        if values := [piece for piece in segment.pieces if piece.role == VALUE]:
            mentions += _in_document(values, part.text, options)
        pieces += (piece for piece in segment.pieces if piece.role != VALUE)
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
    if role == KEY:
        return [find for find in finds if _is_in_key(find, text[find.start : find.end])]
    language = languages.load(lang)
    passage = Passage(text, language)
    if len(text) <= _LONGEST_PATH and (role == LINK or " " not in text.strip()):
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
    file = _FILE.fullmatch(text) if find.found_by == BY_TAGGER else None
    if file and (find.label == "CONTACT" or find.start >= file.start("extension")):
        return True
    return find.found_by.endswith(BY_TAGGER) and bool(_JARGON.fullmatch(words))


def _is_personal(find: Mention) -> bool:
    """A column of dates, scores or ids stays as it is."""
    is_code = find.label in labels.NUMBERS and find.confidence < 0.95
    is_company = find.label == "COM" and find.found_by != BY_TAGGER and find.confidence >= _SURE
    return _is_users(find) or is_company or (find.label in _DIRECT and not is_code)


def _is_in_key(find: Mention, words: str) -> bool:
    """Programs rely on a key, and "Max Length" and "Main Street" are nobody's."""
    if _is_users(find):
        return True
    if find.label == "PER":
        names = NAME_WORD.findall(fold(words))
        owners = {name: owners_of(name) for name in names if len(name) > 3}
        has_plain_word = any(
            codes and not any(lexicon(code).bearers(name) for code in codes)
            for name, codes in owners.items()
        )
        return len(names) > 1 and not all(owners.values()) and not has_plain_word
    return _is_personal(find) and any(map(words.__contains__, "@0123456789"))


def _is_users(find: Mention) -> bool:
    return find.found_by.startswith(("deny list", "user pattern"))
