// Choosing on a page: dragging over words selects them, and dragging elsewhere draws a box.

import { h } from "./dom.js";
import { trimmed } from "./marking.js";

const DRAG = 4; // Pixels from which a press is no click.
const SMALLEST = 4; // Points, of a box's side.

function pointOn(sheet, page, event) {
  const { left, top, width, height } = page.getBoundingClientRect();
  const within = (share) => Math.min(Math.max(share, 0), 1);
  return [
    within((event.clientX - left) / width) * sheet.size[0],
    within((event.clientY - top) / height) * sheet.size[1],
  ];
}

function nearestWord(words, [x, y]) {
  const distances = words.map(([, left, top, right, bottom]) =>
    Math.hypot(Math.max(left - x, x - right, 0), 3 * Math.max(top - y, y - bottom, 0)),
  );
  const distance = Math.min(...distances);
  return { at: distances.indexOf(distance), isUnder: distance < 3 };
}

export function isOverWord(sheet, page, event) {
  return nearestWord(sheet.wordsOn(page), pointOn(sheet, page, event)).isUnder;
}

/** Shows some words as selected, and gives their text and their place on the screen. */
function selectWords(sheet, page, one, other) {
  const words = sheet.wordsOn(page).slice(Math.min(one, other), Math.max(one, other) + 1);
  for (const old of page.querySelectorAll(".chosen")) old.remove();
  const shown = words.map(([, ...box]) => h("span.chosen", { style: sheet.placed(box) }));
  page.lastChild.append(...shown);
  return {
    text: trimmed(words.map(([word]) => word).join("")),
    rectangle: shown.at(-1).getBoundingClientRect(),
  };
}

export function selectWordAt(sheet, page, event) {
  const { at } = nearestWord(sheet.wordsOn(page), pointOn(sheet, page, event));
  return selectWords(sheet, page, at, at);
}

/** Follows a press to its end. It gives `{text, rectangle}`, or `{box}`, or null for a click. */
export function followPress(sheet, page, press, drawsBox) {
  const start = pointOn(sheet, page, press);
  const first =
    !drawsBox && isOverWord(sheet, page, press) ? nearestWord(sheet.wordsOn(page), start).at : -1;
  const frame = h("span.frame");
  const done = new AbortController();
  let chosen = null;
  const move = (event) => {
    if (!sheet.data || (!chosen && Math.hypot(event.x - press.x, event.y - press.y) < DRAG)) return;
    const end = pointOn(sheet, page, event);
    if (first >= 0) {
      chosen = selectWords(sheet, page, first, nearestWord(sheet.wordsOn(page), end).at);
      return;
    }
    const corner = (pick) => [0, 1].map((axis) => Math.round(pick(start[axis], end[axis])));
    chosen = { box: [...corner(Math.min), ...corner(Math.max)] };
    Object.assign(frame.style, sheet.placed(chosen.box));
    page.lastChild.append(frame);
  };
  return new Promise((resolve) => {
    const end = (event) => {
      done.abort();
      frame.remove();
      const [left, top, right, bottom] = chosen?.box ?? [0, 0, SMALLEST, SMALLEST];
      resolve(
        event.type === "pointerup" && Math.min(right - left, bottom - top) >= SMALLEST
          ? chosen
          : null,
      );
    };
    addEventListener("pointermove", move, done);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end, done);
  });
}

/** The same by keyboard. It gives the box, or null. */
export function boxByKeys(sheet, middle, signal) {
  const [width, height] = sheet.size;
  let box = [0.35 * width, middle - 25, 0.65 * width, middle + 25].map(Math.round);
  const frame = h("span.frame", { style: sheet.placed(box), hidden: true });
  sheet.sides.original.append(frame);
  return new Promise((resolve) => {
    const onKey = (event) => {
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[
        event.key
      ];
      if (!way && !["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!way) return resolve(event.key === "Enter" && !frame.hidden ? box : null);
      const moved = box.map((edge, at) => edge + (event.shiftKey && at < 2 ? 0 : 6 * way[at % 2]));
      const isOnPage = moved[2] > 0 && moved[3] > 0 && moved[0] < width && moved[1] < height;
      if (isOnPage && moved[2] - moved[0] > SMALLEST && moved[3] - moved[1] > SMALLEST) box = moved;
      Object.assign(frame.style, sheet.placed(box));
      frame.hidden = false;
      frame.scrollIntoView({ block: "nearest" });
    };
    addEventListener("keydown", onKey, { capture: true, signal });
    signal.addEventListener("abort", () => {
      frame.remove();
      resolve(null);
    });
  });
}
