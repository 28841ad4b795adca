"""Whether a string that matches an original is that original, or is there by chance."""

from itertools import product

from toolkit import lexicon
from toolkit.audit.originals import EVERYDAY, Kind, is_given
from toolkit.audit.pieces import APART, WRITTEN, Sort
from toolkit.audit.strings import Match
from toolkit.audit.words import Words, words_of
from toolkit.detect.passage import Passage
from toolkit.detect.patterns import find_phrases
from toolkit.languages.forms import Forms, forms_of
from toolkit.text.regex import Pattern, regex
from toolkit.text.script import in_latin
from toolkit.text.spelling import fold

_SHORTEST = {Sort.PROSE: 1, Sort.OCR: 1, Sort.DATA: 4, Sort.SCRAPS: 7, Sort.NOISE: 7}
_LONG_NUMBER = 8  # A shorter one grouped otherwise is another: 12/2024 is not 122.024.
_SHORTEST_LISTED, _SHORTEST_UNLISTED = 4, 7  # Of a surname in lower case: "leuc" is none.
_LONG_NAME = 12
_IN_NUMBER, _JOINS_NUMBERS = regex(r"\s*[-‐–./_:,·()+]?\s*\(?"), regex(r"[-./,:]")
_IN_WORD = regex(r"\s*[-‐]?\s*")
_INSIDE_A_WORD = regex(r"[ \n]*")
_PIECES = 3  # Of a word, on either side of one.
_ENDS_SENTENCE = regex(r"[.!?;:]\s")
_CUE, _AROUND = 32, 200  # Characters.


def is_meant(words: Words, match: Match, sort: Sort) -> bool:
    first, last, sought, read = match
    forms, gaps = forms_of(sought.language), words.cuts(first, last)
    if len(read) < _SHORTEST[sort] or APART in "".join(gaps.values()):
        return False
    if read != sought.key and not _is_slip(read, sought.key, sort, forms):
        return False
    own = words_of(sought.text)
    cuts = own.cuts(0, len(own.keys) - 1)
    if sought.kind is Kind.NUMBER or read.isdecimal():
        return _is_number(words, match, sort, gaps, cuts)
    if sought.kind is Kind.ADDRESS:
        return " " not in gaps.values() or "@" in "".join(gaps.values())
    if not _is_cut_alike(words, match, own):
        return False
    written, keys = words.written[first : last + 1], words.keys[first : last + 1]
    is_everyday = all(forms.share(key) >= EVERYDAY or len(key) < 3 for key in own.keys)
    if sought.kind is Kind.SURNAME:
        return _is_surname(words, match, sort, is_everyday)
    if sort not in WRITTEN and len(keys) == 1 == len(own.keys):
        return not _is_keyword(read)
    if sought.kind is Kind.DENIED:
        return keys == own.keys or not is_everyday or not written[0].islower()
    if sought.kind is Kind.FULL_NAME:
        return not is_everyday or not (written[0].islower() or written[-1].islower())
    return not is_everyday or read[0].isdigit() or not "".join(written).islower()


def _is_slip(read: str, key: str, sort: Sort, forms: Forms) -> bool:
    """Ellas is not Elias, but El1as is."""
    slips = [char for char, meant in zip(read, key, strict=True) if char != meant]
    if not (read + key).isalpha():
        is_likely = sort is Sort.OCR or key.isalpha() or len(key) >= _LONG_NUMBER
        return sort in WRITTEN and is_likely and read.isascii() and 3 * len(slips) <= len(key)
    return sort is Sort.OCR and read.isascii() and not forms.is_known(read)


def _is_number(
    words: Words, match: Match, sort: Sort, gaps: dict[int, str], cuts: dict[int, str]
) -> bool:
    first, last, sought, read = match
    is_written = sort in WRITTEN
    beside = [
        words.gap(gap)
        for gap, word in ((first, first - 1), (last + 1, last + 1))
        if APART not in words.gap(gap) and words.keys[word].isdecimal()
    ]
    if len(read) >= _LONG_NUMBER:
        is_alike = gaps.keys() == cuts.keys()
        if not is_written and read.isdecimal() and gaps and (beside or not is_alike):
            return False  # A list of coordinates is no number in groups.
        return is_alike or all(map(_IN_NUMBER.fullmatch, gaps.values()))
    if not read.isdecimal():
        return all(map(_IN_NUMBER.fullmatch, (gaps[at] for at in gaps.keys() - cuts.keys())))
    goes_on = any(map(_JOINS_NUMBERS.fullmatch, beside))
    is_alike = {at: gap.strip() for at, gap in gaps.items()} == {
        at: gap.strip() for at, gap in cuts.items()
    }
    is_sure = is_written or bool(cuts)
    return is_alike and is_sure and (sought.kind is Kind.DENIED or not goes_on)


