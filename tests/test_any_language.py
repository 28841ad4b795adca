"""Numbers and addresses that are found whichever language a document is in."""

import re

import pytest

from toolkit import Options, languages, pseudonymize_text
from toolkit.detect import propose
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.labels import NUMBERS
from toolkit.text.cleaned import Cleaned

LEAD_IN = {
    "es": "Consta en el escrito {} según se indica.",
    "sr": "U spisu stoji {} kako je navedeno.",
    "en": "The letter gives {} as stated.",
    "cy": "Mae'r llythyr yn rhoi {} fel y nodwyd.",
}
FOUND = [
    "[NO93 8601 1117 947]",
    "[NL91 ABNA 0417 1643 00] BIC",
    "[DE00 3704 0044 0532 0130 00]",
    "[de89370400440532013000]",
    "[DE 89 37040044 0532013000]",
    "[FR14-2004-1010-0505-0001-3M02-606]",
    "[FR76 30006 00001 12345678901 89]",
    "[IT60 X 05428 11101 000000123456]",
    "[PT50.0002.0123.1234.5678.9015.4]",
    "[MT84 MALT 0110 0001 2345 MTLC AST0 01S]",
    "[QA58  DOHB  0000  1234  5678  90AB  CDEF  G]",
    "[KZ86 125K ZT50 0410 0100]",
    "[BE68 5390 0754 70]",
    "[ZW21 4410 7783 0921 5567]",
    "[GB29 NWBK 6016 1331 9268 19]",
    "[RS35 2600 0560 1001 6113 79]",
    "[ES91 2100 0418 4502 0005 1332]",
    "[4539 1488 0343 6460]",
    "[5500-0055-5555-5559]",
    "[3782 822463 10005]",
    "[3056 930902 5904]",
    "[5412 75** **** 3308]",
    "[XXXX-XXXX-XXXX-8106]",
    "[+49 30/7746 1208]",
    "[+33 (0)6 71 42 90 18]",
    "[(+351) 912 664 071]",
    "[+1 (416) 774-0162]",
    "[+381 64 7712 908]",
    "[+44 7712 390184]",
    "[0039 347 660 1284]",
    "[0033671429018]",
    "[j.o'neill+rent@posta.co.me]",
    "[https://forum.sample.de/u/kt88?tab=2]",
    "[dekarstwo-wrona.pl]",
    "ref. [QX-7741/b]",
    "Ref: [K7D2M9 1244X0325]",
    "ref. [JW/HB/KLM]",
    "cyf. [TH/0931/GW]",
    "broj [77-ZK-4410]",
    "број [77-ЗК-4410]",
    "br. [9A77C1]",
    "n.º [B7/0041-X]",
    "Nº[448120]",
    "rhif [GW 55102]",
    "Rhif: [zk4-88-p]",
    "No. [60218]",
]
LEFT = [
    "Ley n.º 4172",
    "Law no. 3713",
    "Regulation (EC) No 1907/2006",
    "S.I. 2019 No. 1458",
    "O.S. 2020 Rhif 1609",
    "artículo n.º 1124",
    "član br. 1065",
    "Službeni glasnik RS, br. 113/2017",
    "BOE núm. 2551",
    "eitem rhif 4",
    "item no. 12",
    "punto n.º 3",
    "tačka broj 2",
    "1.2.3.4",
    "2018/19",
    "sa 12 34 radnika koji su tada",
]
_HIDING = NUMBERS | {"REF", "CONTACT"}


def _codes(text, lang):
    cleaned = Cleaned(text)
    passage = Passage(cleaned.text, languages.load(lang))
    finds = settle(passage, propose(passage))
    return [cleaned.raw_span(it.start, it.end) for it in finds if it.label in _HIDING]


@pytest.mark.parametrize("lang", languages.SUPPORTED)
@pytest.mark.parametrize("marked", FOUND)
def test_found_whole_and_replaced(marked, lang):
    before, code, after = re.split(r"[\[\]]", LEAD_IN[lang].format(marked))
    text = before + code + after
    assert _codes(text, lang) == [(len(before), len(before + code))]
    released = pseudonymize_text(text, Options(lang=lang, seed="test")).text
    assert code not in released


@pytest.mark.parametrize("lang", languages.SUPPORTED)
@pytest.mark.parametrize("public", LEFT)
def test_the_numbers_of_laws_and_items_are_no_codes(public, lang):
    assert _codes(LEAD_IN[lang].format(public), lang) == []
