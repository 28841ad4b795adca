import re
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from marked import Case, found
from using import pseudonymized, released

from toolkit import languages
from toolkit.languages.date_reading import read
from toolkit.surrogates import date_shifts

SHIFT = 812  # Two years and 81 days or so.


def moved(text, lang, **options):
    case = Case(tables={"date": {"shift": str(SHIFT)}}, **options)
    return case.dates(text if "[" in text else f"[{text}]", lang)


def day(text, lang="en"):
    [only] = read(text, languages.load(lang).dates).days
    return only


FORMATS = {
    "sr": [
        ("dana 9. 5. 2011. godine", "dana 16. 2. 2009. godine"),
        ("09 . 05 . 2011", "16 . 02 . 2009"),
        ("30. junom 2021. godine", "10. aprilom 2019. godine"),
        ("u decembru 2020.", "u septembru 2018."),
        ("3. V 2011.", "10. II 2009."),
        ("12. maja 98. godine", "20. februara 96. godine"),
        ("juna i jula 2006. godine", "marta i aprila 2004. godine"),
        ("2019. i 2020. godini", "2017. i 2018. godini"),
        ("1. i 28. maja 2011.", "8. februara i 7. marta 2009."),
        ("31. februara 2002.", "9. decembra 1999."),
        ("15. 5.", "23. 2."),
        ("sedmom ili osmom mesecu 2004.", "četvrtom ili petom mesecu 2002."),
        ("dvadeset prvog maja dve hiljade pete", "prvog marta dve hiljade treće"),
        ("5. maja 2020. u 10,30 časova", "13. februara 2018. u 10,30 časova"),
        ("2. kvartal 2020.", "2. kvartal 2018."),
        ("devedesetih", "osamdesetih"),
    ],
    "en": [
        ("21st Sept. 2019", "1st Jul. 2017"),
        ("Aug. 5, 2020", "May 16, 2018"),
        ("MONDAY 4TH MAY 2020", "MONDAY 12TH FEBRUARY 2018"),
        ("the first day of May 2020", "the ninth day of February 2018"),
        ("May 3-28, 2020", "February 11-March 8, 2018"),
        ("20-24 March 2020", "29 December 2017-2 January 2018"),
        ("8 June and 1 August 1999", "18 March and 11 May 1997"),
        ("12/31/2020", "10/11/2018"),
        ("2020-05-15T10:30", "2018-02-23T10:30"),
        ("3-May-05", "11-Feb-03"),
        ("5 May at 10", "13 February at 10"),
        ("2019/20", "2017/18"),
        ("nineteen ninety-five", "nineteen ninety-three"),
        ("summer and autumn of 1994", "spring and summer of 1992"),
        ("the late 1990s", "the late 1980s"),
        ("5 Febuary 2020", "15 November 2017"),
        ("Q1 2020", "Q1 2018"),
    ],
    "es": [
        ("7 y 28 de octubre de 1991", "17 de julio y 7 de agosto de 1989"),
        ("treinta y uno de mayo de dos mil veinte", "once de marzo de dos mil dieciocho"),
        ("12-XII-2020", "22-IX-2018"),
        ("mayo del 98", "febrero del 96"),
        ("2 de junio de 2O19", "12 de marzo de 2017"),
        ("1er trimestre de 2020", "1er trimestre de 2018"),
    ],
}


@pytest.mark.parametrize(
    ("lang", "old", "new"), [(lang, *pair) for lang in FORMATS for pair in FORMATS[lang]]
)
def test_a_date_keeps_its_format(lang, old, new):
    assert moved(old, lang) == [new]


@pytest.mark.parametrize(
    ("lang", "text", "last"),
    [
        ("en", "[12/25/2020] and [06/01/2020]", "03/12/2018"),
        ("en", "[25/12/2020] and [06/05/2020]", "14/02/2018"),
        ("en", "[3 Jun 2020] and [9 May 2020]", "17 Feb 2018"),
        ("sr", "[3. augusta 2020.] i [10. novembra 2020.]", "21. augusta 2018."),
        ("sr", "[3. 8. 2020.] i [25. 10. 2020.]", "5. 8. 2018."),
        ("sr", "[03. 08. 2020.] i [25. 10. 2020.]", "05. 08. 2018."),
        ("en", "[30 May 2020] and [May 2020]", "March 2018"),
        ("en", "[3 January 2020] and [2020]", "2017"),
        ("en", "[30 May 2020], [June 2020] and [May 2020]", "February 2018"),
    ],
)
def test_the_other_dates_of_the_document_settle_what_one_leaves_open(lang, text, last):
    assert moved(text, lang)[-1] == last


