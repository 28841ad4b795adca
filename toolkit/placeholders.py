"""What stands in a release where nothing realistic does: a label, a mask, or nothing."""

from toolkit import labels
from toolkit.text.regex import regex

MASK = "*****"  # Of one length, because the length of a name is a clue to it.
LABEL = r"\[[A-Z]+-\d+\]"  # A pattern: [PER-1].

# Bare and without numbers, as Techiaith's anonymiser writes them. The names between Xs are its own.
ONTONOTES = {
    "PER": "PERSON",
    "TOP": "GPE",
    "ADR": "LOC",
    **dict.fromkeys(["COM", "ORGOTH", "INST", "COURT"], "ORG"),
    "DATE": "DATE",
    "MONEY": "MONEY",
    **dict.fromkeys([*sorted(labels.NUMBERS), "REF", "CONTACT"], "CARDINAL"),
    **dict.fromkeys(["PROPN", "MISC"], "XPROPNX"),
}
EMAIL, URL = "XEMAILX", "XURLX"
BARE_LABEL = "|".join(sorted({*ONTONOTES.values(), EMAIL, URL}))
_PLACEHOLDER = regex(rf"(?:{LABEL}|{BARE_LABEL}|\*{{5}})?[ …]*")


def is_placeholder(text: str) -> bool:
    """It is the same in every script and spacing. Fillers may follow it."""
    return bool(_PLACEHOLDER.fullmatch(text))
