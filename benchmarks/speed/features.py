"""The section that times each feature, through each interface that offers it, at three sizes."""

from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from . import forms, growth, jobs
from .bench import Bench, Line, Section, failure
from .cost import Cost, FailedError
from .interfaces import INTERFACES, Interface, Settings
from .jobs import Given

WORDS = 1500  # A usual document.


class Feature(NamedTuple):
    job: jobs.Job
    form: forms.Form
    usual: float  # In the form's unit.
    settings: Settings = MappingProxyType({})


FEATURES = {
    "text": Feature(jobs.RUN, forms.TEXT, WORDS),
    "text-en": Feature(jobs.RUN, forms.text_in("en"), WORDS, {"lang": "en"}),
    "text-sr": Feature(jobs.RUN, forms.text_in("sr"), WORDS, {"lang": "sr"}),
    "text-cy": Feature(jobs.RUN, forms.text_in("cy"), WORDS, {"lang": "cy"}),
    "conllu": Feature(jobs.RUN, forms.CONLLU, WORDS),
    "pdf": Feature(jobs.RUN, forms.PDF, 2),
    "scanned-pdf": Feature(jobs.RUN, forms.SCAN, 1),
    "png": Feature(jobs.RUN, forms.PNGS, 1),
    "tiff": Feature(jobs.RUN, forms.TIFF, 1),
    "docx": Feature(jobs.RUN, forms.DOCX, WORDS),
    "tmx": Feature(jobs.RUN, forms.TMX, 60),
    "xliff": Feature(jobs.RUN, forms.XLIFF, 60),
    "table": Feature(jobs.RUN, forms.TABLE, 60),
    "json-lines": Feature(jobs.RUN, forms.JSON_LINES, WORDS),
    "plain-layout": Feature(jobs.RUN, forms.PDF, 2, {"layout": "plain"}),
    "label": Feature(jobs.RUN, forms.TEXT, WORDS, {"mode": "label"}),
    "mask": Feature(jobs.RUN, forms.TEXT, WORDS, {"mode": "mask"}),
    "remove": Feature(jobs.RUN, forms.TEXT, WORDS, {"mode": "remove"}),
    "extract": Feature(jobs.EXTRACT, forms.PDF, 5),
    "tag": Feature(jobs.TAG, forms.TEXT, WORDS, {"lang": "es"}),
    "pseudonymize": Feature(jobs.PSEUDONYMIZE, forms.CONLLU, 5000),
    "comtext": Feature(jobs.PSEUDONYMIZE, forms.CONLLU, 5000, {"format": "comtext"}),
    "render": Feature(jobs.RENDER, forms.TEXT, WORDS),
    "render-in-place": Feature(jobs.RENDER_IN_PLACE, forms.PDF, 2),
    "restore": Feature(jobs.RESTORE, forms.TEXT, WORDS),
    "audit": Feature(jobs.AUDIT, forms.PDF, 2),
    "evaluate": Feature(jobs.EVALUATE, forms.LABELLED, WORDS),
}


def _row(name: str, bench: Bench) -> list[Line]:
    job, form, usual, settings = FEATURES[name]
    usual *= bench.scale
    warming = Given(form.make(bench.fresh(), usual / 2, "warming"))
    inputs = [Given(form.make(bench.fresh(), usual * size, name)) for size in growth.SIZES]

    def timed(interface: Interface, given: Given) -> Cost:
        return interface.time(job, given, bench.fresh() / f"out{job.suffix}", settings)

    def cells(interface: Interface) -> Line:
        try:
            if interface.stays:
                timed(interface, warming)
            timers = [partial(timed, interface, given) for given in inputs]
            costs = bench.by_turns(timers)
            if growth.growth(costs)["Flag"]:  # A list that is loaded on first use can do that once.
                costs = bench.by_turns(timers)
        except FailedError as error:
            return failure(error)
        seconds = zip(("Small", "Usual", "Ten times"), (it.cpu for it in costs), strict=True)
        return {**dict(seconds), "Ten times, wall": costs[-1].wall, **growth.growth(costs)}

    offered = (it for it in INTERFACES if it.offers(job, settings))
    return [{"Usual input": form.describe(usual), "Through": it.name} | cells(it) for it in offered]


SECTION = Section(
    "Features",
    "CPU seconds, with one job at a time. The small input is a twentieth of the usual one. The "
    f"command is timed from process start, and the other interfaces warm. {growth.NOTE}",
    {name: partial(_row, name) for name in FEATURES},
)