@pytest.mark.parametrize(
    ("lang", "text", "nothing"),
    [
        *(("en", t, True) for t in ("two years later", "Monday", "2 to 3 weeks", "19th century")),
        *(("en", t, False) for t in ("the 5th", "May", "summer", "'98", "31/31/31")),
        *(("sr", t, True) for t in ("pre tri meseca", "15 dana", "juče")),
        ("es", "hace dos años", True),
    ],
)
def test_only_a_date_with_nothing_to_move_stays(lang, text, nothing):
    dates, [mention] = Case().drawer_of_dates(f"[{text}]", lang)
    assert dates.stays(mention) == nothing == (dates.replace(mention).text == text)


LAYOUTS = ["%d/%m/%Y", "%Y-%m-%d", "%d. %m. %Y.", "%d %B %Y", "%B %d, %Y", "%A %d %b %Y"]
DAYS = st.dates(date(1950, 1, 1), date(2030, 1, 1))


@settings(max_examples=60)
@given(st.lists(st.tuples(DAYS, st.sampled_from(LAYOUTS)), min_size=2, max_size=8), st.integers())
def test_order_intervals_and_weekdays_hold_across_a_case(written, seed):
    case = Case(str(seed))
    texts = [f"On [{d.strftime(layout)}]." for d, layout in written]
    new = case.dates(" ".join(texts[:-1]), "en") + case.later().dates(texts[-1], "en")
    pairs = [(old, day(text)) for (old, _), text in zip(written, new, strict=True)]
    [shift] = {old - now for old, now in pairs}
    assert shift.days > 366 and shift.days % 7 == 0
    assert all(a.day != b.day and a.month != b.month and a.year != b.year for a, b in pairs)


def test_no_shift_leaves_any_day_month_or_year_as_it_was():
    days = [date(2019, 1, 1) + timedelta(n) for n in range(4 * 365 + 1)]
    shifts = date_shifts.shifts()
    for shift in {
        *shifts,
        *date_shifts.birth_shifts(shifts[0]),
        *date_shifts.birth_shifts(shifts[-1]),
    }:
        for old in days:
            new = old - timedelta(shift)
            assert old.day != new.day and old.month != new.month and old.year != new.year
    drawn = {Case(str(seed)).dates("[15 June 2020]", "en")[0] for seed in range(300)}
    assert len(drawn) > 100


@pytest.mark.parametrize(
    ("lang", "before", "after", "birth"),
    [
        ("en", "born on", "", True),
        ("en", "(d.o.b.", ")", True),
        ("en", "was born in St. Albans on", "", True),
        ("en", "Date of birth:\n", "", True),
        ("en", "She was born in Hull. On", "", False),
        ("en", "born in Hull and arrested on", "", False),
        ("sr", "rođene", "", True),
        ("sr", "rođ.", "", True),
        ("sr", "rodjen u Sr. Mitrovici dana", "", True),
        ("sr", "Dana", "godine rođen je sin", True),
        ("sr", "Ana Ilić, rođ. Jović, dana", "", False),
        ("sr", "rođena u Nišu, podnela je tužbu", "", False),
        ("es", "nacida en Toro el", "", True),
        ("es", "Lugar y fecha de nacimiento:\nToro,", "", True),
        ("es", "Lugar de nacimiento:\nFecha de alta:", "", False),
        ("es", "nacida en Toro y empadronada el", "", False),
        ("es", "de nacionalidad rumana, desde el", "", False),
    ],
)
def test_a_birthday_moves_by_a_shift_of_its_own(lang, before, after, birth):
    [new] = moved(f"{before} [14.03.1980] {after}", lang)
    shift = (date(1980, 3, 14) - day(new)).days
    assert 0 < abs(shift - SHIFT) < 183 if birth else shift == SHIFT


def test_a_birthday_is_one_wherever_it_comes_again():
    case = Case()
    first, again, _ = case.dates("[14 June 1980], born [14/06/1980]. Heard [2 May 2020].", "en")
    later, year = case.later().dates("Od [14. juna 1980.] Godine [1980]", "sr")
    assert day(first) == day(again) == day(later, "sr") and int(year) == day(first).year


def test_a_list_of_birth_years_shares_its_cue():
    text = "born in [1950], [1955] and [1960]. Born in [1970], [2020] was his year."
    dates, mentions = Case().drawer_of_dates(text, "en")
    assert list(map(dates.is_personal, mentions)) == [True] * 4 + [False]


