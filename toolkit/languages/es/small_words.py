"""The abbreviations of Spanish, and the small words that end a name."""

from toolkit.languages.rules import word_set

ABBREVIATIONS = word_set(
    """dña. dª. sr. sra. sres. sras. srta. dr. dra. fdo. excmo. excma. ilmo. ilma. prof. ldo.
    lda. avda. av. avd. pza. plza. pl. ctra. urb. pol. ind. esc. pta. izq. izda. dcha. apdo.
    núm. n.º m.ª d.ª art. arts. pág. expte. exp. ref. tel. telf. tfno. tlf. ayto. gral. ntra.
    sta. sto. fco. col. cta. ud. uds. vd. s.l. s.a. s.l.u. s.a.u. c.b. d.n.i. n.i.f. c.i.f.
    n.i.e. c.p. hnos. cía. excmos. excmas. ilmos. ilmas."""
)
NAME_ABBREVIATIONS = word_set(
    "hnos. hnas. hros. gral. dr. dra. sta. sto. ntra. sra. fco. fdez. prof. pdte. ind. vv. cía."
)
FUNCTION_WORDS = word_set(
    """a al ante bajo como con contra cual cuyo de del desde donde durante e el en entre es
    esta este fue ha han hacia hasta la las le lo los me mediante mi ni no o para pero por
    que se segun si sin sobre son su sus tras u un una y ya"""
)
