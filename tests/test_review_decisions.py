"""What each decision does to a case, through the HTTP API."""

import re
from contextlib import suppress
from random import Random

import pytest
from serving import RefusedError, example, unzipped
from using import files_under, pseudokit, report, write

import toolkit

JUDGE, CLAIMANT, ROOFER = "Helen Marchbank", "Margaret Anne Holloway", "Daniel Tranter"
MISSED = "The scaffold is known on site as the biscuit, and the biscuit fell.\n"


def case_of(server, lang, more="", **options):
    return server.case(("a.txt", example(lang) + more), **options)


def surrogates(case):
    return {name: entity["surrogate"] for name, entity in case.entities().items()}


def released_text(case, name="a.txt"):
    text = case.released()[f"release/{name}"].decode()
    assert text.split() == case.preview(name).split()
    return text


def test_without_decisions_it_is_what_run_gives_a_case(server, tmp_path):
    files = [write(tmp_path / f"{lang}.txt", example(lang)) for lang in ("es", "sr", "cy", "en")]
    pseudokit("run", *files, "--case", "test", "--seed", "test", "-o", tmp_path / "out")
    case = server.case(*files)
    own = case.released() | unzipped(case.get("/export/reports.zip"))
    assert own == {k: v for k, v in files_under(tmp_path / "out").items() if "/cases/" not in k}


def test_a_person_is_listed_once_with_all_their_forms(server):
    roofer = case_of(server, "en").entities()[ROOFER]
    assert (roofer["count"], roofer["forms"]) == (3, [["Tranter", 2], [ROOFER, 1]])


def test_somebody_kept_stays_in_every_form_and_passes_the_audit(server):
    case = case_of(server, "en", "\nThe usher, Simon Marchbank, was not present.")
    case.decide("keep", JUDGE)
    text = released_text(case)
    assert f"Judge {JUDGE}" in text
    assert "District Judge Marchbank\n" in text
    assert "Simon" not in text
    assert text.count("Marchbank") == 2


@pytest.mark.parametrize(
    ("lang", "more", "who", "typed", "expected"),
    [
        ("sr", "", "Данило Теслић", "Marko Ilić", ["Марко Илић и", "Илићева", "Марка Илића"]),
        ("sr", "", "Милица Радовановић", "Ана Перић", ["собе Ане Перић", "да Ани Перић"]),
        ("sr", "", "Ивана Костадиновић", "Петар Митић", ["Петра Митића", "Петру Митићу"]),
        ("sr", "", "Краљево", "Нови Сад", ["СУД У НОВОМ САДУ"]),
        ("cy", "Aeth i Fangor.", "Bangor", "Caerdydd", ["yng Nghaerdydd", "i Gaerdydd"]),
        ("es", "Daniel e Inés.", "Inés Caballero Rojo", "Eva Mora Gil", ["y Eva.", "Sra. Mora"]),
        ("es", "AGUADO MERINO, Josefa y J. Aguado.", "Josefa Aguado Merino", "Ana de la Vega",
         ["DE LA VEGA, Ana y A. de la Vega.", "Sra. de la Vega"]),
        ("en", "", CLAIMANT, "Jo Smith", ["Between Jo Smith,", "Mrs Smith's"]),
        ("en", "", ROOFER, "D. T.", ["by D. T. and", "Mr D. T. says"]),
        ("en", "\nIt was Tranter Roofing that paid.", "Tranter Roofing Ltd", "Acme Roofing Ltd",
         ["Acme Roofing Ltd,", "Acme Roofing that"]),
        ("en", "On 07700900412.", "07700 900412", "07700 900111", ["07700 900111", "07700900111"]),
    ],
)  # fmt: skip
def test_a_typed_surrogate_takes_each_form(server, lang, more, who, typed, expected):
    case = case_of(server, lang, more)
    case.decide("rename", who, surrogate=typed)
    text = released_text(case)
    assert [form for form in expected if form not in text] == []


