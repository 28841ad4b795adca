"""Surrogate e-mail and web addresses, under domains that are reserved for examples."""

import re
from heapq import merge
from operator import attrgetter

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.languages.identifier import scrambled
from toolkit.languages.international import SPELT_AT, SPELT_DOT
from toolkit.surrogates.cast import ANY_LETTER, in_all
from toolkit.surrogates.context import Context
from toolkit.surrogates.drawn import Surrogate
from toolkit.surrogates.organisations import Organisations
from toolkit.surrogates.people import People
from toolkit.surrogates.places import Places
from toolkit.text.regex import regex
from toolkit.text.spelling import cased_like, fold, key, punctuated_like

_DOMAINS = ("example.com", "example.org", "example.net")
_URL = regex(r"(?P<start>(?:\w+:/+)?(?:www\.)?)(?P<host>[^/?#]*)(?P<path>.*)", re.IGNORECASE)
_REGISTRIES = {"co", "com", "org", "net", "gov", "gob", "ac", "edu", "in", "sch", "ltd", "me"}
_OFFICES = {"info", "office", "admin", "contact", "kontakt", "sales"}  # In any language.
_PLATFORMS = {"linkedin", "facebook", "instagram", "twitter", "x", "tiktok", "youtube", "github"}
_COUNCIL = regex(r"^(?:ay(?:un)?t(?:amient)?o(?:de)?|opstina|grad)|(?:city|town)?council$|[bcd]c$")
_SPELT_DOT, _SPELT_AT = regex(SPELT_DOT, re.IGNORECASE), regex(SPELT_AT, re.IGNORECASE)
_PIECE = regex(r"\d+|[^\W\d_]{1,30}")
# Where OCR lost the @, what it put there.
_AT = regex(r"@|\(|\[|arroba|[©®€&£¢]|(?<=[a-z\d])[A-Z](?=[a-z])|.?(?=gmail|hotmail|yahoo)")


