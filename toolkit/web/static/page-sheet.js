// A real page beside its result, with what is marked on it.

import { fill, h } from "./dom.js";
import { marked } from "./marking.js";
import { t, tell } from "./messages.js";
import { inkKey } from "./store.js";

export class PageSheet {
  data = null;
  #drawn = { original: null, result: null }; // What each picture shows: its width and version.
  #pictured = null; // The data that the result's picture was drawn from.

  constructor({ kind, page, size }, document) {
    Object.assign(this, { page, size, document });
    const title =
      kind === "page"
        ? t("Page {number}", { number: page })
        : t("Picture {number}", { number: page });
    const side = (name, text) =>
      h(
        `div.page.${name}`,
        { style: { aspectRatio: `${size[0]} / ${size[1]}` } },
        h("img", { alt: `${title}: ${text}`, hidden: true, draggable: false }),
        h("div.layer"),
      );
    this.sides = { original: side("original", t("Original")), result: side("result", t("Result")) };
    this.element = h(
      "div.sheet.paged",
      {},
      h("h3", {}, title),
      this.sides.original,
      this.sides.result,
    );
  }

  /** A box's place on the page, as a style. */
  placed([left, top, right, bottom]) {
    const [across, down] = this.size.map((side) => (length) => `${(100 * length) / side}%`);
    return {
      left: across(left),
      top: down(top),
      width: across(right - left),
      height: down(bottom - top),
    };
  }

  /** Each is its text and its box. Only in a PDF has the result words of its own. */
  wordsOn(page) {
    const own = page === this.sides.result && this.#drawn.result?.words;
    return own?.length ? own : (this.data?.words ?? []);
  }

  show(data) {
    this.data = data;
    if (this.#drawn.result?.version === data.version) this.#pictured = data;
    const mentions = (own) =>
      own.flatMap((it) => it.boxes.map((box) => marked("span", it, { style: this.placed(box) })));
    const marks = () =>
      data.marks.map(({ what, box, blank }) => {
        const about = {
          "data-key": inkKey(this.document, this.page, box),
          "data-label": tell(what),
        };
        return h(`span.marked.ink.${blank ? "replaced" : "kept"}`, {
          ...about,
          style: this.placed(box),
        });
      });
    const text = h("p.unseen", {}, data.words.map(([word]) => word).join(""));
    fill(this.sides.original.lastChild, marks(), mentions(data.mentions), text);
    const isStale = this.#pictured !== data;
    this.sides.result.ariaBusy = String(isStale);
    fill(
      this.sides.result.lastChild,
      isStale && this.#sketches(),
      marks(),
      mentions(data.mentions.filter((it) => it.result !== "").map(this.#inResult)),
    );
  }

  /** Its line may have been set again. */
  #inResult = (mention) => ({
    ...mention,
    boxes: this.#drawn.result?.boxes?.[mention.at] ?? mention.boxes,
  });

  /** What has changed since the picture, lettered over it until the new one comes. */
  #sketches() {
    if (!this.#pictured) return [];
    const before = new Map(this.#pictured.mentions.map((it) => [it.at, it.result ?? null]));
    const changed = this.data.mentions.filter(
      (it) => (it.result ?? null) !== (before.get(it.at) ?? null),
    );
    const lettered = ({ boxes, result, text }) =>
      boxes.map((box, line) => {
        const words = line ? "" : (result ?? text);
        const size = Math.min(box[3] - box[1], (1.9 * (box[2] - box[0])) / (words.length || 1));
        return h(
          "span.sketch",
          { style: { ...this.placed(box), fontSize: `${(100 * size) / this.size[0]}cqw` } },
          words,
        );
      });
    const wasBlank = new Set(
      this.#pictured.marks.filter((it) => it.blank).map((it) => it.box.join()),
    );
    const blanked = this.data.marks.filter((it) => it.blank && !wasBlank.has(it.box.join()));
    return [
      blanked.map(({ box }) => h("span.sketch", { style: this.placed(box) })),
      changed.map(this.#inResult).map(lettered),
    ];
  }

  /** The sides whose picture is missing, old or too small. */
  wanting(width) {
    const lacks = (drawn, side) =>
      !drawn || drawn.width < width || (side === "result" && drawn.version !== this.data.version);
    return this.data ? ["result", "original"].filter((side) => lacks(this.#drawn[side], side)) : [];
  }

  async draw(side, { jpeg, version, boxes, words }, width) {
    const image = this.sides[side].firstChild;
    const fresh = Object.assign(image.cloneNode(), {
      src: `data:image/jpeg;base64,${jpeg}`,
      hidden: false,
    });
    await fresh.decode();
    image.replaceWith(fresh);
    this.#drawn[side] = { width, version, boxes, words };
    if (!this.data) this.unload();
    else if (side === "result") this.show(this.data);
  }

  fail(side, message, width) {
    this.#drawn[side] = { width, version: this.data?.version };
    this.sides[side].firstChild.hidden = true;
    this.sides[side].ariaBusy = "false";
    fill(this.sides[side].lastChild, h("p.problem", {}, message));
  }

  unload() {
    [this.data, this.#pictured, this.#drawn] = [null, null, {}];
    for (const { firstChild: image, lastChild: layer } of Object.values(this.sides)) {
      image.removeAttribute("src");
      image.hidden = true;
      fill(layer);
    }
  }
}
