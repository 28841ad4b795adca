"""What belongs to a law stays, and the like of it in somebody's papers does not."""

import pytest

from toolkit import Options, pseudonymize_text

KEPT = [
    ("es", "La presente ley entrará en vigor el 1 de julio de 2031."),
    ("es", "Se publicó en el BOE núm. 88, del lunes 12 de abril de 2021."),
    ("es", "BOLETÍN OFICIAL DEL ESTADO Núm. 17 Jueves 20 de enero de 2022"),
    ("es", "Se modifica por la norma citada. Ref. BOE-A-2019-4410"),
    ("es", "Véase la Recomendación 1998/257/CE, de 30 de marzo."),
    ("en", "These Regulations come into force on 6th April 2031."),
    ("en", "Section 4 of the Act came into force on 1 October 2019."),
    ("en", "The Bill received Royal Assent on 14 March 2018."),
    ("en", "See S.I. 2019 No. 1458 and Council Regulation No 1035/72, OJ L 118, 20.5.1972."),
    ("en", "It is at https://www.legislation.gov.uk/ukpga/2018/12/section/4 in full."),
    ("en", "See https://www.gov.uk/government/publications/flood-risk-guidance for more."),
    ("sr", "Ovaj zakon stupa na snagu 1. januara 2031. godine."),
    ("sr", "Одредбе овог закона примењују се од 1. јула 2030. године."),
    ("sr", "Prestao je da važi (vidi član 7. Zakona - 104/2019-12)."),
    ("sr", "Novčanom kaznom od 20.000 do 90.000 dinara kazniće se pravno lice."),
]
REPLACED = [
    ("es", "Según el artículo 4, el contrato entró en vigor el [1 de julio de 2021]."),
    ("es", "cve: [BOE-A-2019-4410]"),
    ("en", "Under section 4 the tenancy came into effect on [6 April 2021]."),
    ("en", "An application under the Act was made on [6 April 2021]."),
    ("en", "See https://www.gov.uk/government/publications/panel-mr-owen-[hale] for more."),
    ("en", "See https://www.gov.uk/government/publications/[gwyneth]-review for more."),
    ("sr", "Po zakonu, ugovor stupa na snagu [1. januara 2021]. godine."),
    ("sr", "Kažnjen je novčanom kaznom od [20.000] dinara."),
]


@pytest.mark.parametrize(("lang", "text"), KEPT)
def test_what_belongs_to_a_law_stays(lang, text):
    assert pseudonymize_text(text, Options(lang=lang, seed="test")).text == text


@pytest.mark.parametrize(("lang", "marked"), REPLACED)
def test_what_is_somebodys_goes(lang, marked):
    before, personal, after = marked.replace("]", "[").split("[")
    released = pseudonymize_text(before + personal + after, Options(lang=lang, seed="test"))
    assert personal not in released.text
