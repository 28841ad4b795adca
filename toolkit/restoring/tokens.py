"""Puts originals back into a document's sentences."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

from toolkit import labels
from toolkit.document import Mention, Part, Replacement, sentence_prefix
from toolkit.errors import ToolkitError
from toolkit.restoring.accounts import Account
from toolkit.restoring.edits import Edit, edited
from toolkit.sentence import Sentence
from toolkit.stages import trees
from toolkit.stages.iob import read_tag
from toolkit.stages.placing import place
from toolkit.stages.rewrite import FILLER, rewrite
from toolkit.text.regex import regex
from toolkit.text.spacing import joined, visible
from toolkit.text.squeezed import Squeezed

# Ever finer: only quotation marks and the like apart, the parts of a date too, every mark.
_TOKENS = [
    regex(r"""(?:[^\s;:,"„“”«»()]|[,:](?=\w))+|\S"""),
    regex(r"""\d+\.(?=\d)|(?:[^\s;:,"„“”«»()]|[,:](?=\w))+|\S"""),
    regex(r"\w+(?:[.,]\d+)*\.?|\S"),
    regex(r"\w+(?:[.,]\d+)*|\S"),
]
_BREAK = regex(r"\s*[\t\n\v\f\r\x85\u2028\u2029]\s*")


def rename(part: Part, account: Account) -> None:
    if account.released_id == account.id:
        return
    old, new = sentence_prefix(account.released_id), sentence_prefix(account.id)
    if part.sentences[0].comment("newdoc id"):
        part.sentences[0].set_comment("newdoc id", account.id)
    for sentence in part.sentences:
        for key in ("sent_id", "newpar id"):
            if (value := sentence.comment(key)).startswith(old):
                sentence.set_comment(key, new + value.removeprefix(old))


def put_back(part: Part, text: Squeezed, edits: list[Edit]) -> list[Sentence]:
    """`text` is that of the part, which is used up."""
    parted = list(map(_parted, edits))
    whole = edited(text, edits) if parted != edits or any(edit.spaces for edit in edits) else ""
    edits = parted
    if any(edit.start == edit.end for edit in edits):
        part, edits = _reopened(part, edits)
        text = Squeezed(part.text)
    has_lines = part.document.layout.misc is not None
    replacements = [
        Replacement(
            Mention(text.raw_start(edit.start), text.raw_end(edit.end), edit.label),
            edit.text if has_lines else _BREAK.sub(" ", edit.text),
            "",
            edit.lemma,
        )
        for edit in edits
    ]
    sentences = rewrite(part, place(part, replacements, False), False, set()).sentences
    if whole:
        _space_like(sentences, Squeezed(whole), has_lines)
    return sentences


def _parted(edit: Edit) -> Edit:
    """With spaces between its tokens, where only their number tells how the original was cut."""
    if edit.tokens > len(edit.text.split()):
        for pattern in _TOKENS:
            if len(tokens := pattern.findall(edit.text)) == edit.tokens:
                lemma = " ".join(pattern.findall(edit.lemma))
                return edit._replace(text=" ".join(tokens), lemma=lemma)
    return edit


def _reopened(part: Part, edits: Sequence[Edit]) -> tuple[Part, list[Edit]]:
    """With a filler wherever an original was removed, so that every edit has a token."""
    sentences = list(part.sentences)
    ids = [part.sentence_id(index) for index in range(len(sentences))]
    starts = [0, *accumulate(len(visible(sentence.text)) for sentence in sentences)]
    for edit in reversed([edit for edit in edits if edit.start == edit.end]):
        first = max(bisect_left(starts, edit.start) - 1, 0)
        end = min(bisect_right(starts, edit.start), len(sentences))
        index = next((at for at in range(first, end) if ids[at] == edit.sentence_id), None)
        if (
            index is None
            and part.document.layout.misc is not None
            and edit.start in starts[first : end + 1]
        ):
            index = bisect_left(starts, edit.start)
            sentences.insert(index, _revived(sentences, index, edit))
            ids.insert(index, edit.sentence_id)
            starts.insert(index, edit.start)
        else:
            index = end - 1 if index is None else index
            _insert(sentences[index], edit.start - starts[index], edit.label)
    moved, added = [], 0
    for edit in edits:
        start, added = edit.start + added, added + (edit.start == edit.end)
        moved.append(edit._replace(start=start, end=edit.end + added))
    return Part(part.document, sentences), moved


def _blank(sentence: Sentence) -> list[str]:
    row = ["_"] * (sentence.layout.stride - 1) + ["\n"]
    for at in (
        sentence.layout.form,
        *(at for at in sentence.layout.lemmas if sentence.cell(0, at)),
    ):
        row[at] = FILLER
    return row


def _revived(sentences: Sequence[Sentence], index: int, edit: Edit) -> Sentence:
    """A sentence that held only what was removed. The first one has the document's comments."""
    first = sentences[0]
    own = ("sent_id", "text")
    comments = {key: line for key, line in first.comments.items() if key not in own and not index}
    first.comments = {key: line for key, line in first.comments.items() if key not in comments}
    comments["sent_id"] = f"# sent_id = {edit.sentence_id}"
    sentence = Sentence(first.layout, comments, _blank(first))
    sentence.set_tags(0, [f"B-{edit.label}"])
    sentence.set_text(sentence.text)
    return sentence


def _insert(sentence: Sentence, offset: int, label: str) -> None:
    layout, forms, gaps = sentence.layout, sentence.forms, sentence.gaps()
    ends = [0, *accumulate(len(visible(form)) for form in forms)]
    word = bisect_right(ends, offset) - 1
    if inside := offset - ends[word]:
        at = Squeezed(forms[word]).raw_end(inside)
        forms[word] = forms[word][:at] + FILLER + forms[word][at:]
        sentence.cells[word * layout.stride + layout.form] = forms[word]
    elif sentence.has_tree:  # In ours, a filler holds the place.
        raise ToolkitError("it has got a tree since words were removed; restore it to a .txt file")
    else:
        cells, at, blank = sentence.cells.copy(), word * layout.stride, _blank(sentence)
        trees.regroup(sentence, word, word, [FILLER])  # Moves multiword tokens and empty nodes.
        sentence.cells[:] = cells[:at] + blank + cells[at:]
        forms[word] = FILLER
        gaps.insert(word, " ")
        _tag(sentence, word, label)
    sentence.set_text(joined(forms, gaps))


def _tag(sentence: Sentence, word: int, label: str) -> None:
    """A number goes back into its reference, and a town or a date into the name before it."""
    before, after = (read_tag(t)[0] for t in ["O", *sentence.tags, "O"][word : word + 3 : 2])
    inside = before in labels.REPLACED_INSIDE and label in (before, "TOP", "DATE")
    label = before if inside else label
    goes_on = after == label and label in labels.REPLACED_INSIDE
    sentence.set_tags(word, [f"{'I' if inside else 'B'}-{label}", *[f"I-{label}"] * goes_on])


def _space_like(sentences: Sequence[Sentence], whole: Squeezed, has_lines: bool) -> None:
    at = start = 0
    for sentence in sentences:
        at += len(visible(sentence.text))
        text, start = whole.raw[start : whole.raw_start(at)], whole.raw_start(at)
        if text != sentence.text:
            sentence.set_text(text if has_lines else _BREAK.sub(" ", text))
