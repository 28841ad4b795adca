"""The abbreviations of Serbian, and the small words that end a name."""

from toolkit.languages.rules import word_set
from toolkit.languages.sr.cue_words import spellings
from toolkit.text.script import in_cyrillic

_ABBREVIATIONS = """br. ul. bul. čl. st. tač. god. g. dr. mr. prof. doc. adv. dipl. inž. ing. gđa.
    gosp. rođ. mal. mlt. pok. okr. sv. tel. mob. reg. kat. parc. lok. opšt. sl. str. din. tzv. npr.
    tj. ov. posl. del. d.o.o. a.d. s.p. s.r. k.o. k.p. l.k. b.b. m.p. j.p. o.š. r.s. p.u. v.d. lj.
    nj. dž. itd. akad. sc. spec. med. građ. maš. ecc. oec. prav. arh. pov. odn. al. gimn. uč.
    razr. jan. feb. mar. apr. avg. sep. sept. okt. nov. dec. gž. kž. pž. už. rev. gzz. kzz."""
ABBREVIATIONS = word_set(f"{_ABBREVIATIONS} {in_cyrillic(_ABBREVIATIONS)}")
NAME_ABBREVIATIONS = word_set("dr. sv. prof. lj. nj. dž.")
# Not nisu and nad, which folded are Nišu and Nađ.
FUNCTION_WORDS = spellings(
    """a ako ali bez bi bila bilo bio biti će da do dok ga i ih ili iz između iznad ja je jer
    joj još k ka kad kada kako kao kod koja koje kojeg kojem koji kojim kojoj kojom koju kroz
    li među mi mu na nakon ne nego ni nije niti o od odnosno oko on ona oni ova ovaj
    ove ovim ovo ovog ovom pa po pod pored poslě pred prě preko prema pri protiv radi s sa sam
    se smo su sve što ta taj te to tog tom u uz već vi za zbog"""
)
