// The bar over the document, and what pressing on the document does.

import * as actions from "./actions.js";
import { button, fill, h, iconButton, select } from "./dom.js";
import { t } from "./messages.js";
import { boxByKeys, followPress, isOverWord, selectWordAt } from "./pointing.js";
import { inkKey } from "./store.js";
import { selectedText } from "./text-sheet.js";

export class Tools {
  #chosen = "";
  #boxing = null;

  /** `rest` takes the focus when a tool is done with it. */
  constructor(store, viewer, rest) {
    Object.assign(this, { store, viewer, rest });
    const onchange = () => viewer.turnTo(this.documents.value);
    this.documents = select([], "", { onchange, "aria-label": t("Document") });
    this.boxButton = button(t("Blank an area"), () => this.toggleBox(), {
      glyph: "box",
      key: "B",
      "aria-pressed": "false",
    });
    this.hint = h("p.box-hint", { role: "status" });
    this.offer = button(t("Replace everywhere"), () => this.add(), {
      kind: "primary.offer",
      key: "A",
      hidden: true,
    });
    const add = button(t("Add missed text"), () => this.add(), { glyph: "add", key: "A" });
    const zooms = [
      iconButton("minus", t("Zoom out"), () => viewer.zoom(-1)),
      iconButton("add", t("Zoom in"), () => viewer.zoom(1)),
    ];
    this.bar = h("div.bar", {}, this.documents, h("span.gap"), add, this.boxButton, zooms);
    this.element = h("div.tools", {}, this.bar, this.hint, this.offer);
    store.on("case", () => this.#list());
    viewer.addEventListener("open", () => {
      if (this.#boxing) this.toggleBox(); // Its frame was on the last document.
      this.#list();
    });
    this.#listen(viewer.element);
  }

  #list() {
    const names = this.store.about.documents
      .filter((it) => it.status === "ready")
      .map((it) => it.name);
    const listed = [...this.documents.options].map((option) => option.value);
    if (names.join("/") !== listed.join("/"))
      fill(
        this.documents,
        names.map((value) => h("option", { value }, value)),
      );
    this.documents.value = this.viewer.name;
    this.bar.hidden = !names.length;
    this.boxButton.hidden = !this.viewer.sheets.some((sheet) => sheet.page);
  }

  stepDocument(by) {
    const option = this.documents.options[this.documents.selectedIndex + by];
    if (option) this.viewer.turnTo(option.value);
  }

  #listen(view) {
    const onPage = (event) => {
      const page = event.target.closest(".page");
      const sheet = page && this.viewer.byElement.get(page.parentElement);
      return sheet?.data ? [sheet, page] : [];
    };
    view.addEventListener("pointerdown", async (event) => {
      const [sheet, page] = onPage(event);
      this.#offer(null);
      // A selection keeps to the side that it starts on.
      view.dataset.side = event.target.closest(".result") ? "result" : "original";
      if (event.button || !sheet || (event.pointerType === "touch" && !this.#boxing)) return;
      event.preventDefault();
      const chosen = await followPress(sheet, page, event, Boolean(this.#boxing));
      if (chosen?.box) this.#blank(sheet, chosen.box);
      else if (chosen) this.#offer(chosen);
      else this.#pick(event.target, sheet);
    });
    view.addEventListener("pointermove", (event) => {
      const [sheet, page] = onPage(event);
      page?.classList.toggle("over-word", !this.#boxing && isOverWord(sheet, page, event));
    });
    view.addEventListener("dblclick", (event) => {
      const [sheet, page] = onPage(event);
      if (sheet && isOverWord(sheet, page, event)) this.#offer(selectWordAt(sheet, page, event));
    });
    view.addEventListener("click", (event) => {
      if (!event.target.closest(".text")) return;
      const chosen = selectedText();
      if (chosen) this.#offer(chosen);
      else this.#pick(event.target);
    });
    view.addEventListener("scroll", () => (this.offer.hidden = true));
  }

  async #pick(target, sheet) {
    const { key, at } = target.closest(".marked")?.dataset ?? {};
    const { store, viewer } = this;
    if (!key) return viewer.element.focus({ preventScroll: true });
    // A mark that several pages share is listed once, under the first.
    const isIt = (it) =>
      it.kind === "ink" &&
      it.pages.includes(sheet?.page) &&
      inkKey(it.document, sheet.page, it.box) === key;
    await store.inTurn(() =>
      store.select(store.lists.all.find(isIt)?.key ?? key, {
        document: viewer.name,
        at: Number(at),
      }),
    );
    this.rest.focus();
  }

  #offer(chosen) {
    this.#chosen = chosen?.text ?? "";
    this.offer.hidden = !this.#chosen;
    if (!this.#chosen)
      return this.viewer.column.querySelectorAll(".chosen").forEach((it) => it.remove());
    const { left, bottom } = chosen.rectangle;
    Object.assign(this.offer.style, {
      left: `${left}px`,
      top: `${Math.min(bottom + 6, innerHeight - 44)}px`,
    });
  }

  add() {
    const text = this.#chosen || selectedText()?.text;
    this.#offer(null);
    this.rest.focus();
    actions.askToAdd(this.store, text);
  }

  #blank(sheet, box) {
    if (this.#boxing) this.toggleBox();
    this.rest.focus();
    return actions.blank(this.store, sheet.document, sheet.page, box);
  }

  async toggleBox() {
    const sheet = this.viewer.currentPage;
    this.#boxing?.abort();
    const boxing = (this.#boxing = this.#boxing || !sheet ? null : new AbortController());
    this.boxButton.ariaPressed = String(Boolean(boxing));
    this.viewer.element.classList.toggle("boxing", Boolean(boxing));
    this.hint.textContent = boxing
      ? t(
          "Drag over the area. Or move the frame with the arrow keys, resize it with Shift, and press Enter.",
        )
      : "";
    if (!boxing) return;
    const [page, view] = [sheet.sides.original, this.viewer.element].map((it) =>
      it.getBoundingClientRect(),
    );
    const share = ((view.top + view.bottom) / 2 - page.top) / page.height;
    const signal = AbortSignal.any([boxing.signal, this.store.signal]);
    const box = await boxByKeys(sheet, Math.min(Math.max(share, 0.1), 0.9) * sheet.size[1], signal);
    if (box) await this.#blank(sheet, box);
    else if (boxing === this.#boxing) await this.toggleBox();
  }
}
