"""The options that several commands share."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from toolkit import Options, UsageError, labels
from toolkit.options import (
    FORMATS,
    LABEL_SETS,
    LAYOUTS,
    MODES,
    PAIRS,
    PRESETS,
    TIMEOUT,
)
from toolkit.profiles import LANGUAGES

F = TypeVar("F", bound=Callable[..., Any])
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


class Group(click.Group):
    command_class = Command

    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order of the work, not of the alphabet."""
        return [*self.commands]


def settled(
    defaults: Mapping[str, Any], config: Path | None = None, **chosen: Any
) -> dict[str, Any]:
    """The command's values: those typed, or else the configuration's, or else the defaults.

    One file serves all commands, so each passes over the options that it lacks.
    """
    return {**chosen, **defaults, **_given(config, chosen)}


def reviewed(
    decisions: Path, defaults: Mapping[str, Any], config: Path | None, **chosen: Any
) -> tuple[Path, Options]:
    """The output folder, and the options of a review under those that are given."""
    given = {"output": chosen["output"], **defaults, **_given(config, chosen)}
    return given.pop("output"), Options.from_decisions(decisions, **given)


def _given(config: Path | None, chosen: dict[str, Any]) -> dict[str, Any]:
    source = click.get_current_context().get_parameter_source
    typed = {
        key: value for key, value in chosen.items() if source(key) is not ParameterSource.DEFAULT
    }
    if not config:
        return typed
    from toolkit.config import ONLY_IN_FILE, overridden, read_config

    settings = overridden(read_config(config), typed)
    output = click.get_current_context().params.get("output")
    if output and output.exists() and output.samefile(config):
        raise UsageError(f"{config}: the output would overwrite it; choose another -o")
    return {key: settings[key] for key in settings if key in (*chosen, *ONLY_IN_FILE)}


def _split(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[str]:
    names = " ".join(values).replace(",", " ").split()
    if values and not names:
        raise click.BadParameter("name at least one label")
    return names


def _labels(_: click.Context, __: click.Parameter, begun: str) -> list[str]:
    return sorted(label for label in labels.ALL - labels.KEPT if label.startswith(begun.upper()))


def types(meaning: str) -> Callable[[F], F]:
    return click.option(
        "-t", "--types", multiple=True, callback=_split, shell_complete=_labels,
        metavar="LABEL...", help=meaning,
    )  # fmt: skip


def _together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


inputs = click.argument("inputs", nargs=-1, required=True, type=PATH)
out_file = click.option(
    "-o", "--output", required=True, type=PATH, help="The file to write; - for standard output."
)
out_folder = _together(
    click.option(
        "-o", "--output", default="results", show_default=True, type=PATH,
        help="The folder for release/ and private/; - sends one release to standard output.",
    ),
    click.option("--report", type=PATH, metavar="FILE", help="With -o -: keep the report here."),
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
        "-j", "--jobs", type=int, metavar="N",
        help="Processes to use.  [default: all cores, or fewer for little text]",
    ),
    click.option(
        "--scheduler", metavar="ADDRESS",
        help="Do the work on this Dask cluster, whose workers see the documents and the secret.",
    ),
    click.option(
        "--timeout", type=float, metavar="SECONDS",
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
