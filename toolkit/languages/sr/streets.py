"""Street types, house numbers, floors and flats."""

from toolkit.languages.rules import Phrase
from toolkit.languages.sr.cue_words import any_form, forms, spellings, spelt
from toolkit.text.regex import regex

_SURE_TYPES = "ulica bulevar"
_OTHER_TYPES = "trg put věnac sokak prolaz kej obala aleja naselje šor drum skver cesta"

TYPE = regex(
    rf"(?<![\w/])(?:(?P<sure>{any_form(_SURE_TYPES)}|(?:ul|bul|blv)\b\.?)|{any_form(_OTHER_TYPES)})"
)
# "Savska ulica 25", "Zrenjaninski put 16".
SUFFIX = regex(
    rf"\b(?:{any_form('ulica')}(?!:| i (?:kucni )?broj)"
    rf"|{any_form(f'bulevar {_OTHER_TYPES}')}(?=,? (?:\d|b[rb])))"
)

_HARD = ("prv", "drug", "četvrt", "pet", "šest", "sedm", "osm", "devet", "deset")
FLOOR_WORDS = [
    *(
        [*(stem + hard for stem in _HARD), "treć" + soft]
        for hard, soft in [
            ("i", "i"), ("om", "em"), ("og", "eg"), ("im", "im"),
            ("a", "a"), ("e", "e"), ("oj", "oj"), ("u", "u"),
        ]
    ),
    ["II", "III", "IV", "VI", "VII", "VIII", "IX"],
]  # fmt: skip
_PARTS = "stan sprat ulaz lamela lokal objekat/objekt kancelarija apartman soba blok kat etaža"
_STOREYS = "prizemlje potkrovlje suteren podrum mansarda međusprat"
TAIL_WORDS = forms(
    f"""{_PARTS} {_STOREYS} {_SURE_TYPES} broj zgrada kuća naselje opština općina selo grad město
    zaselak/zaseok okrug pošta fah adresa površina garaža prostor dvorište ugao/ugl kvadrat
    zajednica kućn- stamben- poslovn- porodičn- gradsk- měsn- poštansk- katastarsk- lěv- desn-
    visok- stanov- brojev-"""
) | spellings(
    " ".join(word.lower() for words in FLOOR_WORDS for word in words)
    + """ ul bul br bb b k kbr st spr lok lam opš ko go mz pak pf fah m m2 kvm u na i to iz sa s kod
    od do pod pored preko odnosno bez ili te"""
)

_SEPARATOR = r"(?: ?,[ \n]{0,2}|[ \n]{1,2})"
_SIGN = r"(?:(?:k\. ?|kucni )?(?:br\b\.?|broj(?:a|u|em)?\b):? ?)"
_COUNT = (
    r"\d{1,4}(?!\d|[.,:]\d|\. ?(?:\d{1,2}\.|god|g\.)|/\d{4}| ?%|\s(?:din|rsd|evr|eur|dana|god))"
    r"(?:-?[a-z]\b(?!\.\w)| [abvgd](?=[,.;)/]|$))?"
)
_ROMAN = r"[ivx]{1,4}\b"
_HOUSE = (
    rf"{_SIGN}?(?:{_COUNT}(?:(?: ?/ ?|-)(?:\d{{1,3}}[a-z]?\b|{_ROMAN}|[a-z]\b)){{0,3}}|b\.? ?b\b)"
)
_NTH = spelt(rf"(?:(?:{'|'.join(_HARD)}|treć)(?:i|[oe][mg])\b|\d{{1,2}}\.?|{_ROMAN})")
_WITHIN = "|".join(
    [
        rf"(?:(?:na|u) )?{_NTH} (?:sprat|ulaz|kat)[ua]?\b",
        rf"(?:u )?{any_form(_PARTS)}[ :-]{{1,2}}{_SIGN}?(?:{_COUNT}|{_NTH}|[a-h]\b)",
        rf"(?:u )?{any_form(_STOREYS)}",
        rf"(?:st|lok)\. ?{_COUNT}",
    ]
)
NUMBER = regex(rf"(?m){_SEPARATOR}{_HOUSE}(?:{_SEPARATOR}(?:{_WITHIN})){{0,5}}")
# "Stan broj 14, na II spratu, u ulici Zmajevoj".
BEFORE_STREET = regex(
    rf"\b(?P<it>{any_form('stan lokal kuća')} {_SIGN}?{_COUNT}(?:{_SEPARATOR}(?:{_WITHIN}))?)"
    r" ?,? (?:u|na) \Z"
)
_ON_THE_WAY = any_form(f"{_PARTS} {_STOREYS} zgrada naselje opština općina stamben- poslovn-")
_AREA = r"povrsine [\d,.]{1,7} (?:m2|kvm)"
TO_TOWN = regex(rf"(?:,| [-–])? (?:(?:{_WITHIN}|{_ON_THE_WAY}|{_AREA}|u|na),? ){{0,10}}")
CORNER = regex(
    rf"\b(?!(?<=\bu )(?:uglu|cosku))"
    rf"(?:{any_form('ugao/ugl raskrsnica raskršće raskrižje ukrštanje ćošak/ćošk')}"
    rf"|(?:izmedj?u|u|na) (?=ulica(?:ma)? )|(?=ulicama ))\s?(?:ulica(?:ma)?\s)?"
    rf"(?P<first>[a-z]+)(?:\.?\s[a-z]+){{0,3}}?\s(?:i|sa?)\s(?:ulic\w{{1,2}}\s)?(?P<second>[a-z]+)"
)
# A flat or a house that is spoken of apart from its street.
PHRASES = [
    Phrase(
        regex(
            rf"\b(?:{any_form('stan lokal kuća zgrada')}|stanov[aei]) {_SIGN}{_COUNT}"
            rf"(?:(?:,| i) {_COUNT}(?=[,.;]| i )){{0,8}}(?:{_SEPARATOR}(?:{_WITHIN})){{0,2}}"
        ),
        "ADR", "door", 0.7,
    ),
    Phrase(
        regex(
            rf"\b{any_form('stan lokal garsonjera garaža')},? oznacen\w{{0,3}} (?:kao |pod )?"
            rf"(?P<it>{_SIGN}{_COUNT}(?:{_SEPARATOR}(?:{_WITHIN})){{0,2}})"
        ),
        "ADR", "door", 0.85,
    ),
]  # fmt: skip
