"""Serbian words that have a capital and are no names, or that say what a name is of."""

from toolkit.languages.proper_noun_rules import ProperNounRules, in_order
from toolkit.languages.rules import word_set
from toolkit.languages.sr.cue_words import forms
from toolkit.text.regex import regex

_ENDING = regex(r"(?<=\w{3})(?:[aeiou]|ar|r[aeu]|rom|[oe][gmj]|i[mh]|[ai]ma)$")

RULES = ProperNounRules(
    features=forms(
        "rěka jezero planina gora more okean ostrvo poluostrvo zaliv klisura kanjon dolina"
    ),
    heads=forms(
        """agencija banka komisija savet vijeće veće unija organizacija fond odbor komitet služba
        kancelarija parlament predsedništvo tribunal partija pokret alijansa misija akademija crkva
        armija grupa federacija inicijativa drustvo forum aerodrom"""
    ),
    common=forms(
        "član zakon zakonik ustav uredba pravilnik odluka ugovor aneks prilog tabela internet"
    )
    | word_set(
        """vi vas vam vama vasa vase vasu vasim vaseg vasem vasoj vasih pdv jmbg pib mb bdp rsd eur
        usd km tv pdf cd nvo"""
    ),
    peoples=regex(
        r"(?:srb|hrvat|bosnja[kc]|alban|makedon|crnogor|sloven|bugar|rumun|madj?ar|rom|rus|tur|grk|"
        r"grc|nem|amerikan|evropljan|jevrej|kosovar|musliman)(?:in|ac|c|k)?(?:[aeiu]|om|em|ima)?"
    ),
    determiners=word_set("ovaj ova ovo ovog ovoga ove ovom ovoj ovim ovu"),
    links=frozenset(),
    countries=in_order(
        """Norveška Švedska Estonija Austrija Mađarska Slovenija Slovačka Indonezija Nigerija
        Etiopija Namibija Jermenija Španija Francuska Australija Somalija Eritreja Angola Alžir
        Albanija Ekvador Senegal Nepal Jemen Urugvaj Honduras Oman Vijetnam Iran Uzbekistan"""
    ),
    same_countries={"bih": "bosna i hercegovina", "bosna": "bosna i hercegovina"},
    adjective=regex(
        r"[a-z]{2}(?:[scz]k|[^aeiou]n|jen|[ao]vn)(?:[aeiou]|o[gmj]|i[mh])$|[a-z]{3}(?:ih|og|oj)$"
    ),
    names=forms("alijansa") | word_set("nato unesko eu"),
    fields=word_set(
        """bezbednosti bezbjednosti pravde odbrane finansija zdravlja prosvete prosvjete privrede
        kulture poljoprivrede rada trgovine energetike obrazovanja nauke saobracaja turizma
        ministara policije carina"""
    ),
    word_ending=regex(
        r"[a-z]{3}(?:[eu]ci|vsi|[aei]l[aio]|[ai]o|[ae]nj[aeu]|n?ost|[sc]k(?:i|og|i[mh])|n[aeio]|"
        r"[ain]ti|[ao]ri|[ai]ci|[aei]mo?|[ae]n|ut|ih|iji|cij[ae])$"
    ),
    stem=lambda word: _ENDING.sub("", word),
)
