"""A small report, and what the audit says of a file against it."""

import toolkit
from toolkit.change import Change
from toolkit.writers.report import HEADER, to_tsv

NAME, SURNAME, NUMBER = "Ana Pérez Huerga", "Huerga", "11.954.872-K"
ROWS = [
    (NAME, "PER", "Marta Soto Cifuentes"),
    (NUMBER, "IDPER", "31.847.111-E"),
    ("655 201 348", "CONTACT", "765 108 216"),
    ("a.p.h@correo.example", "CONTACT", "m.s.c@example.net"),
    ("1482/2024", "REF", "9920/2021"),
    ("Rosa Mesa", "PER", "Nuria Garamendi"),
    ("Benavente", "TOP", "Verín"),
    ("calle de los Herreros, 27, 2.º B", "ADR", "rúa do Agro, 39, 3.º H"),
    ("Construcciones Valorio, S.L.", "COM", "Construcciones Solvemur, S.L."),
    ("Luis Garamond", "PER", "Jaime Uroz"),
]


def write_report(folder, rows=ROWS, lang="es"):
    changes = [Change("a", "a-s1", "1", "1", *row)._replace(lang=lang) for row in rows]
    path = folder / "a_replacements.tsv"
    path.write_bytes((HEADER + to_tsv(changes)).encode())
    return path


def blocking(path, rows=ROWS, lang="es", deep=False, **options):
    report = write_report(path.parent, rows, lang)
    findings = toolkit.audit_file(path, report, toolkit.Options(**options), deep)
    return [finding for finding in findings if finding.blocks]


def labels_in(path, **how):
    """Those of the originals that block. A part that cannot be read has none."""
    return {finding.label for finding in blocking(path, **how)}


def listed(path, **options):
    return [str(it) for it in toolkit.audit_file(path, options=toolkit.Options(**options))]
