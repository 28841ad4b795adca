import re
import time
from decimal import Decimal
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from marked import Case, found

from toolkit import languages
from toolkit.languages.amount_reading import UNIT, read
from toolkit.languages.number_words import Manner
from toolkit.text.spelling import fold


def as_stored(value):
    return str(int(Decimal(value) * UNIT))


def pounds(pence):
    return f"[£{Decimal(pence) / 100:,.2f}]"


def drawn(text, case):
    """New pence by old."""
    old, new = re.findall(r"\[(.*?)\]", text), case.amounts(text, "en")
    return dict(zip(*([int(re.sub(r"\D", "", a)) for a in it] for it in (old, new)), strict=True))


WRITTEN = {
    "sr": [
        ("5.000 dinara (slovima: pet hiljada dinara)", "5000", "2000",
         "2.000 dinara (slovima: dve hiljade dinara)"),
        ("100.000,00 ( sto hiljada ) dinara", "100000", "221000",
         "221.000,00 ( dvesta dvadeset jedna hiljada ) dinara"),
        ("230.000 EUR (stotridesethiljada evra)", "230000", "540000",
         "540.000 EUR (petstočetrdesethiljada evra)"),
        ("dvjestasedam hiljada evra", "207000", "302000", "tristadvije hiljade evra"),
        ("pethiljadadinara", "5000", "3000", "trihiljadedinara"),
        ("120,50 din (sto dvadeset dinara i 50/100)", "120.5", "301.07",
         "301,07 din (trista jedan dinar i 07/100)"),
        ("500 nemačkih maraka", "500", "302", "302 nemačke marke"),
        ("pet maraka i deset para", "5.1", "2.21", "dve marke i dvadeset jedna para"),
        ("35 dinara", "35", "21", "21 dinar"),
        ("2 hiljade evra", "2000", "5000", "5 hiljada evra"),
        ("tri stotine evra", "300", "700", "sedam stotina evra"),
        ("6,000,00 KM", "6000", "9000", "9,000,00 KM"),
    ],
    "en": [
        ("one hundred and five pounds and ten pence", "105.1", "231.01",
         "two hundred and thirty-one pounds and one penny"),
        ("£1.5m", "1500000", "2700000", "£2.7m"),
        ("£20k", "20000", "35000", "£35k"),
        ("50p", "0.5", "0.7", "70p"),
        ("a million pounds", "1000000", "3000000", "three million pounds"),
        ("half a million", "500000", "700000", "seven hundred thousand"),
        ("£5,000 (Five Thousand Pounds)", "5000", "8000", "£8,000 (Eight Thousand Pounds)"),
        ("500 pound", "500", "700", "700 pound"),
        ("EUR 1 500", "1500", "2300", "EUR 2 300"),
    ],
    "es": [
        ("UN MILLÓN DE EUROS", "1000000", "2000000", "DOS MILLONES DE EUROS"),
        ("un millón de euros", "1000000", "1500000", "un millón quinientos mil euros"),
        ("doscientas mil pesetas", "200000", "300000", "trescientas mil pesetas"),
        ("tres euros con veinte céntimos", "3.2", "21.4", "veintiún euros con cuarenta céntimos"),
        ("437'55 €", "437.55", "830.09", "830'09 €"),
    ],
}  # fmt: skip


@pytest.mark.parametrize(
    ("lang", "text", "old", "new", "expected"),
    [(lang, *row) for lang in WRITTEN for row in WRITTEN[lang]],
)
def test_an_amount_is_written_as_its_original_was(lang, text, old, new, expected):
    case = Case(tables={"amount": {as_stored(old): as_stored(new)}})
    assert case.amounts(f"[{text}]", lang) == [expected]


@pytest.mark.parametrize(("text", "two"), [("Cena je", "dve"), ("Cijena je", "dvije")])
def test_words_are_in_the_dialect_of_the_document(text, two):
    case = Case(tables={"amount": {as_stored(5000): as_stored(2000)}})
    assert case.amounts(f"{text} [pet hiljada dinara]", "sr") == [f"{two} hiljade dinara"]


@settings(max_examples=300)
@given(
    st.integers(0, 10**12 - 1) | st.integers(0, 3000) | st.integers(1, 999).map(lambda n: n * 1000),
    st.sampled_from(
        [("es", ""), ("en", ""), ("en", "a hundred"), ("sr", ""), ("sr", "dvijestotinepet")]
    ),
    st.sampled_from([None, False, True]),
)
def test_numerals_are_read_back(number, style, feminine):
    numerals = languages.load(style[0]).amounts.numerals
    words = fold(numerals.spell(number, Manner(style[1], feminine)))
    assert list(numerals.find(words)) == [(0, len(words), number)]


@pytest.mark.parametrize(
    ("lang", "like"), [("en", "fifth"), ("en", "two thousand"), ("sr", "petog"), ("sr", "pete")]
)
def test_days_and_years_in_words_are_read_back(lang, like):
    rules = languages.load(lang).dates
    for role, numbers in ("day", range(1, 32)), ("year", range(1890, 2031)):
        for number in numbers:
            words = fold(rules.spell(role, number, Manner(like)))
            assert list(rules.numerals.find(words)) == [(0, len(words), number)]


