"""What every row is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from .cost import PSEUDOKIT, Command, Cost, FailedError, cost, typical
from .peers import PEERS_FOLDER

SEED = "benchmark"

Line = dict[str, object]  # Cells by heading. A "Met" that is False fails the run.


def failure(cause: object) -> Line:
    return {"Met": False, "Note": f"failed: {cause}"}


@dataclass(frozen=True)
class Bench:
    folder: Path  # Temporary.
    peers: Path = PEERS_FOLDER
    corpora: Path | None = None
    scale: float = 1
    runs: int | None = None  # None leaves it to each row.
    faults: list[str] = field(default_factory=list)  # Each fails the row.

    def fresh(self) -> Path:
        """An empty folder. In a used one, a run would skip what is done."""
        return Path(mkdtemp(dir=self.folder))

    def run(self, arguments: Command, out: Path, cores: int) -> Cost:
        """A release that its audit holds back is a fault, but the work was done and has a time."""
        try:
            return cost([*PSEUDOKIT, "run", "--seed", SEED, *arguments, "-o", out], cores)
        except FailedError as error:
            if not (out / "private/held").exists():
                raise
            self.faults.append(str(error))
            return Cost.parse(error.output)

    def by_turns(self, timers: Sequence[Callable[[], Cost]], runs: int = 1) -> list[Cost]:
        """The median of each. Taking turns spreads the machine's moods over all of them."""
        turns = [[timer() for timer in timers] for _ in range(self.runs or runs)]
        return [typical(own) for own in zip(*turns, strict=True)]


class Section(NamedTuple):
    title: str
    note: str
    rows: dict[str, Callable[[Bench], list[Line]]]