def test_the_birthday_in_an_identifier_needs_no_cue():
    born = date(1938, 3, 14)
    dates, mentions = Case().drawer_of_dates("[14.03.38.] [14.03.2020.]", "sr", [born])
    assert dates.replace(mentions[0]).text == dates.birthday(born).strftime("%d.%m.%y.")
    assert list(map(dates.is_personal, mentions)) == [True, False]


@pytest.mark.parametrize("seed", "abcdefgh")
def test_years_and_dates_inside_numbers_agree_with_the_dates(seed):
    dates, [mention] = Case(seed).drawer_of_dates("[17.01.2021.]", "sr")
    new = day(dates.replace(mention).text)
    assert [dates.year_for("2021"), dates.year_for("21")] == [f"{new:%Y}", f"{new:%y}"]
    codes = [dates.code_for(digits) for digits in ("20210117", "170121", "180121")]
    assert codes == [f"{new:%Y%m%d}", f"{new:%d%m%y}", None]


def test_a_court_keeps_only_procedural_dates():
    text = "Tužba od [1.2.2020.] Brak je zaključen [3.4.1999.] Izvod od [3. aprila 1999.]"
    dates, mentions = Case(preset="court").drawer_of_dates(text, "sr")
    assert list(map(dates.is_personal, mentions)) == [False, True, True]
    assert dates.year_for("2020") == "2020" and dates.code_for("01022020") is None
    assert dates.code_for("03041999")


PIECES = "0 1 05 12 29 31 98 2019 1.998 20190229 999999 may maja de del i v the of first dos mil "
PIECES += "hiljade prvog mesecu summer nineties s ' . / - , : st at u q ²"


@settings(max_examples=400)
@given(
    st.lists(st.tuples(st.sampled_from(PIECES.split()), st.sampled_from(["", " "])), max_size=9),
    st.sampled_from(list(FORMATS)),
)
def test_whatever_is_tagged_is_read_and_loses_its_year(pieces, lang):
    text = "".join(map("".join, pieces)).strip() or "-"
    [new] = Case().dates(f"[{text}]", lang)
    assert not re.search(r"(?<!\d)2019(?!\d)", new)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("sr", "Rešenje od [5. 3. 2019. godine] je konačno, a uplate [1. i 8. juna 2020.] nisu."),
        ("sr", "Radio je od [juna] do [15.5. i 25.6.2001. g.] u pogonu 12.3, član 5. stav 2."),
        ("sr", "Potpisano [trećeg maja dve hiljade pete godine], važi u [2019. i 2020. godini]."),
        ("en", "On [3rd and 4th May 2021], [June 5, 2021] and [05-Jul-21]; section 5 may apply."),
        ("en", "Made [first day of May 2020], due in [2021/22], for 2000 people, in the [1990s]."),
    ],
)
def test_dates_are_found_whole(lang, text):
    assert found(re.sub(r"[\[\]]", "", text), lang, "DATE") == re.findall(r"\[(.*?)\]", text)


@pytest.mark.parametrize(
    ("lang", "text", "kept"),
    [
        ("en", "[PER Eva Hall] ( [DATE 4/4/1990] ) sued .", False),
        ("en", "[PER Eva Hall] signed the lease ( [DATE 4/4/1990] ) .", True),
        ("en", "She had a son on [DATE 4/4/1990] .", False),
        ("es", "Dio a luz el [DATE 4/4/1990] .", False),
        ("sr", "Porodila se [DATE 4/4/1990] .", False),
    ],
)
def test_a_court_does_not_keep_a_birth(lang, text, kept):
    assert ("4/4/1990" in released(text, lang, preset="court").text) == kept


def test_a_date_in_brackets_after_a_name_in_raw_text_is_a_birth():
    text = "Ćerka Ana (12.12.2012) živi sa majkom."
    assert "12.12.2012" not in pseudonymized(text, lang="sr", preset="court").text


def seeded(text, lang="en", **options):
    """The new days, under many seeds."""
    cases = (Case(str(seed), **options) for seed in range(40))
    return [[day(new, lang) for new in case.dates(text, lang)] for case in cases]


def age(born, on):
    return on.year - born.year - ((on.month, on.day) < (born.month, born.day))


def test_a_stated_age_stays_true_and_the_birthday_hidden():
    drawn = seeded("born [12 February 1981]. On [3 March 2021], aged 40, she left.")
    assert {age(*days) for days in drawn} == {40}
    gaps = {(on - born) - (date(2021, 3, 3) - date(1981, 2, 12)) for born, on in drawn}
    assert len(gaps) > 25 and timedelta(0) not in gaps


