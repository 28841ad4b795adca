"""Tells which document of the reports a text is the release of."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from toolkit.document import Part
from toolkit.errors import ToolkitError
from toolkit.restoring import locating
from toolkit.restoring.accounts import Account
from toolkit.restoring.edits import Edit
from toolkit.text.squeezed import Squeezed


class Given(NamedTuple):
    """A document of the file to restore."""

    name: str
    text: Squeezed
    part: Part | None  # All its sentences, where it is CoNLL-U.
    number: int = 1  # In its file.

    @property
    def has_id(self) -> bool:
        return bool(self.part and self.part.sentences[0].comment("newdoc id"))


class Fit(NamedTuple):
    account: Account
    edits: list[Edit]


class Releases:
    def __init__(self, accounts: Sequence[Account]) -> None:
        self.accounts = accounts
        self._by_id: dict[str, list[Account]] = {}
        for account in accounts:
            self._by_id.setdefault(account.released_id, []).append(account)
        self._used: set[Account] = set()

    def named(self, name: str) -> list[Account]:
        return self._by_id.get(name, [])

    def exact(self, document: Given) -> Fit | None:
        """A file may have been renamed, but not a document that carries its own id."""
        if fits := _fits(self.named(document.name), document):
            # Documents that share an id come in the order of their rows.
            return self._use(next((f for f in fits if f.account not in self._used), fits[0]))
        if document.has_id:
            return None
        others = (
            account for account in self.accounts if account.rows and account not in self._used
        )
        fits = _fits(others, document)
        most = max((len(fit.edits) for fit in fits), default=0)
        fits = [fit for fit in fits if len(fit.edits) == most]
        if len({tuple(edit.text for edit in fit.edits) for fit in fits}) > 1:
            raise ToolkitError("several documents of the reports fit it; give --document ID")
        return self._use(fits[0]) if fits else None

    def _use(self, fit: Fit) -> Fit:
        self._used.add(fit.account)
        return fit


def _fits(accounts: Iterable[Account], document: Given) -> list[Fit]:
    _, text, part, _ = document
    spaced = not part or part.document.layout.misc is not None
    fits = []
    for account in accounts:
        edits = locating.by_position(account.rows, text, spaced)
        if edits is None and part and account.rows[0].start < 0:
            edits = locating.by_token(account, part, text)
        if edits is not None:
            fits.append(Fit(account, edits))
    return fits
