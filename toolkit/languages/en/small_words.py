"""The abbreviations of English, and the small words that end a name."""

from toolkit.languages.rules import word_set

ABBREVIATIONS = word_set(
    """mr. mrs. ms. mx. messrs. mme. dr. drs. prof. rev. revd. fr. cllr. cllrs. hon. rt. sgt.
    insp. supt. capt. lt. col. maj. gen. st. no. nos. tel. ref. reg. regs. art. para. paras.
    sch. pp. p. s. ss. v. vs. co. apt. wm. thos. chas. robt. approx. dept. e.g. i.e. cf. a.m.
    p.m. p.o. d.o.b. jan. feb. aug. sept. oct. nov. dec."""
)
NAME_ABBREVIATIONS = word_set("st. wm. thos. chas. robt. bros.")
FUNCTION_WORDS = word_set(
    """a about after against all also although an and any are as at be because been before being
    between both but by during each for from had has have he her his how however i if in into is
    it its it's me my neither no nor not of off on onto or our outside over per please shall she
    should since so than that the their them then there these they this those through to towards
    under unless until upon us v versus via was we were what when where whereas whether which
    while who whom whose why with within without would you your"""
)
