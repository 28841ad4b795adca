"""The labels, and what happens to each by default."""

NUMBERS = frozenset({"IDPER", "IDCOM", "IDTAX", "IDOTH", "NUMACC", "NUMDOC", "NUMCAR", "NUMPLOT"})
ORGANISATIONS = frozenset({"COM", "ORGOTH"})
NAMES = ORGANISATIONS | {"PER", "TOP", "PROPN"}
NAMES_AND_ADDRESSES = NAMES | {"ADR"}
REPLACED = NUMBERS | NAMES | {"ADR", "CONTACT", "DATE", "MONEY"}
REPLACED_INSIDE = frozenset({"REF", "COURT", "INST", "MISC"})
NAMED_THINGS = REPLACED_INSIDE - {"REF"}  # `--strict` replaces them whole.
KEPT = frozenset({"LAW"})
ALL = REPLACED | REPLACED_INSIDE | KEPT
# Only labelled text has these: an identifier of any kind, an organisation of any kind, and what
# its source marks but nobody need find.
COARSE = frozenset({"ID", "ORG", "OTHER"})

COUNTRY, INSTITUTION = "country", "institution"  # Kinds that only `--strict` replaces.

# Changes that are not mentions; they stand in the report's `entity_group`.
AGREEMENT = "AGREEMENT"
BLANKED = "BLANKED"  # Words under a box that a reviewer drew.
FILE_NAME = "FILENAME"

_OTHER_TOOLS = {"PERSON": "PER", "GPE": "TOP", "LOC": "TOP", "ORG": "COM"}
UNDERSTOOD = ALL | _OTHER_TOOLS.keys()
_GROUPS = dict.fromkeys(NUMBERS | {"REF"}, "ID") | {"ORGOTH": "COM", "ORG": "COM", "PROPN": "PER"}


def ours(label: str) -> str:
    """Read any tool's label as one of ours. An unknown one is replaced, never passed over."""
    label = label.upper()
    return label if label in ALL else _OTHER_TOOLS.get(label, "PROPN")


def ours_or_coarse(label: str) -> str:
    return label.upper() if label.upper() in COARSE else ours(label)


def group(label: str) -> str:
    """Labels of one group are easily taken for each other: any identifier, any private body."""
    return _GROUPS.get(label, label)
