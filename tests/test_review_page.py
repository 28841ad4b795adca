"""The review page, in headless Chromium."""

import base64
import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import LAPTOP, launch
from pages import print_pdf, scan
from playwright.sync_api import expect, sync_playwright
from serving import PATIENCE, Case, Server, example, until, unzipped
from using import pdf_text, write

JUDGE, ROOFER = "Helen Marchbank", "Daniel Tranter"
MISSED = "\nThe roofer's van was driven by young biscuit, and biscuit saw nothing.\n"
expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def page(browser):
    """No script may fail, and nothing may be asked of another host."""
    context = browser.new_context(viewport=LAPTOP, locale="en-GB")
    context.set_default_timeout(1000 * PATIENCE)
    own, faults = context.new_page(), []
    own.on("pageerror", faults.append)
    own.on(
        "request",
        lambda it: re.match(r"http://127\.0\.0\.1:|data:|blob:", it.url) or faults.append(it),
    )
    yield own
    context.close()
    assert faults == []


def opened(page, case):
    page.goto(f"{case.server.link}#{case.id}")
    expect(page.locator(".row, .side .empty p").first).to_be_visible()
    return case


def row(page, name):
    return page.locator(".row").filter(has=page.get_by_text(name, exact=True))


def choose(page, name):
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("w")
    row(page, name).click()
    expect(page.locator(".detail h2")).to_contain_text(name)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("dialog").get_by_role("button", name=name).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def assert_accessible(page):
    violations = Axe().run(page).response["violations"]
    serious = [it for it in violations if it["impact"] in ("serious", "critical")]
    assert [
        (it["id"], it["nodes"][0]["html"], it["nodes"][0]["failureSummary"]) for it in serious
    ] == []


def select_word(page, word):
    """By a double click, in the first original that has it."""
    point = page.locator("p.original", has_text=word).first.evaluate(
        """async (paragraph, word) => {
            paragraph.scrollIntoView({ block: "center" });
            await new Promise(requestAnimationFrame);  // The scroll event comes with the frame.
            const node = [...paragraph.childNodes].find((it) => it.data?.includes(word));
            const range = new Range();
            range.setStart(node, node.data.indexOf(word) + 2);
            range.setEnd(node, node.data.indexOf(word) + 3);
            return range.getBoundingClientRect().toJSON();
        }""",
        word,
    )
    page.mouse.dblclick(point["x"], point["y"] + 5)


def test_a_clerk_goes_from_upload_to_export_across_a_restart(page, tmp_path):
    own = Server(tmp_path / "out", "-j", 1)
    try:
        page.goto(own.link)
        expect(page.get_by_role("heading", level=1)).to_contain_text("personal data")
        assert "token" not in page.url
        assert_accessible(page)
        files = [write(tmp_path / "a.txt", example("en") + MISSED), write(tmp_path / "b.doc", "x")]
        page.get_by_label("Name of the case").fill("Holloway v Tranter")
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Choose files").click()
        chooser.value.set_files(files)
        expect(page.locator(".status .failed")).to_contain_text("save it as .docx")
        expect(page.locator("p.result", has_text="young biscuit")).to_be_visible()
        # The page scrolls to the first doubt, and scrolling withdraws the offer to replace.
        expect(page.locator("p.original .current")).to_be_in_viewport()

        select_word(page, "biscuit")
        page.get_by_role("button", name="Replace everywhere").click()
        expect(page.get_by_role("dialog")).to_contain_text("will be replaced: 2")
        assert_accessible(page)
        page.keyboard.press("Enter")
        expect(page.locator("p.result", has_text="biscuit")).to_have_count(0)

        choose(page, JUDGE)
        page.get_by_role("button", name="Keep", exact=True).click()
        expect(page.locator("p.result", has_text=f"Judge {JUDGE}")).to_have_count(1)

        choose(page, "biscuit")
        page.get_by_role("button", name="Merge").click()
        page.keyboard.type("kacz")
        assert_accessible(page)
        page.keyboard.press("Enter")
        expect(page.locator(".detail h2")).to_contain_text("Oliver Kaczmarek")
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.locator("#surrogate").fill("Tom Day")
        page.keyboard.press("Enter")
        expect(row(page, "Oliver Kaczmarek")).to_contain_text("Tom Day")
        assert_accessible(page)

        own.stop()
        page.keyboard.press("z")
        expect(page.locator("#toast")).to_contain_text("does not answer")
        own.start()
        page.goto(own.link)
        page.get_by_role("link", name="Holloway v Tranter").click()
        expect(page.locator("p.result", has_text="apprentice, Tom Day")).to_have_count(1)

        page.get_by_role("button", name="Export").click()
        expect(page.get_by_role("dialog")).to_contain_text("have passed the audit")
        expect(page.get_by_role("dialog")).to_contain_text("Not exported: b.doc")
        assert_accessible(page)
        name, data = download(page, "a.txt")
        assert unzipped(download(page, "Everything")[1]).keys() == {
            "release/a.txt",
            "release/a.conllu",
        }
        secret, reports = download(page, "Report")
        assert (name, secret) == ("a.txt", "SECRET-reports.zip")
        assert b"biscuit" in unzipped(reports)["private/a_replacements.tsv"]
        text = data.decode()
        assert f"Judge {JUDGE}" in text
        assert re.search(r"(?i)young (tom|day), and (tom|day) saw", text)
        assert not re.search("biscuit|Kaczmarek|Holloway|Tranter|Raman", text)

        page.keyboard.press("Escape")
        page.get_by_role("button", name="Files and options").click()
        assert_accessible(page)
        page.get_by_role("button", name="Delete the case").click()
        page.get_by_role("dialog", name="Delete the case?").get_by_role(
            "button", name="Delete"
        ).click()
        expect(page.get_by_role("button", name="Try an example")).to_be_visible()
        assert not any(path.is_dir() for path in (own.out / "private/review").iterdir())
    finally:
        own.stop()


