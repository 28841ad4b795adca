"""The section on awkward shapes, each beside a tenth of its size."""

from functools import partial
from pathlib import Path

from . import forms, growth
from .bench import Bench, Line, Section
from .cost import CORES, Cost, typical


def _row(
    form: forms.Form,
    amount: float,
    bench: Bench,
    options: tuple[str, ...] = (),
    again: bool = False,
) -> list[Line]:
    amount *= bench.scale
    sources = [form.make(bench.fresh(), amount / 10 * size, "shapes") for size in growth.SIZES]
    options += "--lang", "es", "-j", str(len(CORES))
    repeats: dict[Path, list[Cost]] = {source: [] for source in sources}

    def timed(source: Path) -> Cost:
        run = partial(bench.run, [source, *options], bench.fresh(), len(CORES))
        first = run()
        if again:
            repeats[source].append(run())
        return first

    lines = [_line(form.describe(amount), bench.by_turns([partial(timed, it) for it in sources]))]
    if again:
        lines.append(_line("the same again, to skip", [typical(it) for it in repeats.values()]))
    return lines


def _line(given: str, costs: list[Cost]) -> Line:
    _, tenth, whole = costs
    of_tenth = {f"A tenth: {heading}": value for heading, value in tenth.cells().items()}
    return {"Input": given, **whole.cells(), **of_tenth, **growth.growth(costs)}


SECTION = Section(
    "Awkward shapes",
    f"`run` on two cores, from process start. Memory is that of the largest process. {growth.NOTE}",
    {
        "tiny-files": partial(_row, forms.TINY_FILES, 10_000, again=True),
        "huge-pdf": partial(_row, forms.PDF, 1000),
        "many-people": partial(_row, forms.PEOPLE, 20_000),
        "large-case": partial(_row, forms.DOCUMENTS, 2000, options=("--case", "a")),
    },
)
