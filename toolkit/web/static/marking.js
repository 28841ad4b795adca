// How a mention is marked, on a page or in text.

import { h } from "./dom.js";
import { leftKey } from "./store.js";
import { groupOf } from "./vocabulary.js";

/** `about` is a mention, or a name that was left, as a sheet gives it. */
export function marked(tag, about, properties = {}, ...children) {
  const look = about.entity ? `${groupOf(about.label)}.${about.status}` : "left";
  const data = {
    "data-key": about.entity ?? leftKey(about.left),
    "data-at": about.at,
    "data-label": about.label ?? "?",
  };
  return h(`${tag}.marked.${look}`, { ...data, ...properties }, children);
}

/** Without the signs at its ends, but for those of +34 and S.L. */
export function trimmed(text) {
  const inner = text.replace(/\s+/g, " ").replace(/^[^\p{L}\p{N}+£$€]+/u, "");
  const ending = /\p{L}\.\p{L}\./u.test(
    inner
      .trim()
      .replace(/[,;:)]+$/, "")
      .slice(-4),
  )
    ? /[^\p{L}\p{N}.]+$/u
    : /[^\p{L}\p{M}\p{N}€]+$/u;
  return inner.replace(ending, "");
}