def test_everything_is_done_by_keyboard_and_undone(page, server):
    case = opened(page, server.case(("a.txt", example("en") + MISSED)))
    before, keys = case.preview("a.txt"), page.keyboard

    def done(action):
        until(lambda: [it for it in case.get("/decisions.json").splitlines() if action in it])
        expect(page.get_by_role("dialog")).to_have_count(0)

    def in_dialog(key):
        keys.press(key)
        expect(page.get_by_role("dialog")).to_be_visible()

    keys.press("f"), keys.type("daniel")
    expect(page.locator(".row")).to_have_count(1)
    keys.press("Enter"), keys.press("d"), done(b"rename")
    keys.press("t"), page.wait_for_selector("#surrogate:focus")
    keys.type("Tom Tranter"), keys.press("Enter")
    expect(page.locator(".detail")).to_contain_text("It repeats the original")
    keys.press("Control+a"), keys.type("Tom Day"), keys.press("Enter"), done(b"Tom Day")
    page.wait_for_selector(".list:focus"), keys.press("ArrowRight")
    expect(page.locator(".detail .place")).to_contain_text("2 / 3")
    in_dialog("s"), assert_accessible(page), keys.press("Enter"), done(b"split")
    (
        in_dialog("l"),
        assert_accessible(page),
        keys.press("ArrowDown"),
        keys.press("Enter"),
        done(b"PROPN"),
    )
    in_dialog("m"), keys.type("raman"), keys.press("Enter"), done(b"merge")
    in_dialog("a"), keys.type("biscuit"), keys.press("Enter"), done(b'"add"')
    for key in ("ArrowDown", "k", "n", "Enter"):  # With no pause: each acts on the next item.
        keys.press(key)
    done(b'"confirm"')
    statuses = [it["status"] for it in case.get("/entities")]
    assert (statuses.count("kept"), statuses.count("dismissed")) == (1, 1)
    in_dialog("?"), assert_accessible(page), keys.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)

    for _ in range(case.get()["decisions"]):
        keys.press("Control+z")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    assert case.preview("a.txt") == before
    expect(page.locator("p.result", has_text="young biscuit")).to_have_count(1)
    keys.press("y")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()


def test_the_example_its_queue_and_pointing_at_its_page(page, server, tmp_path):
    page.goto(server.link)
    page.get_by_role("button", name="Try an example").click()
    expect(page.locator(".detail h2")).to_contain_text("A signature")
    expect(page.locator(".page img:visible")).to_have_count(2)
    assert_accessible(page)
    case = Case(server, page.url.partition("#")[2])
    page.keyboard.press("k")
    expect(page.locator(".side")).to_contain_text("No doubts are left")
    assert_accessible(page)
    assert [it["blank"] for it in case.get("/marks")] == [False]

    words = {it[0].strip(): it[1:] for it in case.get("/documents/judgment.pdf/sheets/0")["words"]}
    frame = page.locator(".page.result").bounding_box()

    def drag(*points):
        start, end = (
            [frame[a] + it * frame["width"] / 595.28 for a, it in zip("xy", p, strict=True)]
            for p in points
        )
        page.mouse.move(*start), page.mouse.down(), page.mouse.move(*end, steps=3), page.mouse.up()

    picture = page.locator(".page.result img").get_attribute("src")
    result = case.get("/documents/judgment.pdf/sheets/0/result")["words"]
    left, top, right, bottom = next(it[1:] for it in result if it[0] == "tarpaulin ")
    drag((left + 4, (top + bottom) / 2), (right + 12, (top + bottom) / 2))
    page.keyboard.press("a")
    expect(page.get_by_label("Text that was missed")).to_have_value("tarpaulin blew")
    page.keyboard.press("Enter")
    expect(page.locator(".page.result img")).not_to_have_attribute("src", picture)
    expect(page.get_by_role("dialog")).to_have_count(0)
    drag((30, 60), (330, words["COUNTY"][3] + 2))
    until(lambda: len(case.get("/marks")) == 2)
    page.wait_for_selector(".list:focus")
    for key in ("b", "ArrowDown", "Shift+ArrowRight", "Enter"):
        page.keyboard.press(key)
    until(lambda: len(case.get("/marks")) == 3)

    page.keyboard.press("e")
    (tmp_path / "a.pdf").write_bytes(download(page, "judgment.pdf")[1])
    text = pdf_text(tmp_path / "a.pdf")
    assert "Claim No." in text
    assert not re.search("tarpaulin|COUNTY|Holloway", text)