@pytest.mark.parametrize(
    "text",
    [
        "[£4,500.00], then [£4500] and [four thousand five hundred pounds]",
        "[£4,500] ([three thousand pounds])",
        "[three thousand pounds] (in figures: [£4,500])",
    ],
)
def test_equal_amounts_stay_equal_in_any_spelling_and_later(text):
    case, rules = Case(), languages.load("en").amounts
    new = case.amounts(text, "en") + case.later().amounts("[4.5k]", "en")
    [value] = {read(one, rules).amounts[0].value for one in new}
    assert value != 4500 * UNIT


def test_zero_stays():
    assert Case().amounts("[0,00 dinara] i [nula dinara]", "sr") == ["0,00 dinara", "nula dinara"]


@settings(max_examples=60)
@given(st.sets(st.tuples(st.integers(11, 999), st.integers(0, 5)), min_size=1, max_size=6))
def test_unrelated_amounts_keep_magnitude_and_roundness(shapes):
    values = {digits * 10**zeros for digits, zeros in shapes if digits % 10}
    for value in values:
        [new] = drawn(pounds(value), Case(str(value))).values()
        assert new != value and len(str(new)) == len(str(value))
        assert len(str(new).rstrip("0")) <= len(str(value).rstrip("0"))


def test_there_is_no_common_factor():
    new = drawn(" ".join(map(pounds, [123457, 239911, 310007, 444449, 180023])), Case())
    assert len({round(b / a, 2) for a, b in new.items()}) > 3


def price(random):
    digits = random.choice([9, 99, 999, 999999])
    return random.randint(digits // 9, digits) * (10**6 // (digits + 1))


def column(random, length=0):
    parts = [price(random) for _ in range(length or random.randint(2, 8))]
    return "\n".join(map(pounds, parts)) + f"\nTotal {pounds(sum(parts))}\n", [parts]


def total_first(random):
    parts = [price(random) for _ in range(3)]
    return f"He owes {pounds(sum(parts))}: " + ", ".join(map(pounds, parts)), [parts]


def subtotals(random):
    texts, sums = zip(*(column(random, 3) for _ in range(3)), strict=True)
    totals = [sum(parts) for [parts] in sums]
    return f"{''.join(texts)}In all {pounds(sum(totals))}", [totals, *(parts for [parts] in sums)]


def both_ways(random):
    rows = [[price(random) for _ in range(2)] for _ in range(3)]
    rows.append([sum(cells) for cells in zip(*rows, strict=True)])
    text = "\n".join("\t".join(map(pounds, [*row, sum(row)])) for row in rows)
    return text, [*rows, *zip(*rows[:-1], strict=True)]


def deposit(random):
    half = random.randint(51, 999) * 5000
    text = (
        f"Price {pounds(20 * half)}. A deposit of 10%, {pounds(2 * half)}, in two instalments of "
    )
    text += f"{pounds(half)}. A fee of {pounds(12345)}. The rest, {pounds(18 * half)}, is due."
    return text, [[half] * 2, [2 * half] * 10, [2 * half, 18 * half]]


def balances(random):
    balance, text, sums = 3_000_001, pounds(3_000_001), []
    for _ in range(12):
        move = random.randint(100, 99999)
        before, balance = balance, balance + random.choice([move, -move])
        text += f"\n{pounds(move)} {pounds(balance)}"
        sums.append([move, min(before, balance)])
    return text, sums


@pytest.mark.parametrize("make", [column, total_first, subtotals, both_ways, deposit, balances])
def test_totals_still_add_up(make):
    kept = count = 0
    for seed in range(25):
        text, sums = make(Random(seed))
        new = drawn(text, Case(str(seed)))
        assert all(new[sum(parts)] == sum(new[part] for part in parts) for parts in sums)
        assert len(set(new.values())) == len(new) and all(a != b for a, b in new.items())
        kept += sum(len(str(a)) == len(str(b)) for a, b in new.items())
        count += len(new)
    assert kept / count > 0.95


@pytest.mark.parametrize("seed", "abcdef")
def test_an_invoice_keeps_its_quantities_and_its_tax(seed):
    text = "Chairs 3 [£41.30] [£123.90]\nDesk [£310.55]\nNet [£434.45]\nVAT 21% [£91.23]\n[£525.68]"
    new = drawn(text, Case(seed))
    assert new[12390] == 3 * new[4130] and new[43445] == new[12390] + new[31055]
    assert abs(new[9123] - 0.21 * new[43445]) <= 0.5 and new[52568] == new[43445] + new[9123]


@pytest.mark.parametrize("seed", "abcdef")
def test_a_total_respects_what_the_case_has_released(seed):
    case = Case(seed)
    first = drawn("[£9,350.00]", case)
    new = drawn("[£4,100.00] and [£5,250.00] make [£9,350.00]", case.later())
    assert new[410000] + new[525000] == new[935000] == first[935000]


@pytest.mark.parametrize("seed", "abcdefgh")
def test_a_range_keeps_its_order(seed):
    new = drawn("from [£410.00] to [£450.00]", Case(seed))
    assert new[41000] < new[45000]


def test_thousands_of_round_amounts_stay_different_and_take_little_time():
    random, start = Random(0), time.process_time()
    new = drawn("\n".join(pounds(random.randint(1, 400) * 500) for _ in range(5000)), Case())
    assert len(set(new.values())) == len(new) and all(a != b for a, b in new.items())
    assert time.process_time() - start < 5


def test_keeping_tokens_prefers_as_many_words():
    for seed in range(20):
        [new] = Case(str(seed), keep_tokens=True).amounts("[sto petnaest dinara]", "sr")
        assert len(new.split()) == 3


PIECES = "0 1 05 100 1.000 2,5 0.0001 999999999999 £ € m k p pence a half and i con de dos mil "
PIECES += "millones hundred million sto hiljada dinara para slovima ( ) / - , . % ²"


@settings(max_examples=400)
@given(
    st.lists(st.tuples(st.sampled_from(PIECES.split()), st.sampled_from(["", " "])), max_size=9),
    st.sampled_from(list(WRITTEN)),
)
def test_whatever_has_a_value_changes(pieces, lang):
    text = "".join(map("".join, pieces)).strip() or "-"
    has_value = any(amount.value for amount in read(text, languages.load(lang).amounts).amounts)
    assert (Case().amounts(f"[{text}]", lang) != [text]) == has_value


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("sr", "Duguje [5.000,00 dinara (slovima: pet hiljada dinara)] i [830,00 KM] za 12 km."),
        ("sr", "Cena je [100.000 (sto hiljada) evra], [1,5 miliona dinara] ili [dvestadinara]."),
        ("en", "Pay [£1.5m], [EUR 2,000], [50p] and [a hundred and five pounds] by 5 p.m."),
    ],
)
def test_amounts_are_found_whole(lang, text):
    assert found(re.sub(r"[\[\]]", "", text), lang, "MONEY") == re.findall(r"\[(.*?)\]", text)


