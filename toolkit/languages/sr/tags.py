"""What a MULTEXT-East tag or UD features say of a word."""

from functools import lru_cache
from typing import NamedTuple

from toolkit.languages.sr.declension import ACC, DAT, GEN, INS, NOM, VOC

_CASES = {"n": NOM, "g": GEN, "d": DAT, "a": ACC, "v": VOC, "l": DAT, "i": INS}


class Tag(NamedTuple):
    case: str | None = None
    gender: str = ""  # m, f or n.
    plural: bool = False
    possessive: bool = False


@lru_cache(maxsize=1024)
def read_tag(xpos: str, features: str) -> Tag:
    if "Case=" in features:
        values = dict(pair.partition("=")[::2] for pair in features.split("|"))
        return Tag(
            _CASES.get(values.get("Case", "")[:1].lower()),
            values.get("Gender", "")[:1].lower(),
            values.get("Number") == "Plur",
            values.get("Poss") == "Yes",
        )
    # An adjective's tag has its degree before its gender, number and case.
    agreement = {"N": xpos[2:5], "A": xpos[3:6]}.get(xpos[:1], "")
    if len(agreement) < 3 or agreement[2] not in _CASES:
        return Tag()
    gender, number, case = tuple(agreement)
    return Tag(_CASES[case], gender, number == "p", xpos.startswith("As"))
