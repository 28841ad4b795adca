"""What `train` does round the training itself. All that can be wrong is told before it starts."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from toolkit import languages
from toolkit.errors import ToolkitError, UsageError, explain
from toolkit.inputs import gather
from toolkit.labelled import Labelled, read_labelled, with_languages
from toolkit.options import TAGGER_SUFFIX, Options
from toolkit.outputs import check_file
from toolkit.stages.finding import check_model
from toolkit.summary import Message, Summary

_NEEDED = ("torch", "onnx")


def train(paths: Sequence[Path], out: Path, options: Options, epochs: int) -> Summary:
    if out.suffix.lower() != TAGGER_SUFFIX:
        raise UsageError(f"the output's name must end in {TAGGER_SUFFIX}, which --model goes by")
    if options.pipeline:
        raise UsageError(f"only a {TAGGER_SUFFIX} file can be trained on; spaCy trains its own")
    if epochs < 1:
        raise UsageError("--epochs must be above zero")
    gather([*paths, *filter(None, [options.tagger])], [check_file(out)])
    check_model(options)
    documents = _documents(paths, options)
    if not all(map(find_spec, _NEEDED)):
        raise ToolkitError("training needs torch; install it with: pip install 'pseudokit[train]'")
    from toolkit.training.adapt import adapt

    try:
        adapt(documents, out, options.tagger, epochs)
    except OSError as error:
        return Summary(failures=[Message(out, f"cannot be written: {explain(error)}")])
    return Summary(documents=len(documents), written=[out])


def _documents(paths: Sequence[Path], options: Options) -> list[Labelled]:
    documents = []
    for path in paths:
        own = [it for it in read_labelled(path, options.encoding) if it.text.strip()]
        for number, document in enumerate(with_languages(own, options.one_lang), 1):
            try:
                languages.load(document.lang)
            except ToolkitError as error:
                raise ToolkitError(f"{path}: document {number}: {error}") from None
            documents.append(document)
    if not any(document.mentions for document in documents):
        raise ToolkitError("the text marks no mention, so there is nothing to learn from")
    return documents
