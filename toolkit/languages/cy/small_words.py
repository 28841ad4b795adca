"""The small words of Welsh: those that end a name, join its last vowel, or mutate it."""

from toolkit.languages.cy.mutation import ASPIRATE, NASAL, PROTHESIS, SOFT, VOWELS
from toolkit.languages.rules import word_set
from toolkit.text.regex import regex

# The article, "yn" and the possessives lose their vowel after another: Mae'r, Dewi'n, i'w.
_CLITICS = "r n i w u m ch th"
CLITIC = regex(rf"(?i:(?<=[{VOWELS}âêîôûŵŷáéïö])['’](?:{_CLITICS.replace(' ', '|')}))(?!\w)")

# Not dan, beth, bob, mai, tan and chan, which are names too.
_WORDS = word_set(
    """a ac ag allan am amdano amdani ar arall arno arni at ato ati bod bu byddai bydd byddwch
    byddwn cafodd caiff ceir chi chafodd chwi cyn dros drwy dy dyma dyna dylai ef efo ei eich
    ein er erbyn ers eto eu fe fel felly fo fod fu fy fydd fyddai gael gafodd gaiff gall gallwch
    gan ganddo ganddi gellir ger gerbron gyda gydag gyfer heb hefyd hi hon hwn hwy hyd hyn hynny i
    iddo iddi iddynt lle mae maent megis meddai mewn mi na nac nad nag nes neu nhw ni nid o oddi
    oedd oes oherwydd ond oni os pa pam pan pe rhag rhaid rhwng roedd rwy rwyf rydw rydych rydym
    sef sut sy sydd trwy tua tuag unrhyw wedi wedyn wrth y ydw ydy ydych ydym ym yma yn yna yng
    ynghylch ynglyn yno yr yw dywedodd ddywedodd"""
)
FUNCTION_WORDS = _WORDS | {
    f"{word}'{clitic}" for word in _WORDS if word[-1] in VOWELS for clitic in _CLITICS.split()
}
ABBREVIATIONS = word_set(
    """cyf. cyng. parch. bnr. fns. tud. td. est. e.e. h.y. a.y.y.b. ayb. y.b. y.p. y.h. o.s. d.s.
    o.n. c.c.c. ion. chwef. ebr. meh. gorff. tach."""
)

# What a name undergoes after each.
MUTATION_AFTER = {
    **dict.fromkeys(
        word_set("am ar at dan tan dros tros drwy trwy gan heb hyd i o wrth neu dy dyma dyna"), SOFT
    ),
    **dict.fromkeys(word_set("than thros thrwy chan dacw"), SOFT),
    **dict.fromkeys(word_set("ein eu"), PROTHESIS),
    **dict.fromkeys(word_set("yn ym yng fy"), NASAL),
    **dict.fromkeys(word_set("a ac ag gyda gydag tua tuag na nac nag chyda thua"), ASPIRATE),
}


def without_clitic(word: str) -> str:
    clitic = CLITIC.search(word) if "'" in word or "’" in word else None
    return word[: clitic.start()] if clitic and clitic.end() == len(word) else word
