"""The options that several commands share."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from toolkit import labels
from toolkit.options import (
    FORMATS,
    LABEL_SETS,
    LANGUAGES,
    LAYOUTS,
    MODES,
    PAIRS,
    PRESETS,
    TIMEOUT,
    Options,
)
from toolkit.readers import has_pages

F = TypeVar("F", bound=Callable[..., Any])
_BYTES_A_JOB = 100_000
_BYTES_A_FILE = 1000  # Of text, which takes as long as a file does of itself.
_EASE_OF_TAGGED = 30  # Bytes of tagged CoNLL-U that take as long as one of text.
PATH = click.Path(path_type=Path)


class Command(click.Command):
    """Lets `-t` take several labels with spaces between them, which click alone cannot."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        joined: list[str] = []
        for arg in args:
            listing = joined[-2:-1] in (["-t"], ["--types"])
            words = arg.upper().replace(",", " ").split()
            # A misspelt label is better reported as a label than as a missing file.
            if listing and (set(words) <= labels.ALL or (arg.isalpha() and not Path(arg).exists())):
                joined[-1] += f",{arg}"
            else:
                joined.append(arg)
        return super().parse_args(ctx, joined)


def settled(config: Path | None = None, **chosen: Any) -> dict[str, Any]:
    """The command's values: those typed, or else the configuration's, or else the defaults.

    One file serves all commands, so each passes over the options that it lacks.
    """
    return chosen | _given(config, chosen) if config else chosen


def reviewed(decisions: Path, config: Path | None, **chosen: Any) -> tuple[Path, Options]:
    """The output folder, and the options of a review under those that are given."""
    given = {key: chosen[key] for key in ("output", "jobs", "timeout")} | _given(config, chosen)
    return given.pop("output"), Options.from_decisions(decisions, **given)


def _given(config: Path | None, chosen: dict[str, Any]) -> dict[str, Any]:
    from toolkit.config import ONLY_IN_FILE, overridden, read_config

    source = click.get_current_context().get_parameter_source
    typed = {
        key: value for key, value in chosen.items() if source(key) is not ParameterSource.DEFAULT
    }
    settings = overridden(read_config(config), typed) if config else typed
    return {key: settings[key] for key in settings if key in (*chosen, *ONLY_IN_FILE)}


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _files() -> Iterator[Path]:
    given = click.get_current_context().params
    source = given.get("source")
    paths = given.get("inputs") or given.get("gold") or [source] * isinstance(source, Path)
    for path in paths:
        yield from path.rglob("*") if path.is_dir() else [path]


