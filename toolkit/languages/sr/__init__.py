"""Serbian, ekavian and ijekavian. The rules are in Latin letters, into which Cyrillic is turned."""

from toolkit.languages import international
from toolkit.languages.rules import Language, word_set
from toolkit.languages.sr import (
    amounts,
    codes,
    courts,
    dates,
    fields,
    identifiers,
    laws,
    names,
    organisations,
    places,
    streets,
)
from toolkit.languages.sr.cue_words import spellings
from toolkit.languages.sr.grammar import GRAMMAR
from toolkit.text.script import in_cyrillic

_ABBREVIATIONS = """br. ul. bul. čl. st. tač. god. g. dr. mr. prof. doc. adv. dipl. inž. ing. gđa.
    gosp. rođ. mal. mlt. pok. okr. sv. tel. mob. reg. kat. parc. lok. opšt. sl. str. din. tzv. npr.
    tj. ov. posl. del. d.o.o. a.d. s.p. s.r. k.o. k.p. l.k. b.b. m.p. j.p. o.š. r.s. p.u. v.d. lj.
    nj. dž. itd. akad. sc. spec. med. građ. maš. ecc. oec. prav. arh. pov. odn. al. gimn. uč.
    razr. jan. feb. mar. apr. avg. sep. sept. okt. nov. dec. gž. kž. pž. už. rev. gzz. kzz."""

LANGUAGE = Language(
    code="sr",
    abbreviations=word_set(f"{_ABBREVIATIONS} {in_cyrillic(_ABBREVIATIONS)}"),
    name_abbreviations=word_set("dr. sv. prof. lj. nj. dž."),
    # Not nisu and nad, which folded are Nišu and Nađ.
    function_words=spellings(
        """a ako ali bez bi bila bilo bio biti će da do dok ga i ih ili iz između iznad ja je jer
        joj još k ka kad kada kako kao kod koja koje kojeg kojem koji kojim kojoj kojom koju kroz
        li među mi mu na nakon ne nego ni nije niti o od odnosno oko on ona oni ova ovaj
        ove ovim ovo ovog ovom pa po pod pored poslě pred prě preko prema pri protiv radi s sa sam
        se smo su sve što ta taj te to tog tom u uz već vi za zbog"""
    ),
    identifiers=identifiers.IDENTIFIERS,
    code_cues=codes.CUES,
    phrases=[
        *international.PHRASES,
        *laws.PHRASES,
        *codes.PHRASES,
        *streets.PHRASES,
        *dates.PHRASES,
        *amounts.PHRASES,
    ],
    fields=fields.FIELDS,
    names=names.RULES,
    places=places.RULES,
    organisations=organisations.RULES,
    dates=dates.RULES,
    amounts=amounts.RULES,
    courts=courts.RULES,
    grammar=GRAMMAR,
    provisions=laws.PROVISIONS,
)
