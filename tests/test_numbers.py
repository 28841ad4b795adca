"""Identifiers, telephones and case numbers: how they are found, and what takes their place."""

import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stdnum import iban, luhn
from stdnum.es import ccc, cif, dni, nie, referenciacatastral
from stdnum.gb import nhs, utr, vat
from stdnum.iso7064 import mod_97_10
from stdnum.rs import pib
from stdnum.si import emso
from using import ROOT, pseudonymized, released, report

SEEDS = [f"seed {number}" for number in range(8)]
NUMBERS = ["IDPER", "IDCOM", "IDTAX", "IDOTH", "NUMACC", "NUMDOC", "NUMCAR", "NUMPLOT"]


def replaced(lang, *mentions, seed="test", also="", **options):
    """The surrogates of mentions that are given as "LABEL text", in their order."""
    text = "".join(f"x [{mention}] .\n" for mention in mentions) + also
    lines = released(text, lang, seed, **options).text.splitlines()
    return [line.removeprefix("x ").removesuffix(" .") for line in lines[: len(mentions)]]


def shape(text):
    return re.sub(r"\w", "_", text)


def plain(text):
    return re.sub(r"\W", "", text)


def is_jmbg(number):
    return emso.calc_check_digit(number) == number[-1]


def is_serbian_company(number):
    rest = sum(int(digit) * int(weight) for digit, weight in zip(number, "2765432", strict=False))
    return int(number[-1]) == (0 if rest % 11 < 2 else 11 - rest % 11)


def is_british_vat(number):
    return vat.checksum(number[-9:]) in (0, 42)


def is_vin(number):
    values = dict(zip("ABCDEFGHJKLMNPRSTUVWXYZ", "12345678123457923456789", strict=True))
    weights = (8, 7, 6, 5, 4, 3, 2, 10, 0, 9, 8, 7, 6, 5, 4, 3, 2)
    total = sum(int(values.get(c, c)) * w for c, w in zip(number, weights, strict=True))
    return number[8] == "0123456789X"[total % 11]


CHECKED = [
    ("sr", "IDPER 1403985715022", is_jmbg),
    ("sr", "IDCOM 20456787", is_serbian_company),
    ("sr", "IDTAX 101134702", pib.is_valid),
    ("sr", "NUMACC 160-0000000457812-33", mod_97_10.is_valid),
    ("sr", "NUMACC 161-045-00123456-78", mod_97_10.is_valid),
    ("sr", "NUMACC RS35 2600 0560 1001 6113 79", iban.is_valid),
    ("sr", "NUMACC BA39 1290 0794 0102 8494", iban.is_valid),
    ("sr", "NUMACC DE89 3704 0044 0532 0130 00", iban.is_valid),
    ("sr", "IDOTH 4111 1111 1111 1111", luhn.is_valid),
    ("en", "IDPER 943 476 5919", nhs.is_valid),
    ("en", "IDTAX GB 980 7806 84", is_british_vat),
    ("en", "IDTAX 19558 39661", utr.is_valid),
    ("en", "NUMACC GB82 WEST 1234 5698 7654 32", iban.is_valid),
    ("en", "NUMDOC 3782 822463 10005", luhn.is_valid),
    ("en", "NUMCAR 1HGCM82633A004352", is_vin),
    ("es", "IDPER 12.345.678-Z", dni.is_valid),
    ("es", "IDPER X-2482300-W", nie.is_valid),
    ("es", "IDTAX B-58378431", cif.is_valid),
    ("es", "IDTAX Q2826000H", cif.is_valid),
    ("es", "NUMACC ES77 1234 1234 1612 3456 7890", iban.is_valid),
    ("es", "NUMACC 2100-1234-16-1234567890", ccc.is_valid),
    ("es", "NUMPLOT 7837301 VG8173B 0001 TT", referenciacatastral.is_valid),
]