class Contacts:
    def __init__(
        self, context: Context, people: People, places: Places, organisations: Organisations
    ) -> None:
        self._context, self._people, self._places = context, people, places
        self._organisations = organisations
        self._contacts = context.ledger.assignments("contact", fold)
        texts = [fold(context.text_of(mention)) for mention in context.labelled(("CONTACT",))]
        self._contacts.avoid(texts)
        urls = (_URL.fullmatch(text) for text in texts if "@" not in text)
        self._sites = {_site(url["host"]) for url in urls if url}

    def replace(self, mention: Mention) -> Surrogate:
        spaced = self._context.text_of(mention)
        text, dots = _SPELT_DOT.subn(".", spaced)
        text = (_SPELT_AT.sub("@", text) if dots else text).replace(" ", "")
        url = re.match(r"\w+:/|www\.", text, re.IGNORECASE) or ("/" in text and "@" not in text)
        at = None if url else re.search("@", text) or _AT.search(text)
        if at or (mention.kind == "email" and not url):
            user, host = (text[: at.start()], text[at.end() :]) if at else (text.split(".")[0], "")
            identity = f"{key(user)}@{key(host).replace(' ', '')[-12:]}"
            new = self._contacts.draw(
                identity, lambda dice, attempt: self._email(user, host, dice, attempt)
            )
        else:
            parts = _URL.fullmatch(text)
            assert parts  # Every group may be empty.
            identity = key(parts["host"] + parts["path"])
            new = parts["start"] + self._contacts.draw(
                identity, lambda dice, attempt: self._url(parts, dice, attempt)
            )
        if self._context.options.keep_tokens:
            new = _in_pieces(new, spaced.count(" ") + 1)
        return Surrogate(cased_like(text, new) if text.isupper() else new, identity)

    def _email(self, user: str, host: str, dice: Dice, attempt: int) -> str:
        if not user:  # A handle.
            return "@" + self._words(host, dice)
        suffix = str(dice.randrange(100 * attempt)) if attempt > 2 else ""
        domain = _DOMAINS[(self._context.keys.digest("domain", key(host))[0] + attempt) % 3]
        if owner := self._owner(_site(host), always=_site(host) in self._sites):
            domain = f"{owner}.{_DOMAINS[0]}"
        return f"{self._words(user, dice)}{suffix}@{domain}"

    def _owner(self, site: str, always: bool) -> str | None:
        """What stands for the company, the person or the town that a site is named after."""
        if always and site in _PLATFORMS:
            return site
        if company := self._organisations.site_for(site):
            return company
        for name in (site, _COUNCIL.sub("", site)):
            if town := self._places.town_for(name):
                return site.replace(name, _in_ascii(town))
        return self._organisations.new_site(site) if always else None

    def _words(self, user: str, dice: Dice, part: str | None = None) -> str:
        """Of a mailbox, or of a part of it."""
        user = fold(user)
        return _PIECE.sub(lambda m: self._word(m[0], user, dice), user if part is None else part)

    def _word(self, word: str, user: str, dice: Dice) -> str:
        """The owner's name follows their surrogate; an office's "info" or "registro" stays."""
        known = self._name_for
        everyday = word in _OFFICES or self._context.lexicon.words.get(word) == 100
        if everyday and word == user and not known(word):
            return word
        if len(word) == 1 and (initial := self._initial(word, user)):
            return initial
        if 1 < len(word) < 5 and not known(word) and (initials := self._initials(word, dice)):
            return initials
        if word.isdigit() or len(word) < 3:
            return scrambled(word, dice).lower()
        for size in range(len(word), 0 if known(word) else 3, -1):
            for start in range(len(word) - size + 1):
                if name := known(word[start : start + size]):
                    rest = [word[:start], word[start + size :]]
                    return _in_ascii(name).join(self._words(user, dice, part) for part in rest)
        company = self._organisations.site_for(word)
        return company or _in_ascii(self._people.surname_for(word))

    def _name_for(self, word: str) -> str | None:
        """Addresses spell đ as dj."""
        return self._people.known_word(word) or self._people.known_word(word.replace("dj", "d"))

    def _has_name(self, word: str) -> bool:
        """Whether somebody's name is, opens or ends it."""
        sizes = range(4, min(len(word), 30))
        ends = [word, *(word[:size] for size in sizes), *(word[-size:] for size in sizes)]
        return any(map(self._name_for, ends))

    def _initial(self, letter: str, user: str) -> str | None:
        """The new initial in a mailbox such as "aperez" or "perez.a"."""
        rest = re.sub(r"\W|_", "", user).removeprefix(letter)
        by_word = self._people.cast.by_word
        for at in range(3, min(len(rest), 30) + 1):
            for person in in_all(by_word[rest[:at]], by_word[letter]):
                for word in person.given[:1] + person.surnames:
                    if word[0] == letter and word != rest[:at] and (new := self._name_for(word)):
                        return fold(new[0])
        return None

    def _initials(self, letters: str, dice: Dice) -> str | None:
        """The new ones in a mailbox such as "jrh". The text may leave out a name in the middle."""
        ways = [letters, ANY_LETTER.join(letters[::2])] if len(letters) == 3 else [letters]
        bearers = [self._people.cast.by_initials[way] for way in ways]
        for person in merge(*bearers, key=attrgetter("number")):
            names = person.given + person.surnames
            old = "".join(name[0] for name in names)
            new = "".join(fold(self._name_for(name) or "")[:1] for name in names)
            if len(new) < len(old):
                continue
            if old.startswith(letters):
                return new[: len(letters)]
            middle = scrambled(letters[1], dice).lower() if len(letters) == 3 else ""
            return new[0] + middle + new[-1]
        return None

    def _url(self, parts: re.Match[str], dice: Dice, attempt: int) -> str:
        site = self._owner(_site(parts["host"]), always=True)

        def replace(match: re.Match[str]) -> str:
            word = fold(match[0])
            if self._context.lexicon.words.get(word) == 100 and not self._name_for(word):
                return match[0]
            if word.isalpha() and self._has_name(word):
                new = self._words(word, dice)
                return new.title() if match[0].istitle() else new
            return punctuated_like(match[0], scrambled(word, dice))

        path = re.sub(r"[^\W_ºª]+", replace, parts["path"])
        return f"{site}{attempt or ''}.{_DOMAINS[0]}{path}"


def _site(host: str) -> str:
    """The part of a host that its owner chose: "soto" of mail.soto.co.uk."""
    names = [key(name).replace(" ", "") for name in host.split(".")]
    return next((name for name in reversed(names[:-1]) if name not in _REGISTRIES), names[0])


def _in_pieces(address: str, count: int) -> str:
    """An address that the input has as several tokens is cut at its marks, from the end."""
    pieces = re.findall(r"\w+|\W", address)
    whole = max(len(pieces) - count, 0) + 1
    return " ".join(["".join(pieces[:whole]), *pieces[whole:]])


def _in_ascii(name: str) -> str:
    return key(name.replace("đ", "dj").replace("Đ", "Dj")).replace(" ", "")