def values(text, lang, seed):
    rules = languages.load(lang).amounts
    new = Case(str(seed)).amounts(text, lang)
    return [amount.value / UNIT for one in new for amount in read(one, rules).amounts]


@pytest.mark.parametrize(
    "amounts",
    [
        (500_000, 420_000),
        (900, 700, 800),
        (1_000, 1_250, 1_900, 2_000, 95_000),
        (4_310, 4_320, 4_300, 9_999),
        (6_100, 2_300, 2_400, 1_400, 6_000),  # With a total.
    ],
)
def test_amounts_keep_their_order(amounts):
    text = ". Then ".join(f"[£{amount:,}]" for amount in amounts)
    new = [values(text, "en", seed) for seed in range(40)]
    order = sorted(range(len(amounts)), key=amounts.__getitem__)
    assert sum(sorted(one) == [one[at] for at in order] for one in new) >= 38
    assert len(set(map(tuple, new))) > 15


@pytest.mark.parametrize(
    ("lang", "text", "rate"),
    [
        ("sr", "[23.000 EUR], svakom po [11.500]", 0.5),
        ("sr", "[1.000 evra] po kursu 117,50 na dan isplate, što je [117.500 dinara]", 117.5),
        ("sr", "[2.400 evra], odnosno [282.000 dinara]", 117.5),
        ("es", "[1.000.000 de pesetas] ( [6.010,12 euros] )", 1 / 166.386),
        ("es", "[1.000.000 de pesetas ( 6.010,12 euros )]", 1 / 166.386),
        ("es", "[23.000 euros], [11.500] a cada uno", 0.5),
        ("en", "[£3,000] (about [€3,510])", 1.17),
        ("en", "[EUR 3,000], equivalent to [GBP 2,550]", 0.85),
    ],
)
def test_a_share_or_an_equivalent_keeps_its_rate(lang, text, rate):
    for seed in range(12):
        first, second = values(text, lang, seed)
        assert second / first == pytest.approx(rate, rel=1e-3)


def test_a_rate_that_is_replaced_still_converts():
    for seed in range(12):
        text = "[1.000 evra] po kursu od [117,50 dinara], ukupno [117.500 dinara]"
        euros, rate, dinars = values(text, "sr", seed)
        assert rate != 117.5 and euros * rate == pytest.approx(dinars, abs=1)


def test_a_range_shares_its_thousands():
    for seed in range(20):
        [new] = Case(str(seed)).amounts("[£10-15,000]", "en")
        low, high = re.fullmatch(r"£(\d\d)-(\d\d),000", new).groups()
        assert low < high


def test_thousands_are_not_taken_for_a_rate():
    new = [values("Cena je [23.000 EUR]. Dug je [1.000 dinara].", "sr", seed) for seed in range(9)]
    assert len({first / second for first, second in new}) > 4