@pytest.mark.parametrize("valid", [False, True])
@pytest.mark.parametrize("lang", ["sr", "en", "es"])
def test_check_digits_are_wrong_unless_valid_ones_are_asked(lang, valid):
    cases = [case[1:] for case in CHECKED if case[0] == lang]
    for seed in SEEDS:
        new = replaced(lang, *(mention for mention, _ in cases), seed=seed, valid_ids=valid)
        for (mention, is_valid), number in zip(cases, new, strict=True):
            assert is_valid(plain(number)) == valid, mention
            assert shape(number) == shape(mention.split(" ", 1)[1]), mention


@pytest.mark.parametrize("seed", SEEDS)
def test_a_jmbg_follows_the_birth_date_and_keeps_the_sex(seed):
    text = "Ana , rođena [DATE 4. 3. 1985.] , JMBG [IDPER 0403985715022] ili [IDPER 403985715022]"
    new = released(f"{text} , i [IDPER 2711962100013] , [IDPER 27119628021]", "sr", seed).new
    day, month, year = map(int, re.findall(r"\d+", new["4. 3. 1985."]))
    woman, bosnian, damaged = new["0403985715022"], new["2711962100013"], new["27119628021"]
    assert date(year, month, day) != date(1985, 3, 4)
    assert woman[:7] == f"{day:02d}{month:02d}{year % 1000}"
    assert woman[7] in "78" and woman[9:12] == "502"
    assert int(new["403985715022"]) == int(woman)
    assert bosnian[7] == "1" and int(bosnian[9:12]) < 500
    assert damaged[:7] == bosnian[:7] != "2711962" and len(damaged) == 11


@pytest.mark.parametrize(
    ("lang", "spellings", "shared"),
    [
        (
            "sr",
            [
                "NUMACC 160-457812-33",
                "NUMACC 160 - 0000000457812 - 33",
                "NUMACC RS35160000000045781233",
            ],
            r"1600*([1-9]\d{7})$",
        ),
        (
            "sr",
            ["IDCOM 20456787", "IDOTH 20456787", "REF 20456787", "IDCOM MB 2045 6787"],
            r"(\d+)",
        ),
        (
            "sr",
            ["CONTACT 064/123-4567", "CONTACT +381 64 1234567", "CONTACT 00381641234567"],
            r"(6\d{8})$",
        ),
        ("sr", ["CONTACT (021) 489-1234", "CONTACT +381 (0)21 489 12 34"], r"^(?:381)?0(\d+)"),
        ("sr", ["NUMCAR ČA 123-AB", "NUMCAR ČA123AB", "IDOTH ČA - 123 - AB"], r"(.+)"),
        ("sr", ["NUMCAR PK.567-68", "NUMCAR PK tablice br. 567-68"], r"(\d+)"),
        ("sr", ["NUMPLOT 4881", "NUMPLOT 4881/106", "NUMPLOT 4881 / 2"], r"^(\d{4})"),
        ("en", ["IDPER AB 12 34 56 C", "IDPER ab123456c", "IDPER AB123456"], r"(\d+)"),
        ("en", ["IDCOM 01234567", "IDCOM 1234567", "IDCOM No. 01234567"], r"(\d{7})$"),
        ("en", ["IDTAX GB 980 7806 84", "IDTAX 980780684"], r"(\d+)"),
        ("en", ["CONTACT 020 7123 4567", "CONTACT +44 (0)20 7123 4567"], r"(\d{10})$"),
        ("en", ["NUMDOC 533 401 372", "IDOTH 533401372"], r"(\d+)"),
    ],
)
def test_a_number_has_one_surrogate_under_every_label_and_spelling(lang, spellings, shared):
    for seed in SEEDS[:3]:
        new = {re.search(shared, plain(n))[1] for n in replaced(lang, *spellings, seed=seed)}
        assert len(new) == 1 and new.pop() not in plain(spellings[0])


