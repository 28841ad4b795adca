"""What COMtext.SR's pseudonymizer writes: three columns, under three comments."""

from functools import lru_cache

from toolkit.columns import numbers
from toolkit.document import Part


def to_comtext(part: Part) -> str:
    openings: list[str] = []  # For each word, all that stands between it and the last one's tag.
    forms: list[str] = []
    tags: list[str] = []
    form = part.document.layout.form
    above = "" if part.before else f"# newdoc id = {part.document.id}\n"
    for index, sentence in enumerate(part.sentences):
        first = len(forms)
        forms += sentence.column(form) if sentence.multiwords else sentence.forms
        tags += sentence.tags
        openings += _numbered(len(forms) - first)
        for token in sentence.multiwords:
            row = f"\n{token.first + 1}-{token.end}\t{token.row[form]}\t_"
            openings[first + token.first] = row + openings[first + token.first]
        sentence_id, text = part.sentence_id(index), sentence.comment("text")
        openings[first] = f"{above}# sent_id = {sentence_id}\n# text = {text}{openings[first]}"
        above = "\n\n"
    pieces = ["\t"] * (4 * len(forms))
    pieces[::4], pieces[1::4] = openings, forms
    pieces[3::4] = tags if all(tags) else [tag or "O" for tag in tags]
    pieces.append("\n\n")
    return "".join(pieces)


@lru_cache(maxsize=200)
def _numbered(count: int) -> list[str]:
    return [f"\n{number}\t" for number in numbers(count)]
