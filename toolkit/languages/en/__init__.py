"""English, as written in the United Kingdom."""

from toolkit.languages import international
from toolkit.languages.en import (
    amounts,
    codes,
    courts,
    dates,
    fields,
    grammar,
    identifiers,
    laws,
    names,
    organisations,
    places,
    streets,
)
from toolkit.languages.rules import Language, word_set

LANGUAGE = Language(
    code="en",
    abbreviations=word_set(
        """mr. mrs. ms. mx. messrs. mme. dr. drs. prof. rev. revd. fr. cllr. cllrs. hon. rt. sgt.
        insp. supt. capt. lt. col. maj. gen. st. no. nos. tel. ref. reg. regs. art. para. paras.
        sch. pp. p. s. ss. v. vs. co. apt. wm. thos. chas. robt. approx. dept. e.g. i.e. cf. a.m.
        p.m. p.o. d.o.b. jan. feb. aug. sept. oct. nov. dec."""
    ),
    name_abbreviations=word_set("st. wm. thos. chas. robt. bros."),
    function_words=word_set(
        """a about after against all also although an and any are as at be because been before being
        between both but by during each for from had has have he her his how however i if in into is
        it its it's me my neither no nor not of off on onto or our outside over per please shall she
        should since so than that the their them then there these they this those through to towards
        under unless until upon us v versus via was we were what when where whereas whether which
        while who whom whose why with within without would you your"""
    ),
    identifiers=identifiers.IDENTIFIERS,
    code_cues=codes.CUES,
    phrases=[
        # The loose pattern for a street abroad would take "3 cars on the road".
        *(phrase for phrase in international.PHRASES if phrase.label != "ADR"),
        *laws.PHRASES,
        *names.PHRASES,
        *streets.PHRASES,
        *codes.PHRASES,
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
    grammar=grammar.GRAMMAR,
)