def test_a_british_iban_holds_the_new_sort_code_and_account():
    code, account, whole = replaced(
        "en", "NUMACC 12-34-56", "NUMACC 98765432", "NUMACC GB82 WEST 1234 5698 7654 32"
    )
    assert plain(whole)[4:] == f"WEST{plain(code)}{account}"


@pytest.mark.parametrize(
    ("lang", "mention", "expected"),
    [
        ("sr", "IDOTH 7", r"[1-689]"),
        ("sr", "IDOTH 10.11", r"(?!10)\d\d\.(?!11)\d\d"),
        ("sr", "IDOTH ESVUFR", r"(?!ESVUFR)[A-Z]{6}"),
        ("sr", "NUMPLOT 2/1", r"[13-9]/[2-9]"),
        ("sr", "NUMPLOT III", r"(?!III$)[IVX]+"),
        ("sr", "NUMPLOT ZK telo III", r"ZK telo (?!III$)[IVX]+"),
        ("sr", "NUMPLOT parcela 481 KO Zemun", r"parcela (?!481)\d{3} KO (?!Zemun)\w+"),
        ("sr", "REF 123456 19", r"(?!123456)\d{6} (?!19)[12]\d"),
        ("sr", "NUMDOC br. 004512378", r"br\. 00[1-9]\d{6}"),
        ("sr", "IDPER JMBG 1403985715022", r"JMBG (?!1403985)\d{13}"),
        ("sr", "NUMCAR Su 234 - 987", r"(?!Su)\w\w [1-9]\d\d - \d{3}"),
        ("sr", "NUMCAR NI123AB", r"(?!NI)[^\W\d]{2}\d{3}[A-Z]Q"),
        ("sr", "NUMCAR WVWZZZ1JZ3W123456", r"WVWZZZ\w{5}(?!123456)\d{6}"),
        ("sr", "CONTACT +387 51 234 567", r"\+387 (?!51)[35]\d 1\d\d \d{3}"),
        ("sr", "REF Gž. br. 47/08", r"Gž\. br\. (?!47)\d\d/(?!08)[01]\d"),
        ("sr", "REF Ov.I.br. 214167/10", r"Ov\.I\.br\. \d{6}/(?!10)[01]\d"),
        ("sr", "REF R1 363/16", r"R1 \d{3}/(?!16)[12]\d"),
        (
            "sr",
            "REF 72 - 16 - 1031/2020 - 6",
            r"(?!72)\d\d - (?!16)\d\d - \d{4}/(?!2020)20[12]\d - [^6]",
        ),
        ("sr", "REF broj 109/49", r"broj \d{3}/(?!49)[45]\d"),
        ("sr", "REF P-2035/96-98", r"P-\d{4}/(?!96)[90]\d-(?!98)[90]\d"),
        ("sr", "REF 2011-74", r"(?!2011)20[01]\d-(?!74)\d\d"),
        ("sr", "IDOTH 31/1967", r"(?!31)\d\d/(?!1967)19[67]\d"),
        ("en", "IDPER AB 12 34 56 C", r"(BG|KN|NK|NT|QQ|TN|ZZ) \d\d \d\d \d\d [A-D]"),
        ("en", "IDCOM SC123456", r"SC(?!123456)\d{6}"),
        ("en", "IDCOM NI654321", r"NI(?!654321)\d{6}"),
        ("en", "NUMDOC MORGA657054SM9IJ", r"(?!M)[A-Z9]{5}(?!657054)\d[56]\d{4}[A-Z]{2}0[A-Z]{2}"),
        ("en", "NUMCAR AB68 CDE", r"[A-Z]{2}(?!68)[67]\d [A-Z]Q[A-Z]"),
        ("en", "NUMCAR P123 ABC", r"[A-Z]\d{3} [A-Z]Q[A-Z]"),
        ("en", "NUMPLOT title number NGL123456", r"title number NGL(?!123456)\d{6}"),
        ("en", "CONTACT 07911 123456", r"07700 900\d{3}"),
        ("en", "CONTACT 0800 123 4567", r"0808 157 0\d{3}"),
        ("en", "CONTACT (212) 867-4100", r"\(\d{3}\) 555-01\d\d"),
        ("en", "REF no. 36022/97", r"no\. \d{5}/(?!97)[90]\d"),
        ("en", "REF 23/01234/FUL", r"(?!23)[12]\d/0\d{4}/FUL"),
        ("en", "REF T20197123", r"T(?!2019)20[12]\d{5}"),
        ("en", "REF HQ12X01234", r"HQ(?!12)[01]\dX0\d{4}"),
    ],
)
def test_a_number_keeps_its_words_and_its_form(lang, mention, expected):
    for seed in SEEDS[:3]:
        [new] = replaced(lang, mention, seed=seed)
        assert re.fullmatch(expected, new)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_case_number_is_one_in_all_its_forms_and_its_year_moves_with_the_dates(seed):
    forms = ["P-1750/02", "P. br. 1750/02", "1750/2002", "P-1750 / 2", "P1750/02"]
    *new, day, dated = replaced(
        "sr", *(f"REF {form}" for form in forms), "DATE 21. 3. 2002.", "REF 21032002", seed=seed
    )
    [(serial, year)] = {re.search(r"(\d+) ?/ ?\d*(\d\d)$", number).groups() for number in new}
    assert serial != "1750" and day.endswith(f"{year}.")
    assert int(dated) == int("".join(part.zfill(2) for part in re.findall(r"\d+", day)))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_dialling_code_and_a_plate_follow_their_town(seed):
    town, phone, plate = replaced(
        "sr", "TOP Kikinda", "CONTACT 0230/423-456", "NUMCAR KI 123-AB", seed=seed
    )
    rows = [row for row in report(ROOT / "lexicons/sr/municipalities.tsv") if row["name"] == town]
    assert (phone.split("/")[0], plate[:2]) in {(row["prefix"], row["plate"]) for row in rows}


