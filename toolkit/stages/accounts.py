"""Whoever made or changed a file. An account is often no name, so it gets a tag."""

from collections.abc import Sequence

from toolkit.document import Mention, Replacement
from toolkit.overlaps import overlapping
from toolkit.segment import USER
from toolkit.surrogates.keys import Keys

FOLDERS = "folders"  # A mention's kind, like USER.


def account_in(text: str, start: int, end: int) -> Mention:
    own = text[start:end]
    return Mention(end - len(own.lstrip()), start + len(own.rstrip()), "PER", USER, "format")


def is_account(mention: Mention) -> bool:
    """Such a mention is not looked for elsewhere in the text."""
    return mention.kind in (USER, FOLDERS)


def with_accounts(
    planned: Sequence[Replacement], mentions: Sequence[Mention], text: str, keys: Keys
) -> list[Replacement]:
    """In order."""
    accounts = list(filter(is_account, mentions))
    kept = [it for it in planned if not overlapping(accounts, *it.mention[:2])]
    for mention in accounts:
        digest = keys.digest(mention.kind, text[mention.start : mention.end].lower())
        tag = f"{mention.kind}-{digest.hex()[:6]}"
        kept.append(Replacement(mention, tag, tag))
    return sorted(kept)
