"""What the planning of replacements sees of a document."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from toolkit.document import Annotation, Mention
from toolkit.languages.rules import Language


class Tagged(NamedTuple):
    """A document, or a part of a long one."""

    text: str
    mentions: Sequence[Mention]  # In order.
    language: Language
    titles: Sequence[str] = ()  # Its id and its file's name, which are pseudonymised too.
    # That of the token at an offset. None where the input has no lemmas, tags or features.
    annotation: Callable[[int], Annotation] | None = None