def test_a_court_keeps_the_year_of_a_case_but_never_a_whole_number():
    case, alone = replaced("sr", "REF P. 998/11", "REF 2019", preset="court")
    assert re.fullmatch(r"P\. (?!998)\d{3}/11", case) and re.fullmatch(r"201[0-8]", alone)


def test_british_mobiles_go_on_when_the_drama_range_is_used_up():
    new = replaced("en", *(f"CONTACT 07911 {n:06d}" for n in range(1050)))
    assert len(set(new)) == 1050 and all(re.fullmatch(r"07\d{3} \d{6}", phone) for phone in new)
    assert sum(phone.startswith("07700 900") for phone in new) > 900


@pytest.mark.parametrize("label", ["NUMPLOT", "IDOTH", "REF"])
def test_small_numbers_do_not_run_out(label):
    old = [str(number) for number in range(120)]
    new = replaced("sr", *(f"{label} {number}" for number in old))
    assert all(map(str.isdigit, new)) and len({*new, *old}) == 2 * len(old)


def test_numbers_of_neighbouring_years_stay_apart():
    dates = "[DATE 30. 12. 2019.] , [DATE 2. 1. 2020.]"
    for seed in SEEDS:
        assert len(set(replaced("sr", "REF 12/2019", "REF 12/20", seed=seed, also=dates))) == 2


def test_what_cannot_be_a_number_gets_a_label():
    assert replaced("sr", f"IDOTH {'7' * 5000}", "IDPER sto pet") == ["[IDOTH-1]", "[IDPER-1]"]


RUNS = st.integers(1, 14).flatmap(lambda n: st.text("0123456789", min_size=n, max_size=n))
CODES = st.builds(
    lambda lead, runs, gap: lead + gap.join(runs),
    st.sampled_from(["", "", "", "P-", "BG", "br. ", "SC", "+381 ", "+44 ", "0", "Ž", "{"]),
    st.lists(RUNS, min_size=1, max_size=3),
    st.sampled_from(["/", "-", " - ", ".", " ", "X"]),
)


