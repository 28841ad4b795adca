"""A text as people save, paste and type it loses the same mentions as the clean one."""

import html.entities
import re
import unicodedata

import pytest
from audited import labels_in
from using import pseudonymized, tagged_conllu, write

import toolkit

TEXTS = {
    "es": "Comparece D.ª Begoña Muñoz Díaz, con DNI 12.345.678-Z, vecina de Zamora,\n"
    "con teléfono 612 345 678 y correo begona.munoz@correo.es, el 14 de marzo de 2021.\n",
    "sr": "Ugovor potpisuje Đorđe Petrović-Ćirić, JMBG 0101980710006, rođen u Čačku,\n"
    "a njegov telefon je 064 123 4567.\n",
    "cy": "Mae'r cyngor wedi talu £1,250.00 i Mrs Siân Llewelyn ar 3 Mawrth 2021.\n",
    "en": "We wrote to Mr John O'Brien on 3 March 2021, and to zoe.smith@mail.co.uk.\n",
}
LABEL = re.compile(r"\[[A-Z]+-\d+\]")


def inside_words(character):
    return lambda text: re.sub(r"(?<=\w\w)(?=\w\w\b)", character, text)


def swapped(old, new):
    return lambda text: text.translate(str.maketrans(old, new))


def as_entity(match):
    name = html.entities.codepoint2name.get(ord(match[0]))
    return f"&{name};" if name else f"&#{ord(match[0])};"


def as_windows_shows_utf_8(text):
    return "".join(bytes([it]).decode("cp1252", "ignore") or chr(it) for it in text.encode())


FORMS = {
    "CR": swapped("\n", "\r"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    **{f"U+{ord(c):04X} in words": inside_words(c) for c in "\u00ad\u200b\u2060\u034f\ufe0f\x1f"},
    **{f"U+{ord(c):04X} for spaces": swapped(" ", c) for c in "\u00a0\u202f"},
    **{f"U+{ord(c):04X} for hyphens": swapped("-", c) for c in "\u2011\x1e"},
    "zero-width beside spaces": lambda text: text.replace(" ", " \u200b "),
    "zero-width between names": lambda text: re.sub("(?<=oña|rđe|iân|ohn) ", "\u200b", text),
    "bidi isolates": lambda text: re.sub(r"\S+", "\u2068\\g<0>\u2069", text),
    "colours": lambda text: re.sub(r"\b[A-ZĐ]\w+", "\x1b[1m\\g<0>\x1b[0m", text),
    "Cyrillic lookalikes": lambda text: re.sub(r"(?<=\w)[ca]|[BPM](?=\w\w)", _cyrillic, text),
    "eth": swapped("Đđ", "Ðð"),
    "full-width": swapped("0123456789@", "０１２３４５６７８９＠"),
    "entities": lambda text: re.sub(r"[^\0-\x7f]", as_entity, text),
    "garbled": as_windows_shows_utf_8,
    "question marks": swapped("ñíĐđćĆâ", "???????"),
    "signs of DOS": swapped("ñí", "¤¡"),
    "UTF-8 on an old Mac": lambda text: text.replace("ñ", "√±").replace("í", "√≠"),
    "a no-break space and a space": lambda text: text.replace(" ", "\u00a0 "),
}


def _cyrillic(letter):
    return swapped("caBPM", "саВРМ")(letter[0])


@pytest.mark.parametrize("form", FORMS)
def test_the_same_mentions_go_and_come_back(form, tmp_path):
    for lang, text in TEXTS.items():
        saved = FORMS[form](text)
        clean, result = (pseudonymized(it, lang=lang, mode="label").text for it in (text, saved))
        assert LABEL.findall(result) == LABEL.findall(clean)
        assert not re.search(
            r"(?<![#\d])\d\d|Bego|oz\b|etrov|lewel|Brien|smith", LABEL.sub("", result)
        )
    source = write(tmp_path / "a.TXT", FORMS[form](TEXTS["es"]))
    assert not toolkit.run(source, tmp_path / "out", toolkit.Options(lang="es")).failures
    release, back = tmp_path / "out" / "release" / "a.txt", tmp_path / "back.txt"
    assert not toolkit.restore(release, tmp_path / "out" / "private", back).failures
    assert back.read_bytes() == source.read_bytes()


def test_a_name_that_has_lost_letters_is_the_same_person():
    text = "Firma don Óscar Núñez Pérez. Luego ?scar N??ez P?rez habl? con ?ngeles, la vecina."
    result = pseudonymized(text, lang="es")
    assert [change.entity for change in result.changes] == ["PER-1", "PER-1", "PER-2"]
    assert result.text.count("?") == 1


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("es", "¿Vino doña Mari?, preguntó.", "¿Vino doña [PER-1]?, preguntó."),
        ("en", "Is that Mr Okafor?are you sure?", "Is that Mr [PER-1]?are you sure?"),
        ("en", "Phone: 029  2012  3456", "Phone: [CONTACT-1]"),
        ("en", "Morris | SR  90  12  47  A", "[PER-1] | [IDPER-1]"),
        ("en", "Hours  37.5  42.0  16.0  24.0", "Hours  37.5  42.0  16.0  24.0"),
    ],
)
def test_question_marks_and_double_spaces_are_read_as_they_are_meant(lang, text, expected):
    assert pseudonymized(text, lang=lang, mode="label").text == expected


