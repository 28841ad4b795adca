"""Between the cleaned text that surrogates are drawn for and the text as it is written."""

from collections.abc import Callable

from toolkit.document import Annotation, Replacement
from toolkit.placeholders import MASK, is_placeholder
from toolkit.stages.tagged import Tagged
from toolkit.text.cleaned import Cleaned
from toolkit.text.regex import regex
from toolkit.text.script import in_latin, in_script_of, without_accents

_TELLS_KEYBOARD = 400  # So many characters with no accent were typed without any.
_LETTER = r"(?:[LN][Jj]|D[Žž]|[^\W\d_])"
_LETTER_SPACED, _LETTERS = regex(rf"(?:{_LETTER} {{1,2}}){{3,}}{_LETTER}"), regex(rf"{_LETTER}|\S")


def as_written(raw: str, cleaned: Cleaned, planned: list[Replacement]) -> list[Replacement]:
    """At the offsets, and in the script and spacing, of the text before it was cleaned."""
    return planned if cleaned.text == raw else [_one(raw, cleaned, r) for r in planned]


def as_typed(raw: str, planned: list[Replacement]) -> list[Replacement]:
    """Accents would mark the surrogates out in a text that has none."""
    if len(raw) > _TELLS_KEYBOARD and raw.isascii():
        return [r._replace(text=without_accents(r.text)) for r in planned]
    return planned


def annotation_of(tagged: Tagged, cleaned: Cleaned) -> Callable[[int, str], Annotation] | None:
    """For a word of the cleaned text. Its token's lemma is its own only if it fills the token."""
    of_token = tagged.annotation
    if not of_token:
        return None

    def of_word(at: int, word: str) -> Annotation:
        if at >= len(cleaned.text):
            return Annotation(word)
        token = of_token(at if cleaned.in_step else cleaned.raw_span(at, at + 1)[0])
        if token.form == word:
            return token
        fills = in_latin(token.form).lower() == word.lower()
        return Annotation(word, in_latin(token.lemma) * fills, token.xpos, token.features)

    return of_word


def _one(raw: str, cleaned: Cleaned, replacement: Replacement) -> Replacement:
    mention, text, entity, lemma, original_lemma = replacement
    if not cleaned.in_step:
        mention = mention.at(*cleaned.raw_span(mention.start, mention.end))
    original = raw[mention.start : mention.end]
    if cleaned.in_step and cleaned.text.startswith(original, mention.start):
        return replacement
    if text not in ("", MASK) and is_placeholder(text):
        return Replacement(mention, text, entity, lemma, original_lemma)
    if _LETTER_SPACED.fullmatch(original):
        text = "  ".join(" ".join(_LETTERS.findall(word)) for word in text.split())
    if "–" in original and "-" not in original:
        text = text.replace(" - ", " – ")
    if original == in_latin(original):
        return Replacement(mention, text, entity, lemma, original_lemma)
    text, lemma, original_lemma = (
        in_script_of(original, it) for it in (text, lemma, original_lemma)
    )
    return Replacement(mention, text, entity, lemma, original_lemma)
