"""What `tag` finds in Spanish. Each case is written as it should come out."""

import re

import pytest
from labelled import assert_tagged_as, tagged_spans
from using import pseudokit, write

FOUND = {
    "dni": "Con DNI ⟦IDPER|12.345.678-Z⟧ y NIE ⟦IDPER|X-1234567-L⟧.",
    "wrong letter": "Consta ⟦IDPER|12345678A⟧ en el padrón.",
    "ocr slips": "Constan ⟦IDPER|l2345678Z⟧ y ⟦IDPER|5O 281 34O K⟧ en el padrón.",
    "court": "El Juzgado de ⟦TOP|Benavente⟧ remite al Juzgado de Paz.",
    "glued to its cue": "Con DNI:⟦IDPER|12345678Z⟧, tel.⟦CONTACT|600123456⟧.",
    "masked": "Deudor ⟦IDPER|***4567**⟧ y cuenta ⟦NUMACC|ES** **** **** **** 4408⟧.",
    "masked otherwise": "Con DNI ⟦IDPER|**.345.67*-*⟧ o ⟦IDPER|XX.345.678-X⟧.",
    "dni in words": "Con DNI ⟦IDPER|doce millones trescientos mil ocho, letra Z⟧, comparece.",
    "foreign papers": "Pasaporte ⟦NUMDOC|12 AB 34567⟧ y cédula china ⟦IDPER|1.032.456.789⟧.",
    "cif": "Con N.I.F. ⟦IDTAX|B-49217733⟧ y N.I.F. ⟦IDPER|22.547.913-R⟧.",
    "passport": "Exhibe pasaporte marroquí n.º ⟦NUMDOC|RK4471902⟧.",
    "social security": "Afiliado con el ⟦IDPER|28/12345678/40⟧.",
    "accounts": "En ⟦NUMACC|ES21 2103 4410 5800 3124 7765⟧ o ⟦NUMACC|2103-4410-58-0031247765⟧.",
    "foreign iban": "A la cuenta ⟦NUMACC|DE89 3704 0044 0532 0130 00⟧ del proveedor.",
    "card": "Pagó con ⟦NUMDOC|4111 1111 1111 1111⟧.",
    "plates": "El ⟦NUMCAR|4826 KLM⟧ golpeó al ⟦NUMCAR|M-1234-AB⟧.",
    "cadastre": "Son ⟦NUMPLOT|9872023VH5797S0001WX⟧ y ⟦NUMPLOT|13 077 A 018 00039 0000 FP⟧.",
    "verification code": "Código Seguro de Verificación: ⟦IDOTH|7HQX-4MZ9-KD3P-LW2R⟧",
    "file numbers": "Los expedientes ⟦REF|412/2023⟧ y ⟦REF|413/2023⟧ se acumulan.",
    "lettered file number": "Véase el expediente ⟦REF|OM/B 7/21⟧ de obras.",
    "phones": "Llame al ⟦CONTACT|+34 980 63 04 45⟧ o al ⟦CONTACT|655.201.348⟧.",
    "e-mail": "Escriba a ⟦CONTACT|ana.gil@correo.es⟧ o vea ⟦CONTACT|https://sede.es/x?a=1⟧.",
    "misread at": "Escriba a ⟦CONTACT|ana.gilOcorreo.es⟧ o ⟦CONTACT|luis (O gmail.com⟧.",
    "address": "Vive en ⟦ADR|C/ Real, 27, 2.º B⟧, ⟦TOP|49600⟧ ⟦TOP|Benavente⟧ (⟦TOP|Zamora⟧).",
    "regional streets": "De ⟦ADR|Rúa do Hórreo 77⟧ a ⟦ADR|Okerra kalea 6⟧.",
    "postcode from abroad": "En ⟦ADR|Calle Mayor, 80⟧ ⟦TOP|E-25198⟧ ⟦TOP|Lleida⟧.",
    "before a department": "Remite: Dr. ⟦PER|Pere Sanz-Gallén⟧ Unidad de Toxicología Clínica.",
    "town hall": "AYUNTAMIENTO DE ⟦TOP|VILLAFRANCA DEL BIERZO⟧",
    "misread town": "Es vecino de ⟦TOP|Benaventc⟧.",
    "companies": "Obra de ⟦COM|Cubiertas Burbia, S.L.⟧; ⟦COM|Burbia⟧ la acabó.",
    "dates": "El ⟦DATE|14 de marzo de 2023⟧, el ⟦DATE|07/09/22⟧ y en ⟦DATE|2019⟧.",
    "date in words": "A ⟦DATE|doce de enero de dos mil veinte⟧.",
    "amounts": "Son ⟦MONEY|mil doscientos euros⟧ (⟦MONEY|1.200,00 €⟧).",
    "range of amounts": "Multa de ⟦MONEY|200⟧ a ⟦MONEY|5.000 euros⟧.",
    "article with a capital": "Vive en la residencia Los ⟦PROPN|Tilos⟧.",
    "law": "Según la ⟦LAW|Ley 39/2015, de 1 de octubre⟧, procede.",
    "other forms": "D.ª ⟦PER|Ana Pérez Gil⟧. Firma ⟦PER|PÉREZ GIL, Ana⟧; ⟦PER|Perez⟧ calla.",
    "initials": "Acude ⟦PER|Ana Pérez Gil⟧, y ⟦PER|A.P.G.⟧ se va.",
    "misread name": "D. ⟦PER|Ignacio Ferrero Llamas⟧ informa. Según ⟦PER|Fcrrero⟧, procede.",
    "names that are words": "Comparece ⟦PER|Rosa Mesa Blanco⟧ ante la Mesa de Contratación.",
    "capitals": "SE REQUIERE A ⟦PER|SATURNINO GRANDE MENESES⟧ PARA QUE LIMPIE EL SOLAR",
    "lower case": "hola soy ⟦PER|juan garcia soto⟧ y quiero una cita",
    "foreign name": "Atiende el Sr. ⟦PER|Oluwaseun Adeyemi-Kuti⟧.",
    "hyphenated": "Se notifica a don ⟦PER|Manuel Fernán-\ndez Gil⟧ la resolución.",
    "invisible characters": "Se notifica a ⟦PER|Jose\u0301\u00a0Fer\u00adnán\u200bdez⟧ hoy.",
    "table": "Nombre\tApellidos\tDNI\n⟦PER|Luz⟧\t⟦PER|Puerta Cerrada⟧\t⟦IDPER|71023418T⟧",
    "form": "Nombre: ⟦PER|Abundio⟧\nPrimer apellido: ⟦PER|Sastre⟧\nC.P.: ⟦TOP|40001⟧",
    "empty cell": "Nombre\tApellidos\tDNI\n⟦PER|Luz⟧\t\t⟦IDPER|1234567⟧",
    "address in a form": "Tipo de vía: Calle\nVía: ⟦ADR|Zurbarán⟧\nNúmero: ⟦ADR|15⟧ Piso: ⟦ADR|3⟧",
    "number first": "El ⟦ADR|piso 3º B del número 15⟧ de la ⟦ADR|calle Zurbarán⟧ linda.",
    "office as surname": "D. ⟦PER|Juan Alcalde García⟧, Alcalde de la villa.",
    "office in a field": "Primer apellido: ⟦PER|Alcalde⟧\nSegundo apellido: ⟦PER|Juez⟧",
    "street as surname": "A ⟦PER|Luis Plaza García⟧ y a ⟦PER|Ana Gil⟧ en la ⟦ADR|Plaza Mayor⟧.",
    "broken numbers": "DNI ⟦IDPER|12.345.\n678-Z⟧, coche ⟦NUMCAR|1234-\nBCD⟧.",
    "broken e-mail": "Escriba a ⟦CONTACT|jmlopez_\n1985@gmail.com⟧ hoy.",
    "digit in a name": "D. ⟦PER|JUAN G0MEZ L0PEZ⟧ firma.",
    "lost space": "Es ⟦PER|Ana Pérez Gil⟧, o ⟦PER|PEREZGIL⟧.",
    "no spaces": "DNI⟦IDPER|12345678Z⟧ y 1,⟦CONTACT|612345678⟧,45",
    "street with a title": "En la ⟦ADR|C/ Ntra. Sra. del Rosario, a la altura del nº 12⟧ hoy.",
    "cadastre's address": "Sita en ⟦ADR|CL RIO TAJO 45 Es:1 Pl:02 Pt:A⟧",
    "coordinates": "UTM X: ⟦NUMPLOT|467.123⟧, Y: ⟦NUMPLOT|4.440.567⟧.",
    "small word as surname": "Dña. ⟦PER|Ana Gil Bajo⟧, con DNI.",
    "signing for another": "Vº Bº EL ALCALDE\nP.O. ⟦PER|Gloria Santamaría⟧",
    "greeting": "Estimada ⟦PER|Carmen⟧: sus hijos ⟦PER|Martín⟧, ⟦PER|Lucía⟧ y ⟦PER|Pablo⟧ vienen.",
    "site in brackets": "En la web municipal (⟦CONTACT|www.lorca.es⟧) y en el tablón.",
    "gazette": "En el BOP de ⟦TOP|Sevilla⟧ nº ⟦REF|45⟧, de ⟦DATE|24 de febrero de 2024⟧.",
    "regional law": "La ⟦LAW|Ley 9/2001, de 17 de julio, del Suelo de la Comunidad de Madrid⟧.",
    "region": "Lo concede la Comunidad de ⟦TOP|Madrid⟧.",
    "offices": "El Padrón Municipal, el Centro Cívico, la Guardia Urbana y el Centro de Salud.",
    "vehicles": "La furgoneta Mercedes Vito y un Seat León.",
    "first word": "Pilar de hormigón. Vecino de ⟦TOP|El Escorial⟧.",
    "headings": "Licencia de Obra Menor\nJUNTA DE GOBIERNO LOCAL\nEl Sr. Alcalde abre la sesión.",
    "legal headings": "Según el Fundamento de Derecho Segundo y el Acuerdo Marco de Salud.",
    "saint's day": "Cerrado por San Isidro y el día de Todos los Santos.",
    "posts and measures": "Una plaza de Auxiliar Administrativo, 1.250 m² y un 21 % de IVA.",
    "country": "Nació en Marruecos y trabajó en Francia.",
}  # fmt: skip


# Here the tagger hides more than it should, or gives another label.
INEXACT = {
    "article with a capital",
    "address in a form",
    "number first",
    "office as surname",
    "no spaces",
    "e-mail",
    "street with a title",
}


@pytest.mark.parametrize("name", FOUND)
def test_mentions_are_tagged(name, tmp_path):
    assert_tagged_as(FOUND[name], tmp_path, "es", exactly=name not in INEXACT)


def test_a_right_check_digit_raises_confidence(tmp_path):
    source = write(tmp_path / "a.txt", "Constan 12345678Z y 12345679A.")
    pseudokit("tag", source, "-o", tmp_path / "a.conllu")
    right, wrong = re.findall(r"Confidence=([\d.]+)", (tmp_path / "a.conllu").read_text("utf-8"))
    assert float(right) > float(wrong)


def test_a_text_past_spacys_limit_is_read_to_its_end(tmp_path):
    text = "x" * 1_000_100 + " Firma Ana Pérez Gil."
    [found] = tagged_spans(tmp_path, [text])
    assert text[slice(*found[-1][:2])] == "Ana Pérez Gil"