def test_a_minor_stays_a_minor():
    assert {age(*days) for days in seeded("born [20 March 2003]. On [3 March 2021].")} == {17}
    for [born] in seeded("born [20 June 2003]", preset="court"):
        assert 0 < (date(2003, 6, 20) - born).days < 366


@pytest.mark.parametrize("preset", [{}, {"preset": "court"}])
def test_a_birth_keeps_its_place_among_the_other_dates(preset):
    text = "Married [1 October 2019]. Born [1 January 2020]. Died [5 January 2020]."
    for married, born, died in seeded(text, **preset):
        assert married < born < died
        assert preset or (died - born).days < 100


def test_the_weekday_of_a_birth_stays_true():
    assert {born.weekday() for [born] in seeded("born on Thursday [12 June 1980]")} == {3}


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("es", "del [3] al [28 de mayo de 2020]", "11 de febrero|8 de marzo de 2018"),
        ("en", "between [3] and [28 May 2020]", "11 February|8 March 2018"),
        ("en", "[May 3] to [28]", "February 11|March 8"),
        (
            "en",
            "[3 June 2019], [12 May 2020]; on the [15th]",
            "13 March 2017|20 February 2018|23rd",
        ),
        ("sr", "od [3.] do [28. maja 2020.]", "11. februara|8. marta 2018."),
        ("sr", "za [maj 2020], od [25. do 28. maja]", "mart 2018|5. do 8. marta"),
        ("en", "[Christmas Day 2021], [25 December 2021]", "5 October 2019|5 October 2019"),
        ("en", "[Good Friday 2021], [2 April 2021]", "11 January 2019|11 January 2019"),
        ("es", "el [día de Navidad de 2021]", "5 de octubre de 2019"),
        ("sr", "posle [Uskrsa 2021.], [2. maja 2021.]", "10. februara 2019.|10. februara 2019."),
    ],
)
def test_a_day_without_a_month_of_its_own_agrees_with_the_others(lang, text, expected):
    assert moved(text, lang) == expected.split("|")


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("es", "Entre el [20 y el 30 de junio de 2021]; el artículo 7 y el [3 de mayo]."),
        ("es", "El día [15] llamó, el viernes [12] no, y paga el día 5 de cada mes."),
        ("es", "Firmado el [2.5.24] y el [día de Reyes de 2021], según el punto 2.5.24."),
        ("en", "On Friday [12th] she rang; on the [15th] she wrote, on the 3rd floor."),
        ("en", "Due on the 5th of each month; paid on [2.5.24] under clause 2.5.24."),
        ("en", "From the [3rd to the 9th of May], on Boxing Day and at [Easter 2021]."),
        ("sr", "U petak [12.] i [15.] istog meseca, na [Božić 2021.], dana [2.5.24], kaže Božić."),
    ],
)
def test_a_day_without_a_month_is_found(lang, text):
    assert found(re.sub(r"[\[\]]", "", text), lang, "DATE") == re.findall(r"\[(.*?)\]", text)


@pytest.mark.parametrize(
    ("lang", "before", "text", "stays"),
    [
        ("en", "within", "14 days", True),
        ("en", "the Act of", "3 May 1990", True),
        ("en", "Law no. 12 of", "3 May 1990", True),
        ("en", "the Housing Act", "1990", True),
        ("en", "the act of", "3 May 1990", False),
        ("en", "signed John Law", "3 May 1990", False),
        ("es", "Ley 39/2015 , de", "1 de octubre", True),
        ("es", "Decreto 39/2015 , de", "1 de octubre", False),
        ("sr", "Zakona o radu od", "15. marta 2005.", True),
        ("sr", "po Zakonu o radu zaposlen od", "15. marta 2005.", False),
    ],
)
def test_a_law_keeps_its_date_and_the_same_date_elsewhere_moves(lang, before, text, stays):
    first, second = released(f"{before} [DATE {text}] .\n- [DATE {text}] .", lang).text.split("\n")
    assert (text in first) == stays and (text in second) == (text == "14 days")


def test_a_serbian_month_has_its_lemma():
    dates, [mention] = Case(tables={"date": {"shift": str(SHIFT)}}).drawer_of_dates(
        "[5. januara 2020. godine]", "sr"
    )
    assert dates.replace(mention)[2:4] == ("15. oktobar 2017. godina", "5. januar 2020. godina")
