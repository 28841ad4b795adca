"""Wales has the numbers of the United Kingdom."""

from toolkit.languages.en import identifiers as english

IDENTIFIERS = english.IDENTIFIERS
