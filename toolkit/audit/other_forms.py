"""Takes inflected, mutated and misread words for the names that they are forms of."""

from collections.abc import Sequence
from itertools import filterfalse
from operator import eq

from toolkit.audit.originals import EVERYDAY
from toolkit.audit.words import Words, words_of
from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.text.spelling import nearest

_SHORTEST_MISREAD = 5
_REMEMBERED = 100_000  # Words.


class OtherForms:
    """Of one language's names, which are all added before a text is read."""

    def __init__(self, language: Language) -> None:
        self._forms, self._inflects = forms_of(language), language.grammar.inflects
        self._names: set[str] = set()
        self._by_base: dict[str, list[str]] = {}
        self._ends: set[str] = set()  # A form keeps one end of its name or the other.
        # The name of each word as written, if it has one: in print, and by OCR.
        self._known: tuple[dict[str, str], dict[str, str]] = ({}, {})

    def add(self, text: str) -> None:
        for name in words_of(text).keys:
            if len(name) > 2 and name.isalpha() and name not in self._names:
                self._names.add(name)
                self._ends |= {name[:2], name[-3:]}
                for base in self._forms.own_bases(name):
                    self._by_base.setdefault(base, []).append(name)

    def restored(self, words: Words, by_ocr: bool) -> Sequence[str] | None:
        """The text's keys, with names for their other forms; None if it has no such form."""
        ends, known = self._ends, self._known[by_ocr]
        if len(known) > _REMEMBERED:
            known.clear()
        distinct = dict(zip(words.written, words.keys, strict=True))
        for written in list(filterfalse(known.__contains__, distinct)):
            key = distinct[written]
            is_near = (key[:2] in ends or key[-3:] in ends) and key not in self._names
            known[written] = self._name_of(key, written, by_ocr) if is_near else ""
        names = {written: known[written] for written in filter(known.__getitem__, distinct)}
        return list(map(names.get, words.written, words.keys)) if names else None

    def _name_of(self, key: str, written: str, by_ocr: bool) -> str:
        forms = self._forms
        if len(key) < 3 or (written.islower() and (not self._inflects or forms.share(key))):
            return ""
        names = [name for base in forms.own_bases(key) for name in self._by_base.get(base, ())]
        if by_ocr and len(key) >= _SHORTEST_MISREAD and not (names or forms.is_known(key)):
            names = nearest(key, sorted(self._names))
        if not names or forms.share(key) >= EVERYDAY > max(map(forms.share, names)):
            return ""
        return max(sorted(names), key=lambda name: sum(map(eq, name, key)))
