"""Does one job through the command, the Python API, the spaCy component or the HTTP API."""

import atexit
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from serving import RefusedError, Server

import toolkit

from . import jobs
from .bench import SEED
from .cost import PSEUDOKIT, Cost, FailedError, cost, cost_of_call
from .jobs import Given, Job

Settings = Mapping[str, str]  # Options, under the names that all interfaces share.


class Interface(NamedTuple):
    name: str
    time: Callable[[Job, Given, Path, Settings], Cost]
    offers: Callable[[Job, Settings], bool] = lambda *_: True
    stays: bool = True  # It loads once, so it is timed warm.


def _command(job: Job, given: Given, out: Path, settings: Settings) -> Cost:
    options = (f"--{name}={value}" for name, value in settings.items())
    return cost([*PSEUDOKIT, *job.arguments(given, out), *options])


def _python(job: Job, given: Given, out: Path, settings: Settings) -> Cost:
    def call() -> None:
        result = job.call(given, out, toolkit.Options(seed=SEED, **settings))
        if faults := getattr(result, "failures", None) or getattr(result, "held", None):
            raise FailedError(str(faults[0]))

    job.arguments(given, out)  # Makes the files that it needs, before the clock starts.
    try:
        return cost_of_call(call)
    except toolkit.ToolkitError as error:
        raise FailedError(str(error)) from None


def _spacy(_: Job, given: Given, out: Path, settings: Settings) -> Cost:
    nlp, text = _pipeline(settings["lang"]), given.source.read_text("utf-8")
    return cost_of_call(lambda: nlp(text))


@cache
def _pipeline(lang: str) -> Any:
    import spacy

    nlp = spacy.blank(lang)
    nlp.add_pipe("pseudokit", config={"lang": lang})
    return nlp


def _http(_: Job, given: Given, out: Path, settings: Settings) -> Cost:
    """The upload into a new case, its export and the download."""
    files = sorted(given.source.iterdir()) if given.source.is_dir() else [given.source]

    def call() -> None:
        case.upload(*files)
        done = case.export()
        if not done["released"] or done["held"] or done["failures"]:
            raise FailedError(f"not released: {done['held'] or done['failures']}")
        case.get("/export/release.zip")

    case = _server().case(**settings)
    try:
        return cost_of_call(call)
    except RefusedError as error:
        raise FailedError(str(error)) from None
    finally:
        case.call("DELETE")


@cache
def _server() -> Server:
    folder = TemporaryDirectory()
    server = Server(folder.name, "-j", 1)
    atexit.register(folder.cleanup)
    atexit.register(server.stop)
    return server


INTERFACES = (
    Interface("command", _command, stays=False),
    Interface("Python", _python),
    Interface("spaCy", _spacy, lambda job, settings: job is jobs.TAG and set(settings) == {"lang"}),
    Interface("HTTP", _http, lambda job, own: job is jobs.RUN and set(own) <= {"lang", "mode"}),
)
