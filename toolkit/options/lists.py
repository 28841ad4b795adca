"""Reads deny and allow lists: one string a line, with an optional tab and label."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from toolkit import labels, limits
from toolkit.errors import ToolkitError, UsageError
from toolkit.options.given import Paths, Terms, paths_of
from toolkit.options.list_files import lines_in
from toolkit.readers.plain import read_plain
from toolkit.summary import Message
from toolkit.text.regex import regex

_TELLING = regex(r"[^\W_]")
_ROUNDED = regex(r"(?i)\d[.,]\d+E\+\d+")
_WILDCARD = regex(r"[^*]*\w\*")
_SEPARATORS = " ,;"  # What a spreadsheet or an editor may put for a tab.


def read_list(
    option: str, files: Paths, terms: Terms, encoding: str | None = None
) -> tuple[str, list[Message]]:
    """All the entries as lines of string, tab and label, which cross between processes at once."""
    entries = _entries(option, lines_of(terms), f"{option}_terms: entry")
    notices: list[Message] = []
    for path in paths_of(files):
        try:
            text = read_plain(path, encoding, limits.LIST_BYTES)
            lines = list(lines_in(text, path.suffix.lower() == ".csv"))
        except (OSError, ToolkitError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise UsageError(f"cannot read the {option} list {path}: {cause}") from None
        own = _entries(option, lines, f"{path}: line")
        entries += own
        notices += [] if own else [Message(path, f"the {option} list is empty")]
    return "\n".join(entries), notices


def lines_of(terms: Terms) -> list[str]:
    if isinstance(terms, Mapping):
        terms = [f"{text}\t{label}" for text, label in terms.items()]
    return [re.sub(r"[^\S\t]", " ", term) for term in ([terms] if type(terms) is str else terms)]


def _entries(option: str, lines: Iterable[str], where: str) -> list[str]:
    entries = []
    for number, line in enumerate(lines, 1):
        if line.strip().rstrip(_SEPARATORS):
            try:
                entries.append(_entry(line.rstrip().rstrip(_SEPARATORS), option))
            except ToolkitError as error:
                raise UsageError(f"{where} {number}: {error}") from None
    return entries


def _entry(line: str, option: str) -> str:
    is_indented = line.strip() not in labels.UNDERSTOOD  # Or else its string is missing.
    text, _, label = (line.lstrip() if is_indented else line).partition("\t")
    label = label.strip().strip('"').upper()
    if not label:
        text, label = _split_without_tab(text)
    elif label not in labels.UNDERSTOOD:
        known = " ".join(sorted(labels.ALL))
        raise ToolkitError(
            f"a second column can only be one label, which is among {known}; give each string a "
            "line of its own, in quotation marks if it has a comma or a semicolon"
        )
    if option == "deny" and label in labels.KEPT:
        raise ToolkitError(f"{label} is never replaced; give another label, or none")
    if not _TELLING.search(text):
        raise ToolkitError("it has no letter or digit; for other signs, write a pattern")
    if "+" in text and _ROUNDED.fullmatch(text):
        raise ToolkitError("a spreadsheet has rounded this number; format its column as text")
    if "*" in text and _WILDCARD.fullmatch(text):
        raise ToolkitError("a list has no wildcards; write the whole word, or a pattern")
    return f"{unicodedata.normalize('NFC', text.strip())}\t{label and labels.ours(label)}"


def _split_without_tab(line: str) -> tuple[str, str]:
    """A label that is taken for part of its string would let that string through."""
    at = max(map(line.rfind, _SEPARATORS)) + 1
    label = line[at:].strip('"')
    if not at or label not in labels.UNDERSTOOD:
        return line, ""
    text = line[:at].rstrip(_SEPARATORS)
    if line[len(text) : at] == " ":
        raise ToolkitError(
            f"is {label} a label? Put a tab before it if so, and write it in lower case if not"
        )
    return text, label
