"""Text with its mentions marked inline, as ⟦LABEL|text⟧."""

import re

_MARK = re.compile(r"⟦(\w+)\|(.*?)⟧", re.DOTALL)


def unmark(marked):
    """Return the plain text and its (start, end, label) spans."""
    spans, removed = [], 0
    for mark in _MARK.finditer(marked):
        start = mark.start() - removed
        spans.append((start, start + len(mark[2]), mark[1]))
        removed += len(mark[0]) - len(mark[2])
    return _MARK.sub(r"\2", marked), spans
