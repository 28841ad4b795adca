"""Compare our OCR with the plain recipe, in CPU seconds and character errors.

    python benchmarks/ocr.py

Exits 1 unless ours takes at most a fifth of the total time, with no more errors on any page.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pdf2image
import pytesseract
from rapidfuzz.distance import Levenshtein

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from pages import print_pdf, scan

from toolkit.readers import flow, pdf
from toolkit.readers.page import OcrSettings

TARGET = 5
PEOPLE = [
    ("Rocío", "Benítez Valcárcel"),
    ("Joaquín", "Urrutia Lozano"),
    ("Begoña", "Cabañas Ferrer"),
    ("Andrés Felipe", "Quesada Marín"),
    ("Montserrat", "Vilalta Grau"),
    ("Héctor", "Zamorano Ibáñez"),
    ("Asunción", "del Río Prieto"),
]
PARAGRAPHS = [
    "Personados los agentes en el establecimiento que regenta {name}, con documento nacional de "
    "identidad {dni}, comprobaron que la terraza ocupaba {n} metros cuadrados más de los "
    "autorizados y que las mesas impedían el paso de los peatones por la acera. Se levantó acta, "
    "cuya copia fue entregada en mano, y se advirtió de que la reiteración se considera falta "
    "grave.",
    "El arrendatario, {name}, abonará la renta dentro de los {n} primeros días de cada mes "
    "mediante transferencia a la cuenta {iban}. Los gastos de agua, luz y recogida de basuras "
    "correrán de su cargo, mientras que las obras de conservación del edificio y el impuesto sobre "
    "bienes inmuebles seguirán siendo de cuenta de la propiedad.",
    "Durante el trámite de audiencia, {name} alegó que nunca recibió la notificación y pidió que "
    "en adelante se le avisara en el teléfono {phone} o en la dirección {mail}. Examinado el acuse "
    "de recibo, consta un segundo intento de entrega a los {n} días, por lo que la alegación debe "
    "desestimarse y la liquidación queda confirmada en todos sus extremos.",
    "La Junta de Gobierno acuerda por unanimidad conceder a {name} una ayuda de {n}0,00 euros para "
    "la rehabilitación de la fachada, condicionada a que los trabajos terminen antes del próximo "
    "otoño y a que se justifique el gasto con facturas originales. El pago se hará efectivo una "
    "vez que los servicios técnicos hayan girado la visita de comprobación.",
]


class Result(NamedTuple):
    seconds: float
    errors: int


def invent(random: Random) -> dict[str, str]:
    def digits(count: int) -> str:
        return "".join(random.choices("0123456789", k=count))

    given, surnames = random.choice(PEOPLE)
    return {
        "given": given,
        "surnames": surnames,
        "name": f"{given} {surnames}",
        "dni": digits(8) + random.choice("TRWAGMYFPDXBNJZSQVHLCKE"),
        "iban": "ES" + " ".join(digits(count) for count in (2, 4, 4, 4, 4, 4)),
        "phone": f"6{digits(2)} {digits(3)} {digits(3)}",
        "mail": f"vecino{digits(2)}@example.org",
        "n": str(random.randint(3, 28)),
    }


def prose(count: int, random: Random) -> str:
    return "\n\n".join(PARAGRAPHS[index % 4].format(**invent(random)) for index in range(count))


def form(random: Random) -> str:
    rows = ["{given}\t{surnames}\t{dni}\t{phone}".format(**invent(random)) for _ in range(20)]
    head = "RELACIÓN DE PERSONAS ADMITIDAS\n\nNombre\tApellidos\tDNI\tTeléfono"
    return "\n".join([head, *rows, "", prose(3, random)])


def read_plainly(path: Path) -> str:
    pytesseract.pytesseract.environ = os.environ  # Our reader limits threads; the recipe does not.
    images = pdf2image.convert_from_path(path, dpi=500)
    return "".join(pytesseract.image_to_string(image, lang="spa") for image in images)


def read_our_way(path: Path) -> str:
    return flow.assemble([pdf.read_page(path, 1, OcrSettings(("spa",)))]).text


def measure(read: Callable[[Path], str], path: Path, truth: str) -> Result:
    """Time includes child processes. Any run of white space counts as one space."""
    start = sum(os.times()[:4])
    text = read(path)
    seconds = sum(os.times()[:4]) - start
    return Result(seconds, Levenshtein.distance(" ".join(text.split()), " ".join(truth.split())))


def report(name: str, plain: Result, ours: Result) -> None:
    print(
        f"{name:20}{plain.seconds:9.2f}{ours.seconds:8.2f}{plain.seconds / ours.seconds:7.1f}"
        f"{plain.errors:14}{ours.errors:12}",
        flush=True,
    )


def main() -> int:
    random = Random(2024)
    pages = [
        ("body, 11 pt, 200 dpi", prose(9, random), 11, 200),
        ("small, 7 pt, 300 dpi", prose(20, random), 7, 300),
        ("form, 10 pt, 200 dpi", form(random), 10, 200),
    ]
    print(
        f"{'page':20}{'plain s':>9}{'ours s':>8}{'ratio':>7}{'plain errors':>14}{'our errors':>12}"
    )
    results = []
    with TemporaryDirectory() as folder:
        for name, text, size, dpi in pages:
            printed = print_pdf(text, Path(folder, "printed.pdf"), size, align="J", ruled=True)
            assert pdf.count_pages(printed) == 1
            scanned = scan(printed, Path(folder, "scanned.pdf"), dpi)
            results.append([measure(read, scanned, text) for read in (read_plainly, read_our_way)])
            report(name, *results[-1])
    plain, ours = (
        Result(*map(sum, zip(*side, strict=True))) for side in zip(*results, strict=True)
    )
    report("total", plain, ours)
    as_accurate = all(mine.errors <= theirs.errors for theirs, mine in results)
    return 0 if as_accurate and ours.seconds * TARGET <= plain.seconds else 1


if __name__ == "__main__":
    sys.exit(main())
