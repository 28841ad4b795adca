// The side list: the queue of doubts, or everybody and everything in the case.

import { button, fill, h, icon } from "./dom.js";
import { t, tell } from "./messages.js";
import { badge, groups } from "./vocabulary.js";

const headings = () => ({
  ...Object.fromEntries(groups().map(([group, name]) => [group, name])),
  ink: t("Pictures and ink"),
  left: t("Left in: are they personal data?"),
  unfamiliar: t("Unfamiliar words that stay"),
  pictures: t("Pictures that stay"),
  unsure: t("Replaced, but unsure"),
  blanked: t("Blanked ink"),
});

export const pagesOf = (ink) =>
  t("Page {number}", {
    number: ink.pages[0] + (ink.pages.length > 1 ? ` (+${ink.pages.length - 1})` : ""),
  });

/** Its badge, its two lines, its count, and whether it is decided. */
function described(item) {
  if (item.kind === "left") return ["?", item.text, t("Stays as it is"), item.count, false];
  if (item.kind === "ink") {
    const fate = item.blank ? t("Blanked") : t("Stays as it is");
    return [
      "▧",
      tell(item.what),
      `${fate} · ${pagesOf(item)} · ${item.document}`,
      "",
      item.decided,
    ];
  }
  const { label, name, status, surrogate, count, decided } = item.entity;
  const fates = {
    kept: t("Stays as it is"),
    dismissed: t("Not personal data"),
    mixed: t("Partly kept"),
  };
  return [label, name, fates[status] ?? `→ ${surrogate}`, count, decided];
}

export function sideList(store) {
  const rows = new Map(); // By key. Only those that have changed are built again.
  let serial = 0;
  const list = h("div.list", {
    role: "listbox",
    tabIndex: 0,
    "aria-label": t("People and things"),
  });
  const empty = h("div.empty");
  const tab = (name, text, key) =>
    button([text, h("span.count")], () => store.show(name).then(() => list.focus()), {
      title: key,
      "aria-keyshortcuts": key,
      value: name,
    });
  const tabs = [tab("queue", t("To check"), "Q"), tab("all", t("Everything"), "W")];
  const filter = h("input", {
    type: "search",
    placeholder: t("Find a name or a number"),
    "aria-label": t("Find a name or a number"),
    oninput: () => store.show("all", filter.value),
    onkeydown: (event) => ["Enter", "ArrowDown", "Escape"].includes(event.key) && list.focus(),
  });

  function rowOf(item) {
    const state = item.entity ?? JSON.stringify(described(item));
    if (rows.get(item.key)?.state === state) return rows.get(item.key).row;
    const [label, name, fate, count, decided] = described(item);
    const own = {
      role: "option",
      id: `row-${serial++}`,
      "aria-selected": "false",
      onclick: () => store.inTurn(() => store.select(item.key)),
    };
    const row = h(
      "div.row",
      own,
      item.entity ? badge(label) : h(`span.badge.${item.kind}`, { "aria-hidden": "true" }, label),
      h("span.names", {}, h("strong", {}, name), h("span", {}, fate)),
      decided && h("span.done", { role: "img", "aria-label": t("Checked") }, icon("check")),
      count && h("span.count", {}, count),
    );
    rows.set(item.key, { state, row });
    return row;
  }

  const sections = new Map();

  function show() {
    const [names, wanted] = [headings(), new Map()];
    for (const item of store.items) {
      if (!sections.has(item.group)) {
        const heading = h(
          `div.heading.${item.group}`,
          { "aria-hidden": "true" },
          h("span", {}, names[item.group]),
        );
        sections.set(
          item.group,
          h("div", { role: "group", "aria-label": names[item.group] }, heading),
        );
      }
      const section = sections.get(item.group);
      if (!wanted.has(section)) wanted.set(section, [section.firstChild]);
      wanted.get(section).push(rowOf(item));
    }
    for (const [section, children] of wanted) arrange(section, children);
    arrange(list, [...wanted.keys()]);
    for (const one of tabs) {
      one.ariaPressed = String(one.value === store.tab);
      one.querySelector(".count").textContent = store.lists[one.value].length;
    }
    if (document.activeElement !== filter) filter.value = store.filter;
    list.classList.toggle("bare", !wanted.size);
    list.role = wanted.size ? "listbox" : "group";
    fill(empty, !wanted.size && store.tab && whenEmpty());
    mark();
  }

  function whenEmpty() {
    if (store.tab === "all") return h("p", {}, t("Nothing was found."));
    const onward = button(t("Go through everything"), () => tabs[1].click(), {
      kind: "primary",
      key: "W",
    });
    return [
      icon("check"),
      h("p", {}, t("No doubts are left. Now read the pages for what no program would notice.")),
      onward,
    ];
  }

  function mark(scrolls) {
    list.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", "false");
    const row = rows.get(store.selected?.key)?.row;
    if (!row?.isConnected) return list.removeAttribute("aria-activedescendant");
    row.ariaSelected = "true";
    list.setAttribute("aria-activedescendant", row.id);
    if (scrolls) row.scrollIntoView({ block: "nearest" });
  }

  new ResizeObserver(() => mark(true)).observe(list); // The panel below takes more room or less.
  store.on("items", show);
  store.on("selection", () => mark(true));
  const element = h(
    "section.side",
    { "aria-label": t("People and things") },
    h("div.tabs", {}, tabs),
    filter,
    list,
    empty,
  );
  return { element, list, filter };
}

/** Moves as few children as it can. */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let here = parent.firstChild;
  for (const child of children) {
    if (child === here) here = here.nextSibling;
    else parent.insertBefore(child, here);
  }
}
