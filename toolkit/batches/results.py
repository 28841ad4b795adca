"""Tells the results of earlier runs, which must not be taken for inputs, from a user's files."""

import os
from collections.abc import Sequence
from pathlib import Path

from toolkit.change import Change
from toolkit.errors import UsageError
from toolkit.inputs import NO_FILES, Input, gather
from toolkit.jobs.job import REPORT
from toolkit.readers import Format
from toolkit.summary import Message
from toolkit.text.regex import regex

_DIGIT = "[0-9a-f]"
_ONLY_OURS = f"done/{_DIGIT * 32}.json", f"cases/*.{_DIGIT * 12}.json", "review/*/inputs"
_OPENING = 4096  # Bytes.
_BY_CLOCK = regex(rf"(.*_\d{{4}}_\d\d_\d\d__\d\d_\d\d_\d\d)(?:\.conllu|{REPORT})")
_DOCUMENT_ID = regex(r"(?m)^# newdoc id = ([^\r\n]+)")
_REPORT_HEADER = "".join(f"{column}\t" for column in Change._fields[:5]).encode()
_PASSED_OVER = "passed over, as the results of an earlier run"
_IN_THE_WAY = "it is among the inputs, and the output would overwrite it; choose another -o"


def gather_documents(
    paths: Sequence[Path], outputs: Sequence[Path], notices: list[Message], overwrites: bool = True
) -> list[Input]:
    """An output may lie in a folder of inputs, unless that would cost one of them."""
    met: list[Path] = []

    def is_passed_over(path: Path, is_output: bool) -> bool:
        is_ours = _holds_results(path) or _holds_results(path.resolve())
        if is_ours and not is_output:
            notices.append(Message(path, _PASSED_OVER))
        met.extend([path] * (is_output and not is_ours))
        return is_output or is_ours

    inputs = gather(paths, outputs, is_passed_over)
    beside = {it.path for it in inputs if _is_named_by_clock(it.path)}.difference(paths)
    notices += [Message(path, _PASSED_OVER) for path in sorted(beside)]
    if not (inputs := [given for given in inputs if given.path not in beside]):
        has_results = any(notice.text == _PASSED_OVER for notice in notices)
        advice = " but an earlier run's results; to read those, give them by their own path"
        raise UsageError(NO_FILES + advice * has_results)
    for path in met if overwrites else ():
        if not (_is_made_of(path, inputs) if path.is_file() else _is_ours_or_empty(path)):
            raise UsageError(f"{path}: {_IN_THE_WAY}")
    garbled = "its name is not in UTF-8, so the words that cannot be read are left out of it"
    notices += [Message(given.path, garbled) for given in inputs if given.is_garbled]
    return inputs


def is_report(path: Path) -> bool:
    """It may have been given any name, or none."""
    with path.open("rb") as file:
        return path.name.endswith(REPORT) or file.read(len(_REPORT_HEADER)) == _REPORT_HEADER


def _is_named_by_clock(path: Path) -> bool:
    """As `--format comtext` names a release, and the report beside it."""
    named = _BY_CLOCK.fullmatch(path.name)
    return bool(named and path.with_name(named[1] + REPORT).is_file())


def _holds_results(folder: Path) -> bool:
    """A user may well have a `private` or a `release` too, so what is in them decides."""
    private = folder.parent / "private"
    if folder.name not in ("private", "release"):
        return False
    try:
        patterns = *_ONLY_OURS, *[f"**/*{REPORT}"] * (folder.parent / "release").is_dir()
        return any(any(private.glob(pattern)) for pattern in patterns)
    except OSError:  # Reading it will say why.
        return False


def _is_ours_or_empty(output: Path) -> bool:
    """The other half of the results may have been sent, or put somewhere safe."""
    files = [path for path in output.rglob("[!.]*") if path.is_file() and path.suffix != ".lock"]
    twins = {path.with_suffix(".conllu") for path in files if path.suffix != ".conllu"}
    return not files or any(path in twins or path.name.endswith(REPORT) for path in files)


def _is_made_of(conllu: Path, inputs: Sequence[Input]) -> bool:
    """Whether `extract` or `tag` has written it from these."""
    ids = _first_ids(conllu)
    keeping_ids = (it.path for it in inputs if it.path.suffix.lower() in Format.CONLLU.suffixes)
    return any(it.name in ids for it in inputs) or any(ids & _first_ids(it) for it in keeping_ids)


def _first_ids(conllu: Path) -> set[str]:
    if not os.access(conllu, os.R_OK) or not conllu.is_file():
        return set()
    with conllu.open("rb") as file:
        return set(_DOCUMENT_ID.findall(file.read(_OPENING).decode(errors="replace")))