def held_back(page, path):
    """Such requests wait for the function that is returned."""
    waiting, is_free = [], []
    page.route(path, lambda route: route.continue_() if is_free else waiting.append(route))

    def let_go():
        until(lambda: page.evaluate("1") and waiting)  # Playwright listens only during a call.
        is_free.append(True)
        for route in waiting:
            route.continue_()

    return let_go


def test_a_long_document_loads_as_it_scrolls_and_stays_where_it_is_put(page, server):
    case = server.case(("a.txt", example("en") * 30 + "The very end."))
    let_go = held_back(page, "**/queue")  # The first doubt is at the start.
    page.goto(f"{server.link}#{case.id}")
    expect(page.locator("p.original").first).to_be_visible()
    end = page.locator(".rows p", has_text="The very end.")
    assert (end.count(), page.locator("p.original").count() < 200) == (0, True)
    page.locator(".viewer").hover()
    until(lambda: page.mouse.wheel(0, 1e6) or end.count())
    original, result = end.evaluate_all("all => all.map((it) => it.getBoundingClientRect().y)")
    assert original == result
    let_go()
    expect(page.locator(".detail h2")).to_be_visible()
    assert page.locator(".viewer").evaluate("it => it.scrollTop > it.scrollHeight / 2")
    page.keyboard.press("ArrowRight")
    expect(page.locator("p.original .current")).to_be_in_viewport()


def test_dropped_files_are_read_while_the_case_is_worked_on(page, server, tmp_path):
    case = opened(page, server.case(("a.txt", example("en"))))
    text = "The inspector spoke at the yard with the driver, Mr Florin Munteanu, who had the keys."
    scanned = scan(print_pdf(text, tmp_path / "a.pdf"), tmp_path / "scan.pdf")
    transfer = page.evaluate_handle(
        """(base64) => {
            const transfer = new DataTransfer();
            const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
            transfer.items.add(new File([bytes], "scan.pdf"));
            return transfer;
        }""",
        base64.b64encode(scanned.read_bytes()).decode(),
    )
    let_go = held_back(page, "**/documents?name=*")
    page.dispatch_event("body", "drop", {"dataTransfer": transfer})
    expect(page.locator(".status")).to_contain_text("scan.pdf")
    choose(page, JUDGE), let_go(), page.keyboard.press("k")
    until(lambda: page.evaluate("1") and case.entities()[JUDGE]["status"] == "kept")
    row(page, "Florin Munteanu").click()
    expect(page.locator(".page.result .current").first).to_be_in_viewport()
    assert case.entities()[JUDGE]["status"] == "kept"


def test_a_clerk_chooses_the_encoding_of_an_old_file(page, server):
    case = server.case(("a.txt", "Comparece Dña. María Muñoz Peña.".encode("cp850")))
    page.goto(f"{server.link}#{case.id}")
    expect(page.locator(".status .failed")).to_contain_text("as UTF-8, or choose its encoding")
    page.get_by_role("button", name="Choose the encoding").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option("cp850")
    page.get_by_role("button", name="Try again").click()
    expect(row(page, "María Muñoz Peña")).to_have_count(1)


def test_text_and_names_stay_text(page, server):
    markup = "<img src=x onerror=\"document.title='run'\"><b>bold</b>"
    case = server.case(("a &amp; 'b'.txt", f"{markup}\n\n{example('en')}"), name=markup)
    case.decide("rename", ROOFER, surrogate=markup)
    opened(page, case), choose(page, ROOFER)
    expect(page.locator("p.original").first).to_have_text(markup)
    expect(page.locator("h1")).to_have_text(markup)
    expect(row(page, ROOFER)).to_contain_text(markup)
    expect(page.locator(".bar select")).to_have_text("a &amp; 'b'.txt")
    assert page.locator("b, img[src=x]").count() == 0


def test_the_page_speaks_each_language(page, server):
    opened(page, server.case(("a.txt", example("en")), ("b.doc", "x")))
    for locale in ("es", "sr", "sr-Latn", "cy"):
        page.locator(".top select").select_option(locale)
        expect(page.locator("html")).to_have_attribute("lang", locale)
        export = json.loads(server.request("GET", f"/messages/{locale}.json")[2])["Export"]
        expect(page.get_by_role("button", name=export)).to_be_visible()
        assert bool(re.search("[а-я]", export)) == (locale == "sr")
        expect(page.locator(".status .failed")).to_contain_text(".docx")
        said = page.locator(".status").inner_text()
        assert not re.search("(?i)format is not|save it|Remove", said)


def test_without_the_token_the_page_says_what_to_do(page, server):
    page.goto(server.link.partition("?")[0])
    expect(page.get_by_role("main")).to_contain_text("open the link that pseudokit printed")