@settings(max_examples=150)
@given(
    st.sampled_from(["sr", "en", "es"]),
    st.sampled_from([*NUMBERS, "REF", "CONTACT"]),
    st.lists(CODES, min_size=1, max_size=6, unique_by=lambda c: re.sub(r"\D|0", "", c)[-5:]),
    st.booleans(),
)
def test_any_tagged_number_gets_digits_of_its_own(lang, label, codes, valid):
    new = replaced(lang, *(f"{label} {code}" for code in codes), valid_ids=valid)
    assert len(set(new)) == len(codes) and not set(new) & set(codes)
    for old, number in zip(codes, new, strict=True):
        assert not [run for run in re.findall(r"[1-9]\d{5,}", old) if run in number]
        assert re.sub(r"\D", "", number) != re.sub(r"\D", "", old)
        assert "[" not in number or label == "CONTACT"


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("sr", "Kupac, JMBG <IDPER 1403985715022>, lična karta br. <NUMDOC 004512378>."),
        ("sr", "ЈМБГ <IDPER 14039857150>, пасош број <NUMDOC 012345678>, ЛБО <IDPER 20114578963>."),
        ("sr", "Sa matičnim brojem <IDCOM 20456787>, PIB: <IDTAX 101134702>."),
        ("sr", "Uplata na <NUMACC 160-457812-33> ili <NUMACC RS35 2600 0560 1001 6113 79>."),
        ("sr", "Vozila <NUMCAR ŠA 123-ĐŽ>, <NUMCAR NI1234AB> i <NUMCAR BG 123-456> su prodata."),
        ("sr", "Ima auto reg. br. <NUMCAR Su 234 - 987>, upisan pod tekućim brojem <IDOTH 7>."),
        ("sr", "Na kat. parceli <NUMPLOT 4881/106>, iz lista nepokretnosti broj <NUMPLOT 77>."),
        (
            "sr",
            "Zvati <CONTACT 021/489-1234>, <CONTACT 064 123 45 67> ili <CONTACT +387 51 234 567>.",
        ),
        ("sr", "Sud je u <REF P. 998/11> i <REF Gž. br. 47/08> cenio <REF 952-02-9-132/2018>."),
        ("sr", "Vidi <CONTACT primer.co.rs> i <CONTACT primer.ba>."),
        ("sr", "Udeo je 1/2, rok je 15 meseci, a teret ima po 500 kg, kao što su 10-15 vreća."),
        ("en", "Her number is <IDPER AB 12 34 56 C> and her NHS number <IDPER 943 476 5919>."),
        ("en", "It has company number <IDCOM 01234567> and VAT no. <IDTAX GB 980 7806 84>."),
        ("en", "Pay to sort code <NUMACC 12-10-20>, account number <NUMACC 98765432>."),
        ("en", "He drove <NUMCAR AB68 CDE> on licence <NUMDOC MORGA657054SM9IJ>."),
        ("en", "It is under title number <NUMPLOT NGL123456>; ring <CONTACT (020) 7123 4567>."),
        ("en", "See claim no. <REF KB-2023-001234> and application no. <REF 36022/97>."),
        ("en", "They refused <REF 24/00312/FUL>, <REF 3/2024/0412> and <REF P/24/0123/HH>."),
        ("en", "They dismissed <REF APP/X1234/W/24/3312345> in the end."),
        ("en", "See <CONTACT sample.co.uk> for the 120 pages of part 2."),
    ],
)
def test_numbers_are_found(lang, text):
    changes = pseudonymized(re.sub(r"<\w+ |>", "", text), lang=lang).changes
    # Of a reference, only the stretch with the digits changes.
    marked = [
        (label, re.search(r"\S*\d.*", number)[0] if label == "REF" else number)
        for label, number in re.findall(r"<(\w+) ([^>]+)>", text)
    ]
    assert [(change.entity_group, change.original_text) for change in changes] == marked
