"""Which words of an organisation's name set it apart, and which only say what it is or where."""

import re
from functools import lru_cache

from toolkit.gazetteer import FOREIGN, LOCALITY, TOWN
from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.text.regex import regex
from toolkit.text.spelling import fold, key

OWN, SEAT, COUNTRY = "own", "TOP", "country"
PLAIN, SMALL = "plain", "small"  # What the body is or does; links and articles.
GOODS = "goods"  # Plain by its ending alone: "Cubiertas", but also "Estrellas".
COMMON = 1000  # Bearers of a surname after which a business is taken to be named.

# With an ending (RNIDS-a, Smith's), and A.B.C. and H&F as one.
_WORD = regex(r"(?:[^\W\d_]\.){2,}|\b[A-Z]{1,2}&[A-Z]\b|[^\W_]+(?:['’][^\W_]+|-[a-z]{1,3}\b)?")
_QUOTED = regex(r"""(\(\s?(?:\w+\s)?)?[„“"«»]\s?([^„“”"«»]{2,80}?)\s?[“”"«»]""")
_ORDINAL = regex(r"\d\d?[a-zºª]{0,2}")
_LONGEST_PLACE = 4
_NO_NAME = 90  # The share of a word's uses.
_WELL_KNOWN = 20_000  # Inhabitants.


