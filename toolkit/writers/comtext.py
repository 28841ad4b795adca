"""What COMtext.SR's pseudonymizer writes: three columns, under three comments."""

from functools import lru_cache

from toolkit.columns import numbers
from toolkit.document import Part
from toolkit.sentence import Sentence


def to_comtext(part: Part) -> str:
    pieces = [] if part.before else [f"# newdoc id = {part.document.id}\n"]
    for index, sentence in enumerate(part.sentences):
        sentence_id, text = part.sentence_id(index), sentence.comment("text")
        pieces.append(f"# sent_id = {sentence_id}\n# text = {text}{_rows(sentence)}\n\n")
    return "".join(pieces)


def _rows(sentence: Sentence) -> str:
    form, tags = sentence.layout.form, sentence.tags
    pieces = _frame(len(tags)).copy()
    pieces[1::4] = sentence.column(form) if sentence.multiwords else sentence.forms
    pieces[3::4] = tags if all(tags) else [tag or "O" for tag in tags]
    for token in sentence.multiwords:
        row = f"\n{token.first + 1}-{token.end}\t{token.row[form]}\t_"
        pieces[4 * token.first] = row + pieces[4 * token.first]
    return "".join(pieces)


@lru_cache(maxsize=200)
def _frame(count: int) -> list[str]:
    """So many rows, each after a line break, with places for its token and its tag."""
    return [piece for number in numbers(count) for piece in (f"\n{number}\t", "", "\t", "")]
