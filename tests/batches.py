"""An archive of several formats, and mishaps that strike in the middle of a run."""

import os
import shutil
import subprocess
import sys
import time

import psutil
from pages import print_pdf, scan
from using import LETTER, files_under, write

SEED = ("--seed", "a shared secret")
NAMES = ("Ana Pérez Gil", "Luis Soto Ruiz", "Marta Vidal Roca", "Jorge Lara Pons")


def note(number):
    return f"Comparece {NAMES[number % 4]}, con DNI {11954872 + number}K, vecino de Soria."


def long_scan(path, pages):
    printed = print_pdf("\f".join(map(note, range(pages))), path.with_name(".printed.pdf"))
    return scan(printed, path, dpi=150)


def archive(folder):
    write(folder / "a.txt", LETTER)
    write(folder / "b/notes.txt", "\n".join(map(note, range(4))))
    write(folder / "c.tsv", f"source\ttarget\nSigned by {NAMES[0]}.\tLlofnodwyd gan {NAMES[0]}.\n")
    print_pdf(LETTER, folder / "d.pdf")
    long_scan(folder / "e.pdf", 3)
    return folder


def everything(out):
    return files_under(out, with_records=True)


def before_tesseract(folder, script):
    """An environment in which `script` runs first whenever a page is read."""
    real = shutil.which("tesseract")
    write(folder / "bin/tesseract", f'#!/bin/sh\n{script}\nexec "{real}" "$@"\n').chmod(0o755)
    (folder / "tmp").mkdir(exist_ok=True)
    path = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {"PATH": path, "TMPDIR": str(folder / "tmp")}


def hanging(folder):
    """The process that hangs writes its id to `folder/hung`."""
    return before_tesseract(folder, f'echo $$ > "{folder}/hung"; exec sleep 600')


def start(*args, **more):
    command = [sys.executable, "-m", "toolkit", *map(str, args)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, start_new_session=True, **pipes, **more)


def finish(process, expect=0):
    printed, complaints = process.communicate(timeout=200)
    assert process.returncode == expect, complaints
    return printed, complaints


def until(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


def hung(folder):
    file = folder / "hung"
    return psutil.Process(int(until(lambda: file.exists() and file.read_text())))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
