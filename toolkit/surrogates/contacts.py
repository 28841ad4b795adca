"""Surrogate e-mail and web addresses, under domains that are reserved for examples."""

import re

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.languages.identifier import scrambled
from toolkit.regex import regex
from toolkit.spelling import cased_like, fold, key, punctuated_like
from toolkit.surrogates.context import Context, Surrogate
from toolkit.surrogates.keys import Distinct
from toolkit.surrogates.organisations import Organisations
from toolkit.surrogates.people import People

_DOMAINS = ("example.com", "example.org", "example.net")
_URL = regex(r"(?P<start>(?:\w+:/+)?(?:www\.)?)(?P<host>[^/?#]*)(?P<path>.*)", re.IGNORECASE)
# Where OCR lost the @, what it put there.
_AT = regex(r"@|\(|\[|arroba|[©®€&£¢]|(?<=[a-z\d])[A-Z](?=[a-z])|.?(?=gmail|hotmail|yahoo)")


class Contacts:
    def __init__(self, context: Context, people: People, organisations: Organisations) -> None:
        self._context, self._people, self._organisations = context, people, organisations
        originals = (fold(context.text_of(m)) for m in context.labelled({"CONTACT"}))
        self._distinct = Distinct(context.keys, "contact", originals)

    def replace(self, mention: Mention) -> Surrogate:
        text = self._context.text_of(mention).replace(" ", "")
        url = re.match(r"\w+:/|www\.", text, re.IGNORECASE) or ("/" in text and "@" not in text)
        at = None if url else re.search("@", text) or _AT.search(text)
        if at or (mention.kind == "email" and not url):
            user, host = (text[: at.start()], text[at.end() :]) if at else (text.split(".")[0], "")
            identity: object = (key(user), key(host).replace(" ", "")[-8:])
            new = self._distinct.draw(
                identity, lambda dice, attempt: self._email(user, host, dice, attempt), fold
            )
        else:
            identity = key(re.sub(r"^\w+:/+|www\.", "", text))
            new = self._distinct.draw(identity, lambda dice, _: self._url(text, dice), fold)
        return Surrogate(cased_like(text, new) if text.isupper() else new, identity)

    def _email(self, user: str, host: str, dice: Dice, attempt: int) -> str:
        if not user:  # A handle.
            return "@" + self._words(host, dice)
        suffix = str(dice.randrange(100 * attempt)) if attempt > 2 else ""
        domain = _DOMAINS[(self._context.keys.digest("domain", key(host))[0] + attempt) % 3]
        return f"{self._words(user, dice)}{suffix}@{domain}"

    def _words(self, user: str, dice: Dice) -> str:
        """The owner's name follows their surrogate; an office's "info" or "registro" stays."""

        def replace(match: re.Match[str]) -> str:
            word, known = match[0], self._people.by_word
            everyday = word == "info" or self._context.lexicon.words.get(word) == 100
            if everyday and word == fold(user) and word not in known:
                return word
            if len(word) == 1 and (initial := self._initial(word, fold(user))):
                return initial
            if word.isdigit() or len(word) < 3:
                return scrambled(word, dice).lower()
            for size in range(len(word), 3 if word not in known else 0, -1):
                for start in range(len(word) - size + 1):
                    if name := known.get(word[start : start + size]):
                        rest = [word[:start], word[start + size :]]
                        return fold(name).join(pattern.sub(replace, part) for part in rest)
            return fold(self._people.surname_for(word))

        pattern = re.compile(r"\d+|[^\W\d_]{1,30}")
        return pattern.sub(replace, fold(user))

    def _initial(self, letter: str, user: str) -> str | None:
        rest = re.sub(r"\W|_", "", user)[1:] if user.startswith(letter) else ""
        initials = (
            self._people.initial_before(rest[:at], letter) for at in range(3, len(rest) + 1)
        )
        return next(filter(None, initials), None)

    def _url(self, text: str, dice: Dice) -> str:
        parts = _URL.fullmatch(text)
        assert parts  # Every group may be empty.
        site = key(parts["host"]).split()[-2:][:1]
        brand = fold(self._organisations.brand_for(tuple(site))).replace(" ", "")

        def replace(match: re.Match[str]) -> str:
            word = fold(match[0])
            if self._context.lexicon.words.get(word) == 100 and word not in self._people.by_word:
                return match[0]
            return punctuated_like(match[0], scrambled(word, dice))

        path = re.sub(r"[^\W_ºª]+", replace, parts["path"])
        return f"{parts['start']}{brand}.{_DOMAINS[0]}{path}"