def test_a_folder_named_in_english_is_nobody(tmp_path):
    for folder in ("cases", "Scanned_Documents", "camps"):
        (tmp_path / "in" / folder).mkdir(parents=True)
        write(tmp_path / "in" / folder / "a.txt", TEXTS["es"])
    toolkit.run(tmp_path / "in", tmp_path / "out", toolkit.Options(lang="es"))
    released = {path.name for path in (tmp_path / "out" / "release").iterdir()}
    assert {"cases", "Scanned_Documents"} < released
    assert "camps" not in released


def test_a_latin_letter_in_a_cyrillic_name_reads_as_it_looks():
    text = "Уговор потписује Петар Симић. Затим је Cимић изјавио да се зове Пeтap Симић."
    changes = pseudonymized(text, lang="sr").changes
    assert [change.entity for change in changes] == ["PER-1"] * 3
    assert not re.search("[A-Za-z]", "".join(change.anonymized_text for change in changes))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (r"{\rtf1\ansi Firma Bego\'f1a Mu\'f1oz.\par}", "it is RTF"),
        ("%PDF-1.4\n1 0 obj (Ana Gil) endobj", "extension of its format"),
        (tagged_conllu("Firma [PER Ana Gil] .", "es"), "it is CoNLL-U"),
        ("Hola.\nFirma I\ufffdaki Mu\ufffdoz.", "line 2: its accented letters were lost"),
        ("To: a\nContent-Transfer-Encoding: quoted-printable\n\nMu=C3=B1oz", "e-mail's source"),
        ("To: a\nContent-Transfer-Encoding: base64\n\n" + "QW5hIEdpbCwg" * 4, "e-mail's source"),
    ],
    ids=["RTF", "PDF", "CoNLL-U", "lost accents", "quoted-printable", "base64"],
)
def test_what_only_passes_for_text_is_refused(content, message, tmp_path):
    summary = toolkit.run(write(tmp_path / "a.txt", content), tmp_path / "out")
    assert message in str(summary.failures)
    assert not summary.written


def test_one_stray_replacement_character_is_no_reason_to_refuse(tmp_path):
    source = write(tmp_path / "a.txt", "Firma Begoña Mu\ufffdoz.")
    assert not toolkit.run(source, tmp_path / "out", toolkit.Options(lang="es")).failures


@pytest.mark.parametrize("unseen", "\u00ad\u200b\u2060")
@pytest.mark.parametrize(
    "text",
    [
        "Mrs Siân Pro|bert lives in Cardiff.",
        "Ap|pli|cant: John Smith\nAd|dress: 4 Mill Lane\nTe|le|phone: 01632 960123\nSig|ned: yes",
    ],
)
def test_unseen_marks_do_not_change_which_language_a_text_is_in(text, unseen):
    def told(text):
        return {change.lang for change in pseudonymized(text, lang=None).changes}

    assert told(text.replace("|", unseen)) == told(text.replace("|", "")) != set()


@pytest.mark.parametrize("original", ["Ana Gil Mun\u0303oz", "Ana Gil Mu\u00adñoz"])
def test_the_audit_knows_a_surname_however_its_original_was_saved(original, tmp_path):
    left = write(tmp_path / "a.txt", "Firma el Sr. Muñoz.")
    assert labels_in(left, rows=[(original, "PER", "Marta Soto Uroz")]) == {"PER"}
