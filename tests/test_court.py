"""What `--preset court` keeps, and what it must not."""

import re

import pytest
from using import released


@pytest.mark.parametrize(
    ("lang", "text", "kept"),
    [
        (
            "sr",
            """[COURT Osnovni sud u Nišu] , sudija [PER Vesna Ilić] , [DATE 5. 3. 2021.] .
            Tuženi [PER Zoran Ilić] , rođen [DATE 2. 7. 1970.] , duguje [MONEY 5.000 dinara] .
            [PER Ilić] živi u [TOP Pirotu] . Potpis : [PER Vesna Ilić] .""",
            ["Nišu", "Vesna Ilić", "5. 3. 2021.", "5.000 dinara"],
        ),
        (
            "en",
            """At [TOP Leeds] Crown Court on [DATE 5 March 2021] , before Judge [PER Ann Webb] .
            [PER Tom Webb] , born [DATE 2 July 1970] , of [TOP Otley] , owes [MONEY £5,000] .""",
            ["Leeds", "Ann Webb", "5 March 2021", "£5,000"],
        ),
        (
            "es",
            """Juzgado de lo Social de [TOP Zamora] , [DATE 5 de marzo de 2021] .
            La magistrada doña [PER Eva Gil Paz] condena a [PER Luis Gil Soto] , de [TOP Toro] ,
            nacido el [DATE 02/07/1970] , a pagar [MONEY 5.000 euros] .""",
            ["Zamora", "Eva Gil Paz", "5 de marzo de 2021", "5.000 euros"],
        ),
    ],
)
def test_the_court_preset_keeps_what_is_public_and_nothing_else(lang, text, kept):
    result = released(text, lang, preset="court")
    private = {*re.findall(r"\[(?!COURT)[A-Z]+ ([^\]]+)\]", text)} - {*kept}
    assert all(words in result.text for words in kept)
    assert result.new.keys() == private