def test_an_address_follows_its_town(server):
    case = case_of(server, "sr", "Сведок живи у Врњачкој Бањи.")
    case.decide("rename", "Врњачка Бања", surrogate="Сомбор")
    text = released_text(case)
    assert "из Сомбора" in text
    assert "у Сомбору" in text


def test_drawing_gives_another_each_time_and_changes_nobody_else(server):
    case = case_of(server, "es")
    before = surrogates(case)
    for name in before:
        drawn = [case.decide("rename", name)["decision"]["surrogate"] for _ in range(2)]
        assert len({before[name], *drawn}) == 3
        assert surrogates(case) == before | {name: drawn[1]}
        case.call("POST", "/undo"), case.call("POST", "/undo")
    assert surrogates(case) == before


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Peter Tranter", "repeats the original"),
        ("Priya Raman", "the case mentions"),
        ("—", "no letter or digit"),
        ("Jo\u202e Smith", "cannot be printed"),
        ("x" * 301, "over 300"),
    ],
)
def test_a_surrogate_that_will_not_do_is_refused(server, typed, cause):
    case = case_of(server, "en")
    with pytest.raises(RefusedError, match=cause):
        case.decide("rename", ROOFER, surrogate=typed)
    assert case.get()["decisions"] == 0


def test_two_people_cannot_be_given_one_surrogate(server):
    case = case_of(server, "en")
    with pytest.raises(RefusedError, match="merge them"):
        case.decide("rename", ROOFER, surrogate=surrogates(case)[JUDGE])


def test_a_merged_name_takes_the_others_surrogate_and_follows_it(server):
    case = case_of(server, "sr", "Суд је саслушао и Мицу.")
    case.decide("merge", "Мица", "Милица Радовановић")
    assert "Мица" not in case.entities()
    case.decide("rename", "Милица Радовановић", surrogate="Ана Перић")
    text = released_text(case)
    assert "ју је Ана," in text
    assert "саслушао и Ану." in text


def test_labels_follow_a_merge_and_a_split(server):
    case = case_of(server, "en", mode="label")
    names = surrogates(case)
    case.decide("merge", "Oliver Kaczmarek", ROOFER)
    [new, _] = case.decide("split", "Priya Raman", forms=["Raman"])["changed"]
    text = released_text(case)
    assert f"apprentice, {names[ROOFER]}" in text
    assert f"Ms [{new['id']}]" in text
    assert f"[{new['id']}]" not in names.values()


def test_a_possessive_that_is_split_off_stays_a_possessive(server):
    case = case_of(server, "sr")
    name = case.decide("split", "Данило Теслић", forms=["Теслићева"])["decision"]["surrogate"]
    assert name.endswith("ић")
    assert f"{name}ева тврдња" in released_text(case)


def test_one_mention_is_split_off_and_kept(server):
    case = case_of(server, "en")
    last = case.get(f"/entities/{case.entities()[ROOFER]['id']}")["mentions"][-1]
    [new, _] = case.decide("split", {"document": "a.txt", "at": last["at"]})["changed"]
    assert new["surrogate"] not in surrogates(case)[ROOFER]
    case.decide("keep", {"entity": new["id"]})
    assert re.findall(r"Tranter \w+", released_text(case)) == ["Tranter says"]


def test_missed_text_goes_from_every_document_and_from_their_names(server):
    case = server.case(("Biscuit_notes.txt", example("en") + MISSED), ("b.txt", MISSED))
    assert "biscuit" in case.preview("b.txt")
    before = surrogates(case)
    case.decide("add", text="biscuit", label="PER")
    assert before.items() <= surrogates(case).items()
    released = case.released()
    assert len(released) == 4
    assert not any(
        b"biscuit" in name.encode().lower() + it.lower() for name, it in released.items()
    )


def test_missed_text_is_found_inflected_and_in_the_other_script(server):
    more = "Сви га зову жућко. Причали су о жућку. Ostavili su žućka kod kuće."
    case = case_of(server, "sr", more)
    assert "жућко" in case.preview("a.txt")
    case.decide("add", text="жућко", label="PER")
    assert not re.search("жућк|žućk", released_text(case))


