"""Installs each peer once, from its package, in an environment of its own."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from . import ROOT

PEERS_FOLDER = ROOT / "build/peers"
DRIVERS = Path(__file__).with_name("drivers")  # Scripts that run in the peers' environments.
SPACY_MODELS = {"en": "en_core_web_lg", "es": "es_core_news_md"}
SPACY_MODELS_VERSION = "3.8.0"


class NotInstalledError(Exception):
    """Says why."""


class Peer(NamedTuple):
    name: str
    packages: str  # For pip.
    python: str = ""  # The version, from conda-forge, if ours will not do.
    models: tuple[str, ...] = ()  # From conda-forge.

    def home(self, peers: Path) -> Path:
        """Its environment under `peers`, which is made if it is missing or has other versions."""
        home = peers / self.name.lower().replace(" ", "-")
        stamp, wanted = home / "installed", " ".join([self.packages, self.python, *self.models])
        if self in _FAILED:
            raise _FAILED[self]
        if not stamp.exists() or stamp.read_text() != wanted:
            print(f"Installing {self.name} in {home}", file=sys.stderr)
            shutil.rmtree(home, ignore_errors=True)
            try:
                self._install(home)
            except NotInstalledError as error:
                _FAILED[self] = error
                raise
            stamp.write_text(wanted)
        return home

    def _install(self, home: Path) -> None:
        if self.python:
            _from_conda_forge(home, f"python={self.python}", "pip")
        else:
            _step(sys.executable, "-m", "venv", home)
        _step(home / "bin/python", "-m", "pip", "install", "--quiet", *self.packages.split())
        if self.models:
            _from_conda_forge(home / "models", "--no-deps", *self.models)


COMTEXT = Peer("comtext-sr-pseudonymizer", "comtext-sr-pseudonymizer==0.5.12", python="3.12")
PRESIDIO = Peer(
    "Presidio",
    "presidio-analyzer==2.2.366 presidio-anonymizer==2.2.366 spacy==3.8.21",
    models=tuple(f"spacy-model-{name}={SPACY_MODELS_VERSION}" for name in SPACY_MODELS.values()),
)
OCRMYPDF = Peer("OCRmyPDF", "ocrmypdf==17.13.0")
RAPIDOCR = Peer("RapidOCR", "rapidocr==3.10.1 onnxruntime==1.32.0 pypdfium2==5.16.1")
PLAIN_RECIPE = Peer("plain recipe", "pdf2image==1.17.1 pytesseract==0.3.13")
PEERS = COMTEXT, PRESIDIO, OCRMYPDF, PLAIN_RECIPE, RAPIDOCR
_FAILED: dict[Peer, NotInstalledError] = {}  # One try is enough for a run.


def _from_conda_forge(prefix: Path, *arguments: str) -> None:
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    if conda is None:
        raise NotInstalledError("it needs micromamba, mamba or conda")
    channel = "--override-channels", "-c", "conda-forge"
    _step(conda, "create", "-qy", *channel, "-p", prefix, *arguments)


def _step(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"exit code {done.returncode}"]
        raise NotInstalledError(f"{Path(command[0]).name}: {lines[-1].strip()}")
