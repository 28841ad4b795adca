"""What COMtext.SR's pseudonymizer writes: three columns, under three comments."""

from toolkit.columns import numbers
from toolkit.document import Part
from toolkit.sentence import Sentence
from toolkit.writers.conllu import among, lines


def to_comtext(part: Part) -> str:
    pieces = [] if part.before else [f"# newdoc id = {part.document.id}\n"]
    for index, sentence in enumerate(part.sentences):
        sentence_id, text = part.sentence_id(index), sentence.comment("text")
        pieces.append(f"# sent_id = {sentence_id}\n# text = {text}\n{_rows(sentence)}\n")
    return "".join(pieces)


def _rows(sentence: Sentence) -> str:
    form, tags = sentence.layout.form, sentence.tags()
    cells = ["\n"] * (4 * len(tags))
    cells[::4], cells[1::4] = numbers(len(tags)), sentence.column(form)
    cells[2::4] = tags if all(tags) else [tag or "O" for tag in tags]
    if sentence.multiwords:
        others = [
            (token.first, [f"{token.first + 1}-{token.end}", token.row[form], "_", "\n"])
            for token in sentence.multiwords
        ]
        cells = among(cells, others)
    return lines(cells)
