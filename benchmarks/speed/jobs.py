"""What can be asked of pseudokit, spelt for the command and for the Python API."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import toolkit
from toolkit import Options

from .bench import SEED
from .cost import PSEUDOKIT, output_of


@dataclass
class Given:
    """An input, and for the commands that follow `run`, what that makes of it."""

    source: Path

    @cached_property
    def results(self) -> Path:
        out = self.source.with_name("results")
        output_of([*PSEUDOKIT, "run", self.source, "-o", out, "--seed", SEED])
        return out

    @property
    def release(self) -> Path:
        return self.results / "release" / self.source.name

    @property
    def conllu(self) -> Path:
        return self.release.with_suffix(".conllu")

    @property
    def report(self) -> Path:
        return self.results / "private" / f"{self.source.stem}_replacements.tsv"


class Job(NamedTuple):
    command: str  # `it` is the `Given`, and `out` the output.
    call: Callable[[Given, Path, Options], object]
    suffix: str = ""  # The output's.

    def arguments(self, given: Given, out: Path) -> list[str]:
        return [word.format(it=given, out=out, seed=SEED) for word in self.command.split()]


RUN = Job(
    "run {it.source} -o {out} --seed {seed} -j 1",
    lambda it, out, options: toolkit.run(it.source, out, options),
)
EXTRACT = Job(
    "extract {it.source} -o {out} -j 1",
    lambda it, out, options: toolkit.extract(it.source, out, options),
    ".conllu",
)
TAG = Job(
    "tag {it.source} -o {out} -j 1",
    lambda it, out, options: toolkit.tag(it.source, out, options),
    ".conllu",
)
PSEUDONYMIZE = Job(
    "pseudonymize -i {it.source} -o {out} --seed {seed} -j 1",
    lambda it, out, options: toolkit.pseudonymize(it.source, out, options),
)
RENDER = Job(
    "render {it.conllu} -o {out}",
    lambda it, out, options: toolkit.render(it.conllu, out, options),
    ".pdf",
)
RENDER_IN_PLACE = Job(
    "render {it.conllu} -o {out} --source {it.source} --report {it.report}",
    lambda it, out, options: toolkit.render(it.conllu, out, options, it.source, it.report),
    ".pdf",
)
RESTORE = Job(
    "restore {it.release} --report {it.report} -o {out}",
    lambda it, out, options: toolkit.restore(it.release, it.report, out, options),
    ".txt",
)
AUDIT = Job(
    "audit {it.release} --report {it.report}",
    lambda it, _, options: toolkit.audit_file(it.release, it.report, options),
)
EVALUATE = Job(
    "evaluate {it.source} -j 1",
    lambda it, _, options: toolkit.evaluate(it.source, options),
)
