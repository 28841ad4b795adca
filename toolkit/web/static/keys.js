// The keyboard, and the dialog that lists it.

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { t } from "./messages.js";

const SHOWN = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };

/** A closed list takes the arrows and Enter, but no letter of ours. */
const isTyping = ({ target, key }) =>
  target.matches("input") || (target.matches("select") && key.length > 1);

/** Each shortcut is what it is called, and an action for each of its keys. */
export function listen(shortcuts, viewer, signal) {
  const actions = new Map(shortcuts.flatMap(([, keys]) => Object.entries(keys)));
  const onKey = (event) => {
    const { target } = event;
    if (event.altKey || document.querySelector("dialog[open]") || isTyping(event)) return;
    // On a Cyrillic keyboard, the key's place counts.
    const key = /^\p{L}$/u.test(event.key)
      ? (/[a-z]/i.test(event.key) ? event.key : event.code.slice(-1)).toUpperCase()
      : event.key;
    const name = { Z: event.shiftKey ? "Y" : "Z", "=": "+" }[key] ?? key;
    const isCommand = (event.ctrlKey || event.metaKey) && !["Y", "Z"].includes(name);
    const isOwn =
      (name === "Enter" && target.matches("button, a, summary")) ||
      (name in SHOWN && target === viewer);
    const isHeld = event.repeat && !(name in SHOWN); // A key that sticks must not decide for everybody.
    if (isCommand || isOwn || !actions.has(name)) return;
    event.preventDefault();
    if (!isHeld) actions.get(name)();
  };
  addEventListener("keydown", onKey, { signal });
}

export function showKeys(shortcuts) {
  const row = ([text, keys]) =>
    h(
      "div",
      {},
      h(
        "dt",
        {},
        Object.keys(keys).map((key) => h("kbd", {}, SHOWN[key] ?? key)),
      ),
      h("dd", {}, text),
    );
  const mouse = t("On a page, drag over words to select them, or over anything else to blank it.");
  openDialog(t("Keyboard"), h("dl.keys", {}, shortcuts.map(row)), h("p.hint", {}, mouse));
}
