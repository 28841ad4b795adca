"""Whoever made or changed a file. An account is often no name, so it gets a tag."""

from collections.abc import Sequence

from toolkit.document import Mention, Replacement
from toolkit.segment import USER
from toolkit.surrogates.keys import Keys

FOLDERS = "folders"  # A mention's kind, like USER.


def account_in(text: str, start: int, end: int) -> Mention:
    own = text[start:end]
    return Mention(end - len(own.lstrip()), start + len(own.rstrip()), "PER", USER, "format")


def is_account(mention: Mention) -> bool:
    """Such a mention is not looked for elsewhere in the text."""
    return mention.kind in (USER, FOLDERS)


def _are_apart(one: Mention, other: Mention) -> bool:
    return one.end <= other.start or other.end <= one.start


def with_accounts(
    planned: Sequence[Replacement], mentions: Sequence[Mention], text: str, keys: Keys
) -> list[Replacement]:
    """In order."""
    for mention in filter(is_account, mentions):
        digest = keys.digest(mention.kind, text[mention.start : mention.end].lower())
        tag = f"{mention.kind}-{digest.hex()[:6]}"
        others = (it for it in planned if _are_apart(it.mention, mention))
        planned = [*others, Replacement(mention, tag, tag)]
    return sorted(planned)