def test_missed_text_takes_in_the_part_that_was_found(server):
    case = case_of(server, "en")
    case.decide("add", text="apprentice, Oliver Kaczmarek", label="PROPN")
    assert not re.search("apprentice|Oliver", released_text(case))


def test_text_that_is_not_there_is_refused(server):
    with pytest.raises(RefusedError, match="not in the case"):
        case_of(server, "en").decide("add", text="Zanzibar", label="TOP")


def test_the_queue_has_a_name_that_was_left_until_it_is_settled(server):
    case = case_of(server, "en", "The ladder was a Murphy model, tested on the Beaufort scale.")
    left = [it["text"] for it in case.get("/queue") if it["kind"] == "left"]
    assert left
    for text in left:
        assert text in case.preview("a.txt")
        case.decide("leave", text=text)
    assert [it for it in case.get("/queue") if it["kind"] == "left"] == []


def test_what_the_court_preset_keeps_can_be_replaced(server):
    case = case_of(server, "es", preset="court")
    assert case.entities()["Elena Barrientos Cuesta"]["status"] == "kept"
    case.decide("replace", "Elena Barrientos Cuesta")
    assert "Barrientos" not in released_text(case)


def test_the_corrected_tags_are_of_the_original_and_train_takes_them(server, tmp_path):
    case = case_of(server, "en", MISSED)
    case.decide("add", text="biscuit", label="COM")
    case.decide("relabel", "Ludlow", label="ORGOTH")
    case.decide("dismiss", "£8,400")
    case.decide("keep", JUDGE)
    [data] = unzipped(case.get("/tags.zip")).values()
    tags = dict(re.findall(r"(?m)^\d+\t([^\t]+)\t.*NER=([\w-]+)", data.decode()))
    wanted = {"biscuit": "B-COM", "Ludlow": "B-ORGOTH", "8,400": "O", "Helen": "B-PER"}
    assert {word: tags.get(word, tags.get(f"£{word}")) for word in wanted} == wanted
    pytest.importorskip("torch")
    gold = write(tmp_path / "a.conllu", data.decode())
    assert toolkit.train(gold, tmp_path / "own.tagger", epochs=1).written


def test_the_decisions_outlive_another_mode(server):
    case = case_of(server, "en", MISSED)
    case.decide("keep", JUDGE), case.decide("add", text="biscuit", label="PER")
    case.call("PATCH", body={"mode": "mask"})
    assert case.wait()["passed_over"] == []
    text = released_text(case)
    assert JUDGE in text
    assert "as the *****, and the ***** fell" in text


def test_a_later_file_changes_no_surrogate_and_gets_the_decisions(server):
    case = case_of(server, "en", MISSED)
    case.decide("rename", ROOFER, surrogate="Tom Day")
    case.decide("add", text="biscuit", label="PER")
    before = released_text(case)
    case.upload(("0.txt", f"Mr Tranter wrote to Alice Thorne of Leeds. {MISSED}"))
    assert released_text(case) == before
    later = released_text(case, "0.txt")
    assert later.startswith("Mr Day wrote")
    assert "biscuit" not in later.lower()


BENCH = "Before Judge Thomas Wright, sitting alone.\n"
CHILD = "The child, Thomas Wright, was taken into care.\n"


def test_a_keep_does_not_reach_a_document_that_nobody_has_seen(server):
    case = server.case(("a.txt", BENCH), lang="en")
    case.decide("keep", "Thomas Wright")
    case.upload(("b.txt", CHILD + "Mr Wright is ill."))
    assert "Wright" in released_text(case)
    assert "Wright" not in released_text(case, "b.txt")
    assert {"kind": "unsure", "entity": "PER-1"} in case.get("/queue")
    case.decide("keep", "Thomas Wright")
    assert "Mr Wright" in released_text(case, "b.txt")


