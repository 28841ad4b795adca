"""Welsh. It adds to English, which most Welsh documents have some of."""

from dataclasses import replace

from toolkit.languages.cy import grammar
from toolkit.languages.en import LANGUAGE as ENGLISH
from toolkit.languages.rules import word_set

LANGUAGE = replace(
    ENGLISH,
    code="cy",
    function_words=ENGLISH.function_words
    | word_set(
        """a ac ag am ar at ers cyn chi chan dros drwy trwy ei eich ein eu fe fel fy ger gan gyda
        gydag heb hefyd hi hon hwn hyd hyn hynny i mae maent mewn mi na nac nad neu ni nid o oedd
        oherwydd ond os pan rhag rhwng roedd sef sy sydd tua tuag wedi wrth y ydy ym yma yn yng yr
        yw bod fod bydd fydd bu cafodd gall rhaid felly a'i a'r a'u i'r i'w o'r o'i o'u mae'r mae'n
        gyda'r sy'n yw'r roedd dyma'r na'r"""
    ),
    grammar=grammar.GRAMMAR,
)
