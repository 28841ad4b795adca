"""How soon a decision shows on the review page, for a long document, in headless Chromium.

    python benchmarks/review.py [--pages N]

The clock runs from the key to the next frame in which the result's page shows the change: first
lettered over the old picture, then in the picture that the writer has made. It exits 1 if the
median of the first is over 300 ms.
"""

import argparse
import sys
import time
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from browsing import LAPTOP, launch  # noqa: E402
from labelled import unmark  # noqa: E402
from pages import new_pdf, save, scan, write_text  # noqa: E402
from playwright.sync_api import Page, sync_playwright  # noqa: E402
from serving import Case, Server  # noqa: E402

GOAL, PEOPLE = 300, 8
TYPED = {"es": "Quiteria Zabaleta", "sr": "Kosara Zdravković"}
WATCH = """() => {
  const page = document.querySelector(".result .current").closest(".page");
  const [picture, times] = [page.firstChild, {}];
  const start = (event) => (times.key = event.timeStamp);
  addEventListener("keydown", start, { once: true, capture: true });
  window.timed = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      const isDrawn = page.firstChild !== picture && page.ariaBusy === "false";
      if (isDrawn) watcher.disconnect();
      if (isDrawn || page.querySelector(".sketch")) requestAnimationFrame(() => {
        times.shown ??= performance.now() - times.key;
        if (isDrawn) resolve([times.shown, performance.now() - times.key]);
      });
    });
    watcher.observe(page, { childList: true, subtree: true });
    setTimeout(() => resolve(null), 15000);
  });
}"""
SETTLED = """() => {
  const page = document.querySelector(".result .current")?.closest(".page");
  return page?.ariaBusy === "false" && !page.firstChild.hidden;
}"""


def printed(lang: str, pages: int, path: Path) -> Path:
    """Documents of the corpus one after another, so it has far more people than a real case."""
    pdf = new_pdf(10.5)
    known = pdf.current_font.cmap
    for source in cycle(sorted((ROOT / "corpus" / lang / "train").glob("*.txt"))):
        text = unmark(source.read_text("utf-8"))[0].replace("\t", "  ").replace("\f", "\n")
        write_text(pdf, "".join(it for it in text if ord(it) in known or it == "\n") + "\n")
        if pdf.page >= pages:
            return save(pdf, path)


def timed(page: Page, key: str) -> list[float]:
    page.wait_for_function(SETTLED)
    page.wait_for_timeout(400)  # A person reads before deciding.
    page.evaluate(WATCH)
    page.keyboard.press(key)
    if not (times := page.evaluate("window.timed")):
        sys.exit(f"{key} changed nothing: {page.locator('#toast, .problem').all_inner_texts()}")
    return times


def decisions(page: Page, case: Case, lang: str) -> list[list[float]]:
    """For those mentioned most: draw, type, merge, add a word of the page, and undo."""
    times = []
    page.keyboard.press("w")
    for person in range(PEOPLE):
        page.locator(".row").nth(person).click()
        page.wait_for_timeout(300)
        times += timed(page, "d"), timed(page, "z")
        page.keyboard.press("t")
        page.wait_for_selector("#surrogate:focus")
        page.keyboard.type(TYPED[lang])
        times += timed(page, "Enter"), timed(page, "z")
        page.keyboard.press("m")
        page.get_by_role("dialog").get_by_role("listbox").select_option(index=PEOPLE)
        page.get_by_role("dialog").get_by_role("textbox").focus()
        times += timed(page, "Enter"), timed(page, "z")
        words = page.locator(".original:has(.current) .unseen").text_content().split()
        words = sorted((it for it in words if it.isalpha() and it.islower()), key=len, reverse=True)
        page.keyboard.press("a")
        free = (it for it in words if case.get("/search", text=it)["count"])
        page.get_by_role("dialog").get_by_role("textbox").fill(next(free))
        page.wait_for_selector(".found strong")
        times.append(timed(page, "Enter"))
        page.keyboard.press("z")
        page.wait_for_timeout(300)
    return times


def report(name: str, case: Case, times: list[list[float]]) -> bool:
    shown, drawn = zip(*times, strict=True)
    figures = "".join(f"{median(it):9.0f}{quantiles(it, n=10)[-1]:6.0f}" for it in (shown, drawn))
    entities = case.get("/entities")
    print(f"{name:28}{len(entities):9}{sum(it['count'] for it in entities):9}{figures}", flush=True)
    return median(shown) < GOAL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=100)
    pages = parser.parse_args().pages
    print(f"{'ms: median, 9th decile':28} entities mentions     shown    as a picture")
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        spanish, serbian = (printed(it, pages, folder / f"{it}.pdf") for it in ("es", "sr"))
        scanned = scan(spanish, folder / "scan.pdf")
        server, page, met = Server(folder), launch(playwright).new_page(viewport=LAPTOP), []

        def measure(title: str, case: Case, lang: str) -> None:
            page.goto(f"{server.link}#{case.id}")
            page.wait_for_selector(".row")
            met.append(report(title, case, decisions(page, case, lang)))

        try:
            measure("Serbian, born digital", server.case(serbian), "sr")
            measure("Spanish, born digital", case := server.case(spanish), "es")
            other, started = server.case(), time.monotonic()
            other.call("POST", "/documents", scanned.read_bytes(), name=scanned.name)
            measure("the same, while OCR runs", case, "es")
            if not other.get()["reading"]:
                print(f"(the OCR was over within {time.monotonic() - started:.0f} s)")
            while other.get()["reading"]:
                time.sleep(1)
            measure("Spanish, scanned", other, "es")
        finally:
            server.stop()
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