def test_a_keep_does_not_take_in_somebody_whose_split_has_lapsed(server):
    case = server.case(("a.txt", BENCH), ("b.txt", CHILD), lang="en")
    case.decide("split", {"document": "b.txt", "at": CHILD.index("Thomas")})
    case.decide("keep", {"entity": "PER-1"})
    case.call("DELETE", "/documents/b.txt")
    [lapsed] = case.upload(("b.txt", f"Amended. {CHILD}"))["passed_over"]
    assert lapsed["decision"]["action"] == "split"
    assert "Wright" in released_text(case)
    assert "Wright" not in released_text(case, "b.txt")


def test_decisions_on_somebody_who_is_gone_reach_nobody_else(server, tmp_path):
    first = write(tmp_path / "a.txt", CHILD)
    case = server.case(first, ("b.txt", BENCH), lang="en")
    [judge, _] = case.decide("split", {"document": "b.txt", "at": BENCH.index("Thomas")})["changed"]
    case.decide("rename", {"entity": judge["id"]}, surrogate="Tom Day")
    case.decide("keep", {"entity": judge["id"]})
    decisions = write(tmp_path / "d.json", case.get("/decisions.json").decode())
    other = write(tmp_path / "c.txt", "The victim, Mrs Susan Clarke, was assaulted.")
    pseudokit("run", first, other, "--decisions", decisions, "-o", tmp_path / "out")
    case.call("DELETE", "/documents/b.txt"), case.upload(other)
    for text in (released_text(case, "c.txt"), (tmp_path / "out/release/c.txt").read_text("utf-8")):
        assert not re.search("Susan|Clarke|Day", text)


def decide_anything(case, random):
    entities = list(case.entities().values())
    one, other = ({"entity": it["id"]} for it in random.sample(entities, 2))
    own = case.get(f"/entities/{one['entity']}")
    words = re.findall(r"\w{4,}", own["mentions"][0]["after"] + own["mentions"][0]["before"])
    label = random.choice(["PER", "TOP", "COM", "ADR", "IDOTH", "DATE", "MONEY", "CONTACT", "REF"])
    action, rest = random.choice(
        [
            *((it, {"who": one}) for it in ("keep", "dismiss", "replace", "confirm", "rename")),
            ("rename", {"who": one, "surrogate": random.choice(["Iva Lu", "x 1", "Olmo-Ré Ú"])}),
            ("relabel", {"who": one, "label": label}),
            ("merge", {"who": one, "into": other}),
            ("split", {"who": one, "forms": [own["forms"][-1][0]]}),
            ("add", {"text": random.choice(words or ["none"]), "label": label}),
        ]
    )
    try:
        case.decide(action, **rest)
    except RefusedError as refusal:
        assert refusal.status == 422, refusal


@pytest.mark.parametrize("lang", ["es", "sr", "cy", "en"])
def test_any_decisions_are_repeated_by_run_restored_and_undone(server, lang, tmp_path):
    source, random = write(tmp_path / "a.txt", example(lang)), Random(lang)
    case = server.case(source)
    first = case.preview("a.txt")
    for _ in range(40):
        decide_anything(case, random)
        if random.random() < 0.2:
            with suppress(RefusedError):
                case.call("POST", "/undo")
    last, out = case.preview("a.txt"), tmp_path / "out"
    assert case.get()["decisions"] > 15
    (tmp_path / "d.json").write_bytes(case.get("/decisions.json"))
    pseudokit("run", source, "--decisions", tmp_path / "d.json", "-o", out)
    assert files_under(out) == case.released() | unzipped(case.get("/export/reports.zip"))
    assert (out / "release/a.txt").read_text("utf-8").split() == last.split()

    table = out / "private/a_replacements.tsv"
    assert "review" in {row["found_by"] for row in report(table)}
    pseudokit("restore", out / "release/a.txt", "--report", table, "-o", tmp_path / "back.txt")
    assert (tmp_path / "back.txt").read_text("utf-8") == example(lang)

    count = case.get()["decisions"]
    for _ in range(count):
        case.call("POST", "/undo")
    assert case.preview("a.txt") == first
    for _ in range(count):
        case.call("POST", "/redo")
    assert case.preview("a.txt") == last
