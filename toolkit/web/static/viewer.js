// One document, the original beside the result. Sheets load as they come near the screen.

import { get } from "./api.js";
import { fill, h } from "./dom.js";
import { t } from "./messages.js";
import { PageSheet } from "./page-sheet.js";
import { TextSheet } from "./text-sheet.js";

const AT_ONCE = 2; // Pictures. The server draws two, and what waits there cannot be taken back.
const ZOOMS = [1, 1.25, 1.5, 2, 2.5];

export class Viewer extends EventTarget {
  name = null;
  sheets = [];
  #near = new Set();
  #drawing = new Set();
  #zoom = 0;
  #outline;
  #isHeld = false; // The reader has moved or pressed the document since they last asked for a place.

  constructor(store) {
    super();
    this.store = store;
    this.column = h("div.sheets");
    const sides = h(
      "div.sides",
      { "aria-hidden": "true" },
      h("span", {}, t("Original")),
      h("span", {}, t("Result")),
    );
    this.paper = h("div.paper", {}, sides, this.column);
    const own = { tabIndex: 0, role: "region", "aria-label": t("The original and the result") };
    this.element = h("div.viewer", own, this.paper);
    this.observer = new IntersectionObserver((entries) => this.#passed(entries), {
      root: this.element,
      rootMargin: "900px 0px",
    });
    new ResizeObserver(() => this.#drawPictures()).observe(this.column);
    store.isInView = ({ document, sheet }) =>
      document === this.name && this.#distance(this.sheets[sheet]) < this.element.clientHeight / 2;
    store.on("result", () => this.#update());
    store.on("selection", () => this.#highlight(this.column));
    store.on("suggest", () => this.#isHeld || this.#reveal(store.mentions[store.mention]));
    store.on("reveal", () => {
      this.#isHeld = false;
      this.#reveal(store.mentions[store.mention]);
    });
    for (const type of ["wheel", "pointerdown", "keydown"])
      this.element.addEventListener(type, () => (this.#isHeld = true), { passive: true });
  }

  /** The reader's own choice of a document. */
  turnTo(name) {
    this.#isHeld = true;
    this.#open(name);
  }

  get #path() {
    return `${this.store.path}/documents/${encodeURIComponent(this.name)}/sheets`;
  }

  #update() {
    const ready = this.store.about.documents
      .filter((it) => it.status === "ready")
      .map((it) => it.name);
    const options = JSON.stringify(this.store.about.options);
    if (!ready.includes(this.name) || options !== this.options)
      this.#open(ready.includes(this.name) ? this.name : (ready[0] ?? null));
    else for (const sheet of this.#near) this.#load(sheet);
    this.options = options;
  }

  #open(name) {
    this.name = name;
    this.observer.disconnect();
    for (const sheet of this.#near) sheet.unload();
    this.#near.clear();
    this.sheets = [];
    fill(this.column);
    this.paper.hidden = !name;
    const outline = (this.#outline = name && get(this.#path));
    return (this.opened = Promise.resolve(outline).then((sheets) => {
      if (outline !== this.#outline) return;
      const make = (it, at) =>
        it.page ? new PageSheet(it, name) : new TextSheet(it, sheets[at - 1]?.kind !== it.kind);
      this.sheets = (sheets ?? []).map((it, number) => Object.assign(make(it, number), { number }));
      this.byElement = new Map(this.sheets.map((sheet) => [sheet.element, sheet]));
      fill(this.column, [...this.byElement.keys()]);
      this.element.scrollTop = 0;
      for (const sheet of this.sheets) this.observer.observe(sheet.element);
      this.dispatchEvent(new Event("open"));
    }));
  }

  #passed(entries) {
    for (const { target, isIntersecting } of entries) {
      const sheet = this.byElement.get(target);
      if (!isIntersecting && this.#near.delete(sheet)) sheet.unload();
      else if (isIntersecting && sheet && !this.#near.has(sheet)) this.#load(sheet);
    }
  }

  #load(sheet) {
    this.#near.add(sheet);
    const loading = get(`${this.#path}/${sheet.number}`).then((data) => {
      if (sheet.loading !== loading || !this.#near.has(sheet)) return;
      sheet.show(data);
      this.#highlight(sheet.element);
      this.#drawPictures();
    });
    return (sheet.loading = loading);
  }

  #distance(sheet) {
    const [own, view] = [sheet.element, this.element].map((it) => it.getBoundingClientRect());
    const middle = (view.top + view.bottom) / 2;
    return Math.max(own.top - middle, middle - own.bottom, 0);
  }

  /** The page that is nearest to the middle of the screen. */
  get currentPage() {
    return [...this.#near]
      .filter((it) => it.page)
      .sort((one, other) => this.#distance(one) - this.#distance(other))[0];
  }

  #drawPictures() {
    const width = Math.min(
      Math.ceil(((this.column.clientWidth / 2) * Math.max(devicePixelRatio, 1.5)) / 200) * 200,
      2400,
    );
    const pages = [...this.#near]
      .filter((it) => it.page)
      .sort((one, other) => this.#distance(one) - this.#distance(other));
    for (const sheet of pages) {
      for (const side of sheet.wanting(width)) {
        const page = sheet.sides[side];
        // One place is kept for the page in view, which a decision may change at any time.
        const room = sheet === pages[0] ? AT_ONCE : 1;
        if (this.#drawing.size >= room || this.#drawing.has(page)) continue;
        this.#drawing.add(page);
        this.#fetchPicture(sheet, side, width).finally(() => {
          this.#drawing.delete(page);
          this.#drawPictures();
        });
      }
    }
  }

  async #fetchPicture(sheet, side, width) {
    try {
      const picture = await get(`${this.#path}/${sheet.number}/${side}?width=${width}`);
      await sheet.draw(side, picture, width);
      // Another tab has changed the case, or this one's last decision is still on its way.
      if (side === "result" && sheet.data && sheet.data.version !== picture.version)
        await this.#load(sheet);
      this.#highlight(sheet.element);
    } catch (error) {
      sheet.fail(side, error.message, width);
    }
  }

  #highlight(within) {
    const { selected, mentions, mention } = this.store;
    const current = mentions[mention]?.document === this.name ? String(mentions[mention].at) : null;
    for (const mark of within.querySelectorAll(".marked")) {
      const isSelected = mark.dataset.key === selected?.key;
      mark.classList.toggle("selected", isSelected);
      mark.classList.toggle("current", isSelected && (mark.dataset.at ?? current) === current);
    }
  }

  async #reveal(place) {
    await (place.document === this.name ? this.opened : this.#open(place.document));
    const sheet = this.sheets[place.sheet];
    const isWanted = () =>
      sheet && !this.#isHeld && this.store.mentions[this.store.mention] === place;
    if (!isWanted()) return;
    if (!this.#near.has(sheet)) sheet.element.scrollIntoView();
    await (this.#near.has(sheet) ? sheet.loading : this.#load(sheet));
    const mark = isWanted() && sheet.element.querySelector(".current");
    if (!mark) return;
    const [own, view] = [mark, this.element].map((it) => it.getBoundingClientRect());
    if (own.top < view.top + 70 || own.bottom > view.bottom - 50)
      mark.scrollIntoView({ block: "center", inline: "nearest" });
  }

  zoom(by) {
    this.#zoom = Math.min(Math.max(this.#zoom + by, 0), ZOOMS.length - 1);
    const { scrollTop, scrollHeight } = this.element;
    this.paper.style.setProperty("--zoom", ZOOMS[this.#zoom]);
    this.paper.classList.toggle(
      "has-pages",
      this.sheets.some((it) => it.page),
    );
    this.element.scrollTop = (scrollTop / scrollHeight) * this.element.scrollHeight;
  }
}
