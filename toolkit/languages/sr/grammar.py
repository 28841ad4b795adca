"""The Serbian grammar of names."""

from collections.abc import Collection, Sequence

from toolkit.document import Annotation
from toolkit.languages.grammar import ORGANISATION, STREET, Grammar, NameReading, Reading
from toolkit.languages.sr import agreement, endings, inflections
from toolkit.languages.sr.declension import ACC, GEN
from toolkit.languages.sr.name_reading import read_name
from toolkit.languages.sr.organisation_reading import read_organisation
from toolkit.languages.sr.place_reading import read_place
from toolkit.languages.sr.street_reading import read_street

_READERS = {STREET: read_street, ORGANISATION: read_organisation}


class SerbianGrammar(Grammar):
    inflects = True

    def read_name(
        self, words: tuple[Annotation, ...], before: str, after: str
    ) -> Sequence[NameReading]:
        return read_name(words, before, after)

    def read(self, kind: str, words: tuple[Annotation, ...], before: str, after: str) -> Reading:
        return _READERS.get(kind, read_place)(words, before, after) if words else Reading("")

    def inflect(self, kind: str, lemma: str, inflection: str, gender: str = "") -> str:
        return inflections.inflect(kind, lemma, inflection, gender)

    def lemma_of(self, kind: str, lemma: str, inflection: str, gender: str = "") -> str:
        return inflections.lemma_of(kind, lemma, inflection, gender)

    def hides_case(self, name: str, inflection: str) -> bool:
        return inflection in (GEN, ACC) and not name.endswith("a")

    def family_name(self, surname: str) -> str:
        return surname[:-1] + "i" if surname.endswith(("ska", "cka")) else surname

    def bases(self, word: str) -> Collection[str]:
        return endings.bases(word)

    def agree_before(
        self, label: str, before: str, original: str, surrogate: str
    ) -> tuple[str, str] | None:
        return agreement.agree_before(label, before, original, surrogate)


GRAMMAR = SerbianGrammar()
