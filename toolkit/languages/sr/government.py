"""Words that show the case of a name beside them. All are folded."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from toolkit.languages.rules import word_set
from toolkit.languages.sr.declension import (
    ACC,
    CASES,
    DAT,
    FEMININE_ADJECTIVE,
    GEN,
    INS,
    NOM,
    VOC,
    Forms,
    forms_in_a,
    instrumental_ending,
    with_endings,
)
from toolkit.text.spelling import fold

# With the likeliest case first.
PREPOSITIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(
        word_set("""od do iz kod protiv bez zbog radi izmedu izmedju iza ispred pored pokraj kraj
            preko posle poslije nakon pre prije umesto umjesto osim oko blizu putem
            povodom poput ispod iznad van izvan unutar sirom duz strane ime korist
            teret ruke prisustvu"""),
        (GEN,),
    ),
    **dict.fromkeys(word_set("""prema ka k o po pri nasuprot uprkos zahvaljujuci"""), (DAT,)),
    **dict.fromkeys(word_set("""kroz uz niz"""), (ACC,)),
    **dict.fromkeys(word_set("""pred nad pod medu medju"""), (INS, ACC)),
    **dict.fromkeys(("sa", "s"), (INS, GEN)),
    "za": (ACC, INS),
    "na": (ACC, DAT),
    "u": (DAT, ACC),
}
CLITICS = word_set(
    """tuzioci je su se ce bi nije nisu da ga mu joj ih im a ali pa dok kada kad ako jer sto
    kako to kao
    koji koja koje koju koga kojeg kojim kojom godine """
)
# The starts of verbs of saying, whose subject follows them.
SAYING = tuple(word_set("rekao rekla kaze kazao kazala izjavi navodi naveo navela tvrdi smatra"))
# A place after one of these stays as it is, or has the same case.
SETTLEMENTS = {
    **dict.fromkeys(word_set("opstina opcina grad selo mesto mjesto naselje drzava ko"), NOM),
    **dict.fromkeys(word_set("opstine opcine grada sela mesta mjesta naselja drzave"), GEN),
    **dict.fromkeys(word_set("opstini opcini gradu selu mestu mjestu naselju drzavi"), DAT),
    **dict.fromkeys(word_set("opstinom opcinom gradom selom naseljem"), INS),
    **dict.fromkeys(word_set("opstinu opcinu drzavu"), ACC),
}
OBJECTS = word_set("""koga kog kojeg koju koje ga je ih oboje""")
GREETINGS = word_set("""postovani postovana dragi draga""")
BORN = word_set("""rod. rodj. rod rodj rodena rodjena rodene rodjene devojacko djevojacko""")
ABBREVIATED_TITLES = {"gdin": "m", "gosp": "m", "gdica": "f"}
TRANSPARENT = word_set(
    """pok mal mlt mldb maloljet dr mr prof doc adv ing inz dipl g sada sad ovde ovdje ovog"""
)
# The starts of verbs whose object is a person in the dative, and in the accusative.
GIVING = tuple(
    word_set(
        """proda isplat isplac uplat plati dostav urucen urucio urucil urucit nalaz naloz preda
    pokloni poklanj vrati dugu ustup pripad pover povjer odobr dodel dodjel dodij nadoknad
    naknadi izda pozajmi obrati saopst omoguc dozvol zabran izrek izric pomog pomaz porucio"""
    )
)
TRANSITIVE = tuple(
    word_set(
        """tuzio tuzil saslusa ovlasc ovlasti imenova imenuj pozva poziva obavest obavijest obavjest
    angazov poznava upozna udari izdrzava optuzi osudi oslobod razres razrijes zaposli kaznio
    pita video videl vidio vidjel posetio posetil posjeti napusti ometa"""
    )
)

# The starts of words after which "u" and "na" say where to.
MOTION = tuple(
    word_set(
        """otis dos stig doput otput putov putuj vrati vrac presel odsel dosel odlaz dolaz povrat
        krenu odvez dovez prebac uput poslao poslat"""
    )
)

# Nouns for a man or for anyone, with the stem after a slash where it differs.
_MEN = "gospodin otac/oc sin brat muž suprug unuk deda stric ujak zet pokojnik tužilac/tužioc"
_ANYONE = (
    "tužitelj tuženik advokat punomoćnik svedok svjedok sudija predlagač direktor "
    "predsednik predsjednik zastupnik branilac/branioc poverilac/poverioc povjerilac/povjerioc "
    "dužnik kupac/kupc prodavac/prodavc zakupac/zakupc zakupodavac/zakupodavc veštak vještak "
    "ostavilac/ostavioc naslednik nasljednik podnosilac/podnosioc primalac/primaoc davalac/davaoc "
    "poslodavac/poslodavc izvršitelj beležnik bilježnik notar ministar/ministr gradonačelnik "
    "načelnik profesor doktor inspektor sekretar zapisničar savetnik savjetnik osnivač radnik "
    "učenik porotnik staratelj premijer autor kolega protivnik vlasnik žalilac/žalioc "
    "zamenik zamjenik pomoćnik"
)
_WOMEN = (
    "gospođa gospođica majka ćerka kćerka sestra supruga unuka baka tetka tužilja tužiteljka "
    "tužiteljica svedokinja svjedokinja sutkinja advokatica direktorka direktorica predsednica "
    "predsjednica ministarka naslednica nasljednica ostavilja vlasnica radnica učenica koleginica "
    "profesorka doktorka punomoćnica zastupnica zamenica zamjenica pomoćnica"
)
_KIN = word_set("""otac sin brat muž suprug unuk majka ćerka kćerka sestra supruga unuka""")
_ADJECTIVES = (
    "tužen prvotužen drugotužen okrivljen optužen osumnjičen oštećen osuđen zaposlen pokojn "
    "maloletn maloljetn imenovan rođen zvan"
)


class Role(NamedTuple):
    """A form of a noun that may stand beside a name: tužioca, tuženoj."""

    cases: frozenset[str]
    gender: str
    genitive: float  # How unlikely it is that the name is its genitive: majka Petra Ilića.


def _noun_forms(entry: str) -> Forms:
    lemma, _, stem = entry.partition("/")
    if lemma.endswith("a"):
        nominative, genitive, dative, accusative, _, instrumental = forms_in_a(lemma)
        if lemma.endswith(("jka", "rka", "uga")):
            dative = lemma[:-2] + ("zi" if lemma.endswith("ga") else "ci")
        vocative = lemma[:-1] + ("e" if lemma.endswith("ica") else "o")
        return nominative, genitive, dative, accusative, vocative, instrumental
    stem = stem or lemma
    return lemma, *with_endings(stem, ("a", "u", "a", "e", instrumental_ending(stem)))


def _role_forms() -> Iterator[tuple[str, str, str, float]]:
    for entries, gender in ((_MEN, "m"), (_ANYONE, ""), (_WOMEN, "f")):
        for entry in entries.split():
            genitive = 1.5 if entry.partition("/")[0] in _KIN else 3.0
            for form, case in zip(_noun_forms(entry), CASES, strict=True):
                yield form, case, gender, genitive
            if entry.endswith("rka"):
                yield entry[:-1] + "i", DAT, gender, genitive
    for stem in _ADJECTIVES.split():
        for ending, case in zip(FEMININE_ADJECTIVE, CASES, strict=True):
            if case != VOC:
                yield stem + ending, case, "f", 5.0
        for ending, case in (("i", NOM), ("og", GEN), ("og", ACC), ("om", DAT), ("im", INS)):
            yield stem + ending, case, "m", 5.0
        yield stem + "ih", GEN, "", 5.0
    for form, case in zip(forms_in_a("gdja"), CASES, strict=True):
        yield form, case, "f", 5.0
    yield "sudija", GEN, "", 3.0  # The plural, before a bench.


@cache
def roles() -> dict[str, Role]:
    found: dict[str, Role] = {}
    for form, case, gender, genitive in _role_forms():
        folded = fold(form)
        known = found.get(folded, Role(frozenset(), gender, genitive))
        found[folded] = Role(
            known.cases | {case}, gender if known.gender == gender else "", genitive
        )
    return found
