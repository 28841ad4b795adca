// Builds elements. Strings only ever become text nodes, so a document cannot become markup.

export function h(spec, properties = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 000 12h3",
  add: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  box: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9h6v6H9z",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  draw: "M20 11a8 8 0 00-14.5-4M4 4v4h4M4 13a8 8 0 0014.500 4M20 20v-4h-4",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  file: "M7 3h7l5 5v13H7zM14 3v5h5",
  lock: "M6 11h12v9H6zM8.500 11V8a3.500 3.500 0 017 0v3",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.01",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  keys: "M3 7h18v10H3zM7 10.500h.01M11 10.500h.01M15 10.500h.01M8 14h8",
};

export function icon(name) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, path] = [make("svg"), make("path")];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/** `key` is its shortcut, which is shown on it. */
export function button(text, onclick, { kind, glyph, key, ...properties } = {}) {
  const hint = key && h("kbd", { "aria-hidden": "true" }, key === "Enter" ? "↵" : key);
  const own = { type: "button", onclick, "aria-keyshortcuts": key, ...properties };
  return h(kind ? `button.${kind}` : "button", own, glyph && icon(glyph), text, hint);
}

export function iconButton(glyph, name, onclick, properties = {}) {
  const own = { type: "button", onclick, title: name, "aria-label": name, ...properties };
  return h("button.plain", own, icon(glyph));
}

/** `choices` are pairs of a value and its text. */
export function select(choices, chosen, properties = {}) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  return h("select", properties, choices.map(option));
}

export const field = (name, control) => h("label.field", {}, h("span", {}, name), control);

let hiding;

export function toast(text, isError = false) {
  const holder = document.getElementById("toast");
  fill(holder, h(isError ? "p.error" : "p", { popover: "manual" }, text));
  holder.firstChild.showPopover(); // So that it lies over a dialog.
  clearTimeout(hiding);
  hiding = setTimeout(() => fill(holder), isError ? 9000 : 3000);
}
