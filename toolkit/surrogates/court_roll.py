"""What a decision or a case says of each name, and which names may be the same person's.

Names are compared by their words, and not as `Who` groups them: that takes the likeliest bearer
of a short form, and here every possible bearer counts.
"""

from collections import defaultdict

from toolkit.surrogates.ledger import Ledger

SEEN, IN_OFFICE, PRIVATE = "", "office", "private"  # Each overrules those before it.

Words = tuple[str, ...]  # In dictionary form and sorted. An initial is a word of one letter.


def _is_short_for(short: Words, full: Words) -> bool:
    """Or equal to it. Beside two words in full, an initial may be a middle name's."""
    free = list(full)
    spelt = sum(len(word) > 1 for word in short)
    for word in sorted(short, key=len, reverse=True):
        fitting = [other for other in free if word in (other, other[0])]
        if fitting:
            free.remove(fitting[0])
        elif len(word) > 1 or spelt < 2:
            return False
    return True


def _needed(short: Words) -> Words:
    """Those of its words that a fuller form has, or has a word for."""
    spelt = tuple(word for word in short if len(word) > 1)
    return spelt if len(spelt) > 1 else short


def _with_letters(name: Words) -> set[str]:
    return {*name, *(word[0] for word in name)}


class Roll:
    """The names of a document or a case, each with the gravest thing that was said of it."""

    def __init__(self, ledger: Ledger) -> None:
        self._stored = ledger.table("standing")
        self.said: dict[Words, str] = {}
        self._by_word: dict[str, set[Words]] = defaultdict(set)  # And by its first letter.
        # Each name once, under a word that every fuller form of it has.
        self._by_one_word: dict[str, list[Words]] = defaultdict(list)
        self._kept: dict[Words, bool] = {}
        for name, said in list(self._stored.items()):
            self.note(tuple(name.split("|")), said)

    def note(self, name: Words, said: str) -> None:
        if name not in self.said:
            for word in _with_letters(name):
                self._by_word[word].add(name)
            min((self._by_one_word[word] for word in _needed(name)), key=len, default=[]).append(
                name
            )
        elif said <= self.said[name]:
            return
        self.said[name] = self._stored["|".join(name)] = said
        self._kept.clear()

    def fuller(self, name: Words) -> set[Words]:
        """The name itself among them."""
        fewest, *others = sorted((self._by_word[word] for word in _needed(name)), key=len)
        return {other for other in fewest.intersection(*others) if _is_short_for(name, other)}

    def _shorter(self, name: Words) -> set[Words]:
        filed = (it for word in _with_letters(name) for it in self._by_one_word.get(word, ()))
        return {it for it in filed if _is_short_for(it, name)}

    def is_official(self, name: Words) -> bool:
        """Said to act in office, and nowhere spoken of as private in a form that may be theirs."""
        if name not in self._kept:
            self._kept[name] = self.said[name] == IN_OFFICE and not self.may_be_private(name)
        return self._kept[name]

    def may_be_private(self, name: Words) -> bool:
        fuller = self.fuller(name)
        if any(self.said[other] == PRIVATE for other in fuller):
            return True
        # "The defendant Gil" is not Judge Ana Gil if there is a Luis Gil.
        shorter = self._shorter(name)
        return any(
            all(other in fuller or other in shorter for other in self.fuller(short))
            for short in shorter
            if self.said[short] == PRIVATE
        )

    def officials_called(self, name: Words) -> list[Words]:
        return list(filter(self.is_official, self.fuller(name)))

    def means_only_officials(self, name: Words) -> bool:
        officials = self.officials_called(name)
        return bool(officials) and all(
            self.said[other] != PRIVATE and any(_is_short_for(other, it) for it in officials)
            for other in self.fuller(name)
        )