def _default_jobs() -> int:
    """A process takes half a second to start, which a little text does not repay."""
    cores, size = all_cores(), 0
    ease = _EASE_OF_TAGGED if click.get_current_context().command.name == "pseudonymize" else 1
    for file in _files():
        with suppress(OSError):  # The batch says what is wrong with it.
            own = file.stat().st_size // ease + _BYTES_A_FILE
            size += cores * _BYTES_A_JOB if has_pages(file) else own
        if size >= cores * _BYTES_A_JOB:
            return cores
    return max(size // _BYTES_A_JOB, 1)


def _default_timeout() -> float | None:
    """A limit puts the work in another process, so that one file cannot take the rest with it."""
    return TIMEOUT if any(islice(_files(), 1, 2)) else None


def _split(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[str]:
    names = " ".join(values).replace(",", " ").split()
    if values and not names:
        raise click.BadParameter("name at least one label")
    return names


def types(meaning: str) -> Callable[[F], F]:
    return click.option(
        "-t", "--types", multiple=True, callback=_split, metavar="LABEL...", help=meaning
    )


def _together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


inputs = click.argument("inputs", nargs=-1, required=True, type=PATH)
out_file = click.option("-o", "--output", required=True, type=PATH, help="The file to write.")
out_folder = click.option(
    "-o", "--output", default="results", show_default=True, type=PATH,
    help="The folder for release/ and private/.",
)  # fmt: skip
encoding = click.option("--encoding", metavar="NAME", help="Of text inputs; detected if left out.")
lang = click.option(
    "--lang", type=click.Choice([*LANGUAGES, *PAIRS], case_sensitive=False),
    metavar="es|sr|cy|en",
    help="The language, or source and target as in en-cy; detected if left out.",
)  # fmt: skip
reading = _together(
    lang,
    encoding,
    click.option(
        "-j", "--jobs", type=int, default=_default_jobs, metavar="N",
        help="Processes to use.  [default: all cores, or fewer for little text]",
    ),
    click.option(
        "--scheduler", metavar="ADDRESS",
        help="Do the work on this Dask cluster, whose workers see the documents and the secret.",
    ),
    click.option(
        "--timeout", type=float, default=_default_timeout, metavar="SECONDS",
        help=f"How long a page or a short file may take.  [default: {TIMEOUT:g}]",
    ),
)  # fmt: skip
force = click.option("--force", is_flag=True, help="Do again what an earlier run has done.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
ocr = click.option(
    "--ocr-timeout", type=float, default=Options.ocr_timeout, show_default=True, metavar="SECONDS",
    help="How long OCR may take on a page.",
)  # fmt: skip
notice = click.option(
    "--notice/--no-notice", default=True,
    help="Say in each page's margin that names and numbers are invented.  [default: say so]",
)  # fmt: skip
fields = click.option(
    "--field", "fields", multiple=True, metavar="NAME",
    help="In JSON Lines, read only this field; a.b for a nested one.  [default: every string]",
)  # fmt: skip
layout = click.option(
    "--layout", type=click.Choice(LAYOUTS, case_sensitive=False), default=Options.layout,
    show_default=True, help="plain: for a PDF, image or Word file, typeset the text afresh.",
)  # fmt: skip
out_format = click.option(
    "--format", type=click.Choice(FORMATS, case_sensitive=False),
    help="comtext: write three columns and the report side by side, as COMtext.SR's tool does.",
)  # fmt: skip
strict = click.option(
    "--strict", is_flag=True,
    help="Take every other proper noun too: institutions, countries, brands.",
)  # fmt: skip
replacing = _together(
    click.option(
        "--mode", type=click.Choice(MODES, case_sensitive=False), default=Options.mode,
        show_default=True, help="What takes the place of personal data.",
    ),
    click.option(
        "--labels", type=click.Choice(LABEL_SETS, case_sensitive=False),
        help="ontonotes: with --mode label, write PERSON, GPE, LOC, ORG and DATE, with no numbers.",
    ),
    strict,
    types("Replace only these labels, such as PER TOP ADR."),
    click.option("--seed", metavar="TEXT", help="A secret to share, in place of this user's own."),
    click.option("--fresh", is_flag=True, help="Use a secret that is thrown away."),
    click.option(
        "--preset", type=click.Choice(PRESETS, case_sensitive=False),
        help="court: keep amounts, procedural dates, courts, and those who act in office.",
    ),
    click.option("--valid-ids", is_flag=True, help="Give right check digits, for test data."),
    click.option("--keep-tokens", is_flag=True, help="Keep each sentence's token count and ids."),
    click.option(
        "--keep-comment", "keep_comments", multiple=True, metavar="KEY",
        help="Release this CoNLL-U comment too, with known mentions replaced.",
    ),
)  # fmt: skip
case = click.option(
    "--case", metavar="NAME",
    help="Give a person one surrogate in all inputs, and in later runs into the same folder.",
)  # fmt: skip
config = click.option(
    "--config", type=PATH, metavar="FILE",
    help="TOML: these options, a mode for each label, and your own patterns.",
)  # fmt: skip
knowledge = _together(
    click.option(
        "--deny", multiple=True, type=PATH, metavar="FILE",
        help="Always replace these: one string a line, with an optional tab and label.",
    ),
    click.option("--allow", multiple=True, type=PATH, metavar="FILE", help="Never replace these."),
    config,
)  # fmt: skip
model = click.option(
    "--model", metavar="NAME_OR_PATH",
    help="A spaCy pipeline whose entities are added, or a .tagger file from `train`.",
)  # fmt: skip
