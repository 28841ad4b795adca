// A stretch of text: each paragraph beside its result.

import { fill, h } from "./dom.js";
import { marked, trimmed } from "./marking.js";
import { t } from "./messages.js";

const LINE = 24; // Pixels.

const notes = () => ({
  header: t("Header"),
  footer: t("Footer"),
  author: t("Author"),
  user: t("Author"),
  "off-page": t("Not on the page"),
  note: t("Note"),
  field: t("Field"),
  link: t("Link"),
});

export class TextSheet {
  #shown;

  constructor({ kind, rows, length }, isFirst) {
    this.kind = kind;
    const titles = {
      name: t("Name of the file"),
      "off-page": t("Not on the pages: notes, bookmarks, form values and authors"),
    };
    this.body = h("div.rows", { style: { minHeight: `${(rows * 1.4 + length / 70) * LINE}px` } });
    this.element = h(
      `div.sheet.text.${kind}`,
      {},
      isFirst && titles[kind] && h("h3", {}, titles[kind]),
      this.body,
    );
  }

  show({ rows }) {
    const state = JSON.stringify(rows);
    if (state === this.#shown) return;
    this.#shown = state;
    this.body.style.minHeight = "";
    fill(
      this.body,
      rows.map((row) => rowOf(row.note === this.kind ? { ...row, note: "" } : row)),
    );
  }

  /** Its room stays, so that the scroll bar does not jump. */
  unload() {
    if (!this.#shown) return;
    this.body.style.minHeight = `${this.body.offsetHeight}px`;
    this.#shown = undefined;
    fill(this.body);
  }
}

function rowOf({ note, opens, runs, result }) {
  const side = (textOf) =>
    runs.map((run) => {
      const text = textOf(run);
      return (run.entity || run.left) && text ? marked("mark", run, {}, text) : text;
    });
  const tag = () => note && h("span.note", { "data-note": notes()[note] ?? note });
  const lang = note.length === 2 ? note : undefined;
  const paragraph = opens ? "p.opens" : "p";
  return [
    h(
      `${paragraph}.original`,
      { lang },
      tag(),
      side((run) => run.text),
    ),
    h(`${paragraph}.result`, { lang }, tag(), result ?? side((run) => run.result ?? run.text)),
  ];
}

/** The whole words that are selected in a paragraph, and where they are on the screen. */
export function selectedText() {
  const selection = getSelection();
  if (selection.isCollapsed) return null;
  const range = selection.getRangeAt(0).cloneRange();
  const paragraph = range.startContainer.parentElement.closest(".rows p");
  if (!paragraph) return null;
  const upTo = (node, offset) => {
    const before = new Range();
    before.setStart(paragraph, 0);
    before.setEnd(node, offset);
    return before.toString().length;
  };
  const whole = paragraph.textContent;
  let [start, end] = [
    upTo(range.startContainer, range.startOffset),
    upTo(range.endContainer, range.endOffset),
  ];
  const isInWord = (at) => /^[\p{L}\p{M}\p{N}]{2}$/u.test(whole.slice(at - 1, at + 1));
  while (start > 0 && isInWord(start)) start--;
  while (isInWord(end)) end++;
  return { text: trimmed(whole.slice(start, end)), rectangle: range.getBoundingClientRect() };
}