class OrganisationWords:
    """The words of a name before `end`, without its legal form, and a label for each."""

    def __init__(self, language: Language, text: str, end: int) -> None:
        self._language, self._text = language, text
        self._rules, self._forms = language.organisations, forms_of(language)
        legal = [form.span() for form in self._rules.legal_form.finditer(text)]
        every = list(_WORD.finditer(text, 0, end))
        self.words = [w for w in every if not any(a <= w.start() < b for a, b in legal)] or every
        self.folded = [fold(word[0]) for word in self.words]
        self.has_form = bool(legal)
        self.trade_last = self._rules.ends_in_trade(self.folded)
        self.is_public = not legal and self._has_public_head()
        self.has_head = self.is_public or any(
            word in self._rules.bodies or word in self._rules.associations for word in self.folded
        )
        # What stands in brackets is what the text will call it, and not its name.
        quotes = [match.span(2) for match in _QUOTED.finditer(text) if not match[1]]
        self.quoted = [
            at for at, w in enumerate(self.words) if any(a <= w.start() < b for a, b in quotes)
        ]
        self.labels: list[str] = []
        for at in range(len(self.words)):
            self.labels.append(self._label(at))
        self._mark_places()

    def gap(self, at: int) -> str:
        return self._text[self.words[at - 1].end() : self.words[at].start()]

    def _has_public_head(self) -> bool:
        """As in "Court of Appeal" and "Labour Court", but not in "Court Motors"."""
        rules, folded = self._rules, self.folded
        for at, word in enumerate(folded):
            if word.removesuffix("'s") in rules.public:
                if not self.trade_last:
                    return True
                if (
                    at + 1 == len(folded)
                    or folded[at + 1] in rules.links
                    or self.gap(at + 1) != " "
                ):
                    return True
            elif not self.trade_last and word not in rules.official and word not in rules.links:
                break
        return False

    def _label(self, at: int) -> str:
        rules, word, folded = self._rules, self.words[at][0], self.folded[at]
        if len(word) == 1 and word.isupper() and self._text.startswith(".", self.words[at].end()):
            return OWN
        is_small = folded in self._language.function_words and (at or folded in rules.generic)
        if folded in rules.links or folded in rules.articles or (is_small and len(folded) < 4):
            return SMALL
        article = self.words[at - 1][0] if at and self.folded[at - 1] in rules.articles else ""
        if article[:1].isupper() and word[0].isupper() and not self.is_public:
            return OWN
        if _is_listed(self._language, folded) or self._describes(at):
            return PLAIN
        return GOODS if not article and self._language.is_trade_word(folded) else OWN

    def _describes(self, at: int) -> bool:
        """Whether the place of a word that no list has shows it to be no name."""
        rules, word, folded = self._rules, self.words[at][0], self.folded[at]
        if self.is_public and (
            folded in rules.official or folded.removesuffix("'s") in rules.public
        ):
            return True
        if self.is_public and _ORDINAL.fullmatch(word):
            return True
        if at in self.quoted or (word.isupper() and not self._text.isupper() and not self.quoted):
            return False
        is_ordinary, since_name = self._forms.is_ordinary(folded), self._since_name(at)
        if word[0].islower() and not self._text.islower():
            return bool(since_name) or (is_ordinary and not self._ends_phrase(at))
        if self._language.lexicon.bearers(folded) > (COMMON if is_ordinary else 0):
            return False
        if self.quoted and word.isupper():
            return is_ordinary or not rules.purposes.isdisjoint(since_name)
        opens = not at and self._language.places.one_capital
        is_abstract = folded.endswith(rules.abstract_endings)
        if self.is_public:
            fits = opens or is_abstract or not rules.links.isdisjoint(since_name)
            return fits and self._forms.share(folded) >= _NO_NAME
        if not is_ordinary or not at:
            return is_ordinary and opens and bool(self.quoted)
        # In "ZA NEKRETNINE SUNCE", the purpose has ended before the last word.
        is_purpose = not rules.purposes.isdisjoint(since_name)
        return self.labels[at - 1] == SMALL and (is_purpose or (self.has_head and is_abstract))

    def _ends_phrase(self, at: int) -> bool:
        """Where a name has one capital, it may go on in small letters: "Crvena zvezda"."""
        places, before = self._language.places, self.folded[at - 1]
        follows = at and places.one_capital and self.gap(at) == " " and not self.quoted
        return bool(follows) and self._forms.is_word(before) and not places.adjective.search(before)

    def _since_name(self, at: int) -> list[str]:
        """The words just before this one that describe the body."""
        start = at
        while start and self.labels[start - 1] != OWN and "(" not in self.gap(start):
            start -= 1
            if self.folded[start] in self._rules.purposes:
                break
        return self.folded[start:at]

    def _mark_places(self) -> None:
        """From the end, since a town that opens a name is a seat only where nothing else is own."""
        openings = list(filter(self._may_open_place, range(len(self.words))))
        end = len(self.words)
        while openings and end > openings[0]:
            for at in openings:
                if 0 < end - at <= _LONGEST_PLACE and (label := self._place(at, end)):
                    self.labels[at:end] = [label] * (end - at)
                    end = at + 1
                    break
            end -= 1

    def _may_open_place(self, at: int) -> bool:
        word, forms = self.folded[at], self._forms
        may_be_name = self.words[at][0][0].isupper() or (
            self._language.places.adjective.search(word) and not forms.is_word(word)
        )
        return bool(may_be_name) and (forms.places.opens(word) or forms.countries.opens(word))

    def _place(self, at: int, end: int) -> str:
        """SEAT or COUNTRY, if that is what some words are here."""
        labels, name = self.labels, self._text[self.words[at].start() : self.words[end - 1].end()]
        after = end + (labels[end : end + 1] == [SMALL])
        runs_on = labels[after : after + 1] == [OWN] and self.gap(end) == self.gap(after) == " "
        if runs_on or re.search("[,()]", name) or (end - at == 1 and self._is_word_here(at)):
            return ""
        is_surname = self._language.lexicon.bearers(key(name)) > COMMON
        if self._forms.is_country(name):
            stays = at or self.is_public or (end == len(labels) and not self.has_form)
            return COUNTRY if stays and not (is_surname and self._is_name_slot(at)) else ""
        by_name = self._language.gazetteer.by_name
        places = [
            p for known in self._forms.places.whole(key(name).split()) for p in by_name[known]
        ]
        towns = [place for place in places if place.kind != LOCALITY]  # Any word is some hamlet.
        if not towns:
            return SEAT if places and at and OWN in labels[:at] and self._is_apart(at) else ""
        is_abroad = all(place.kind == FOREIGN for place in towns)  # "Hotel Pariz"
        if (is_surname or (is_abroad and OWN not in labels[:at])) and self._is_name_slot(at):
            return ""
        is_large = any(p.kind != TOWN or not 0 < p.population < _WELL_KNOWN for p in towns)
        is_everyday = all(map(self._forms.is_ordinary, self.folded[at:end]))
        if not at:
            is_all = end == len(labels) or OWN in labels[end:] or bool(self.quoted[:1] == [0])
            is_vague = is_everyday or not any(place.kind in (TOWN, FOREIGN) for place in towns)
            return "" if is_all or (is_vague and not self.has_head) else SEAT
        if self._is_apart(at) or (self._is_linked(at) and (self.is_public or not is_everyday)):
            return SEAT
        in_name = self.folded[at - 1] in self._rules.articles or labels[at] == SMALL
        is_clear = is_large or (not is_everyday and self._language.places.one_capital)
        return SEAT if is_clear and (self._is_linked(at) or not in_name) else ""

    def _is_word_here(self, at: int) -> bool:
        """Rugby and Vecinos are towns too."""
        is_official = self.is_public and self.folded[at] in self._rules.official
        return (
            is_official or self.labels[at] == SMALL or _is_listed(self._language, self.folded[at])
        )

    def _is_apart(self, at: int) -> bool:
        return self.gap(at).strip(" \n-&") != ""

    def _is_linked(self, at: int) -> bool:
        after_small = at > 0 and self.labels[at - 1] == SMALL
        return after_small and self.folded[at - 1] not in self._rules.articles

    def _is_name_slot(self, at: int) -> bool:
        """While "Talleres Soria" is named after somebody, "Talleres Gil, Soria" is in Soria."""
        if self.is_public or (at and self._is_apart(at)):
            return False
        if self._is_linked(at):
            return self.folded[at - 1] in self._language.names.conjunctions
        return bool(at) or not self.has_head


@lru_cache(maxsize=4096)
def _is_listed(language: Language, word: str) -> bool:
    rules = language.organisations
    lists = language.lexicon.trades, rules.generic, rules.roles, rules.bodies, rules.associations
    return word in rules.heads_first or any(word in words for words in lists)


def is_state_or_its_organ(language: Language, text: str) -> bool:
    """One that has neither a name of its own nor a seat tells nothing about anybody."""
    public, words = language.organisations.public, key(text).split()
    if public.isdisjoint(words) and not forms_of(language).is_country(text):
        return False
    name = OrganisationWords(language, text, len(text))
    if name.is_public:
        return OWN not in name.labels and SEAT not in name.labels
    return {*name.labels} <= {COUNTRY, SMALL}