def _is_cut_alike(words: Words, match: Match, own: Words) -> bool:
    """The same letters may make other words: "a costa" is not Acosta, nor "ágil" A. Gil."""
    first, last, sought, read = match
    forms, keys = forms_of(sought.language), words.keys[first : last + 1]
    if len(keys) > 1 and list(map(len, keys)) == list(map(len, own.keys)):
        return not any(
            len(words.gap(first + at).strip()) > 3
            or (
                _ENDS_SENTENCE.search(words.gap(first + at))
                and not own.gap(at).strip()
                and len(keys[at - 1]) > 2
            )
            for at in range(1, len(keys))
        )
    if len(keys) == 1:
        return len(own.keys) == 1 or not forms.is_known(keys[0])
    cuts = own.cuts(0, len(own.keys) - 1)
    splits = [gap for at, gap in words.cuts(first, last).items() if at not in cuts]
    if not all(map(_IN_WORD.fullmatch, splits)):
        return False
    is_hyphenated = all("-" in gap and not gap.endswith("-") for gap in splits)
    if is_hyphenated or max(map(len, keys)) == 1:
        return True
    is_name = len(read) >= _LONG_NAME or words.written[first][0].isupper()
    return is_name and not all(len(it) == 1 or it.isdecimal() or forms.is_known(it) for it in keys)


def _is_keyword(key: str) -> bool:
    """The values of formats are English words."""
    return lexicon.lexicon("en").words.get(key, 0) >= EVERYDAY


def _is_surname(words: Words, match: Match, sort: Sort, is_everyday: bool) -> bool:
    first, last, sought, read = match
    forms, rules = forms_of(sought.language), sought.language.names
    written, key = "".join(words.written[first : last + 1]), "".join(words.keys[first : last + 1])
    if sort is Sort.SCRAPS or _is_broken(words, first, forms) or _is_broken(words, last + 1, forms):
        return False
    if _is_piece_of_a_word(words, match):
        return False
    if not words.gap(first) and len(words.keys[first - 1]) < 4 and words.keys[first - 1].isalpha():
        return False  # McDonald.
    if key != read and (is_given(key, forms) or forms.is_country(key)):
        return False  # William beside Williams, and Laos beside Lao.
    shortest = _SHORTEST_LISTED if forms.surname_count(key) else _SHORTEST_UNLISTED
    if written.islower() and (is_everyday or len(key) < shortest or forms.is_word(key)):
        return False
    if written.islower() and any(map(sought.language.lexicon.is_ordinary, forms.own_bases(key))):
        return False  # A form of an everyday word that the list lacks: gleda is not Gleđa.
    if is_everyday:
        return _follows(rules.title_cue, words, first)
    if sort not in WRITTEN:  # Programs have names too.
        return not _is_keyword(key) and bool(forms.surname_count(key) or _is_unheard_of(key))
    return not _follows(rules.saint_cue, words, first)


def _is_broken(words: Words, at: int, forms: Forms) -> bool:
    """Whether a word is only the rest of the one before it: Gil-berto."""
    gap = words.gap(at)
    if APART in gap or not _IN_WORD.fullmatch(gap) or not words.keys[at].isalpha():
        return False
    is_alike = words.written[at].islower() or (words.written[at - 1] + words.written[at]).isupper()
    is_word = forms.is_known(words.keys[at - 1] + words.keys[at])
    is_hyphen = "-" in gap and gap[-1].isspace()
    return is_alike and (
        (is_word or words.written[at].islower())
        if is_hyphen
        else is_word and not forms.is_known(words.keys[at])
    )


def _is_piece_of_a_word(words: Words, match: Match) -> bool:
    """Poppler parts a word wherever its letters stand wide: "Ecua to rial" names no Rial."""
    first, last, sought, _ = match
    forms, keys = forms_of(sought.language), words.keys
    starts = range(max(first - _PIECES, 0), first + 1)
    for start, end in product(starts, range(last + 1, min(last + 1 + _PIECES, len(keys)) + 1)):
        # Whole words may spell another by chance: "write to morrow", "Mr Brook lets".
        heads = {key for key in keys[start:first] if len(key) > 2} - sought.language.function_words
        tails = [key for key in keys[last + 1 : end] if len(key) > 1 and not forms.is_known(key)]
        whole = "".join(words.written[start:end])
        if (
            (heads or tails)
            and (whole[1:].islower() or whole.isupper())
            and all(_INSIDE_A_WORD.fullmatch(words.gap(at)) for at in range(start + 1, end))
            and forms.share("".join(keys[start:end])) >= EVERYDAY
        ):
            return True
    return False


def _is_unheard_of(key: str) -> bool:
    english = lexicon.lexicon("en")
    return not english.is_known(key) and key not in map(fold, english.brands)


def _follows(cue: Pattern, words: Words, at: int) -> bool:
    start = words.spans[at][0]
    return bool(cue.search(fold(in_latin(words.text[max(start - _CUE, 0) : start]))))


def is_in_law(words: Words, match: Match) -> bool:
    """A law's title stays, with its number and its date."""
    start, end = words.spans[match.first][0], words.spans[match.last][1]
    before = in_latin(words.text[max(start - _AROUND, 0) : start])
    inside = len(before) + len(in_latin(words.text[start:end]))
    text = before + in_latin(words.text[start : end + _AROUND])
    laws = find_phrases(Passage(text.replace("\v", "\n"), match.sought.language), {"LAW"})
    return any(law.start <= len(before) and inside <= law.end for law in laws)
