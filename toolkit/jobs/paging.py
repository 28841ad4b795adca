"""Reads a file's pages, each as a task of its own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from toolkit import languages, readers
from toolkit.languages.identify import identify
from toolkit.lexicon import lexicon
from toolkit.options import Options
from toolkit.profiles import DEFAULT, PROFILES
from toolkit.readers.page import Known, OcrSettings
from toolkit.readers.stored_pages import StoredPages
from toolkit.system.executor import Executor
from toolkit.text.script import in_latin
from toolkit.text.spelling import key

_TELLING_PAGES = 5


def read_pages(
    path: Path, file: Path, options: Options, pool: Executor, on_page: Callable[[int, int], None]
) -> StoredPages:
    """Into `file`, which is private and empty. `on_page` gets the pages read, and all."""
    lang, timeout, pages = options.one_lang, options.ocr_timeout, StoredPages(file)
    count = pool.start(partial(readers.count_pages, path)).result()

    def read(numbers: Sequence[int], settings: OcrSettings) -> None:
        tasks = (partial(readers.read_page, path, number, settings) for number in numbers)
        for page in pool.run(tasks, options.ocr_steps):
            pages.put(page)
            on_page(len(pages), count)

    def starting_from(usual: str) -> OcrSettings:
        return replace(ocr_with(_models_of(usual), timeout), models_for=partial(_models_for, usual))

    again = []
    if lang:
        settings = ocr_with(languages.OCR_MODELS[lang], timeout)
    else:  # The first pages show the language, whose own model reads a scan better.
        read(range(1, min(count, _TELLING_PAGES) + 1), starting_from(DEFAULT))
        is_needed = pages.scanned or count > len(pages)
        usual = pool.start(partial(_language_of, pages)).result() if is_needed else DEFAULT
        settings = starting_from(usual)
        again = [at for at in pages.scanned if pages[at - 1].model not in settings.models]
    if pages.scanned and all(pages[at - 1].model == settings.models[0] for at in pages.scanned):
        settings = replace(settings, is_settled=True)
    read([*again, *range(len(pages) + 1, count + 1)], settings)
    return pages


def ocr_with(models: tuple[str, ...], timeout: float) -> OcrSettings:
    return OcrSettings(models, timeout, look_up=_look_up)


@lru_cache(maxsize=10_000)
def _look_up(word: str) -> Known:
    """In the languages that have two alphabets."""
    folded = key(in_latin(word))
    lists = [lexicon(code) for code, it in PROFILES.items() if it.has_cyrillic]
    if any(it.bearers(folded) for it in lists):
        return Known.AS_NAME
    return Known.AS_WORD if any(folded in it.words for it in lists) else Known.NOT


def _language_of(pages: StoredPages) -> str:
    from toolkit.readers.flow import assemble

    return _supported(assemble(pages[:]).text, DEFAULT)


def _supported(text: str, usual: str) -> str:
    lang = identify(text, usual)
    return lang if lang in languages.SUPPORTED else usual


def _models_for(usual: str, text: str) -> tuple[str, ...]:
    return _models_of(_supported(text, usual))


def _models_of(lang: str) -> tuple[str, ...]:
    """The default is also what a file is taken for when nothing shows its language."""
    return languages.OCR_MODELS[None if lang == DEFAULT else lang]
