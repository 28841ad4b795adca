"""Draws docs/review.png: the page's own example, with the judge kept and a name typed."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "tests"))

from browsing import launch  # noqa: E402
from serving import Server  # noqa: E402


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(folder)
        try:
            case = server.case(name="Holloway v Tranter Roofing")
            case.call("POST", "/example")
            case.wait()
            case.decide("keep", "Helen Marchbank")
            case.decide("rename", "Daniel Tranter", surrogate="Thomas Ashworth")
            page = launch(playwright).new_page(viewport={"width": 1560, "height": 860})
            page.goto(f"{server.link}#{case.id}")
            page.get_by_role("button", name="Everything").click()
            page.get_by_text("Margaret Anne Holloway", exact=True).click()
            page.wait_for_selector(".result[aria-busy=false] img:not([hidden])")
            page.wait_for_timeout(500)
            page.screenshot(path=Path(folder, "page.png"))
        finally:
            server.stop()
        picture = Image.open(Path(folder, "page.png")).convert("RGB")
        picture = picture.quantize(256, Image.Quantize.FASTOCTREE)
        picture.save(HERE.parent / "docs/review.png", optimize=True)


if __name__ == "__main__":
    main()
