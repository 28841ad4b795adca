"""Serbian words that have a capital and are no names, or that say what a name is of."""

from toolkit.languages.proper_noun_rules import ProperNounRules
from toolkit.languages.rules import word_set
from toolkit.languages.sr.cue_words import forms
from toolkit.regex import regex

RULES = ProperNounRules(
    features=forms(
        "rěka jezero planina gora more okean ostrvo poluostrvo zaliv klisura kanjon dolina"
    ),
    heads=forms(
        """agencija banka komisija savet vijeće veće unija organizacija fond odbor komitet služba
        kancelarija parlament predsedništvo tribunal partija pokret alijansa misija akademija crkva
        armija grupa forum aerodrom"""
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
)
