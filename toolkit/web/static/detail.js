// The selected person or thing, with all that can be decided of it.

import * as actions from "./actions.js";
import { button, field, fill, h, iconButton } from "./dom.js";
import { pagesOf } from "./list.js";
import { t, tell } from "./messages.js";
import { badge, labelNames } from "./vocabulary.js";

/** `rest` takes the focus when a control is done with it. */
export function detailPanel(store, rest) {
  const panel = h("section.detail", { "aria-label": t("What is selected") });
  let shown;
  store.on("selection", () => {
    const item = store.selected;
    const state = JSON.stringify([item, store.mentions[store.mention]]);
    if (state === shown) return; // What is being typed stays.
    shown = state;
    const hadFocus = panel.contains(document.activeElement);
    fill(
      panel,
      item && { entity: ofEntity, left: ofLeft, ink: ofInk }[item.kind](store, item, rest),
    );
    if (hadFocus) rest.focus();
  });
  return panel;
}

function titled(store, ...title) {
  const own = {
    kind: "primary",
    glyph: "check",
    key: "Enter",
    title: t("It is right as it is; go on"),
  };
  const confirm = button(t("Confirm"), () => actions.confirm(store), own);
  return h("div.titled", {}, h("h2", {}, title), confirm);
}

function verdicts(...choices) {
  const one = ([text, key, isSo, act]) => button(text, act, { key, "aria-pressed": String(isSo) });
  return h("div.verdicts", {}, choices.map(one));
}

function ofEntity(store, { entity }, rest) {
  const onkeydown = (event) => {
    if (event.key !== "Escape") return;
    input.value = entity.surrogate;
    rest.focus();
  };
  const input = h("input", {
    type: "text",
    id: "surrogate",
    value: entity.surrogate,
    autocomplete: "off",
    spellcheck: false,
    onkeydown,
  });
  let sent = entity.surrogate;
  const save = () => {
    if (input.value === sent || !input.isConnected) return;
    const surrogate = (sent = input.value);
    store
      .decide(() => ({ action: "rename", who: { entity: entity.id }, surrogate }))
      .catch((refusal) => {
        problem.textContent = refusal.message;
      });
  };
  input.addEventListener("change", save);
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value === entity.surrogate) rest.focus();
    save();
  };
  const problem = h("p.problem", { role: "alert" });
  const draw = button(t("Another"), () => actions.rename(store), { glyph: "draw", key: "D" });
  const name = [t("Surrogate"), h("kbd", { "aria-hidden": "true" }, "T")];
  const form = ([text, count]) => h("li", {}, text, h("span.count", {}, count));
  return [
    titled(store, badge(entity.label), entity.name),
    entity.status === "mixed" &&
      h(
        "p.hint",
        {},
        t("Some of its mentions stay and some are replaced. Check that they all mean the same."),
      ),
    verdicts(
      [t("Replace"), "R", entity.status === "replaced", () => actions.hide(store)],
      [t("Keep"), "K", entity.status === "kept", () => actions.keep(store)],
      [t("Not personal"), "N", entity.status === "dismissed", () => actions.keep(store, "dismiss")],
    ),
    h(
      "form.surrogate",
      { onsubmit },
      field(name, input),
      store.about.options.mode === "surrogate" && draw,
    ),
    problem,
    h(
      "div.more",
      {},
      button(
        h("span", {}, labelNames()[entity.label] ?? entity.label),
        () => actions.askForLabel(store),
        {
          key: "L",
          title: t("Change the label"),
        },
      ),
      button(t("Merge"), () => actions.askToMerge(store), { key: "M" }),
      button(t("Split"), () => actions.askToSplit(store), { key: "S", disabled: entity.count < 2 }),
    ),
    entity.forms.length > 1 &&
      h("ul.forms", { "aria-label": t("Its forms") }, entity.forms.map(form)),
    mentionOf(store),
  ];
}

function mentionOf(store) {
  const [mention, count] = [store.mentions[store.mention], store.mentions.length];
  const stays = store.selected.entity?.status === "mixed" && mention.status !== "replaced";
  const page = mention.page && t("Page {number}", { number: mention.page });
  const where = [stays && t("Stays as it is"), page, mention.document];
  const steps = count > 1 && [
    iconButton("back", t("Previous mention"), () => store.stepMention(-1)),
    h("span", {}, `${store.mention + 1} / ${count}`),
    iconButton("next", t("Next mention"), () => store.stepMention(1)),
  ];
  const place = h("div.place", {}, h("span.gap", {}, where.filter(Boolean).join(" · ")), steps);
  return h("div.mention", {}, place, actions.excerpt(mention));
}

function ofLeft(store, item) {
  return [
    h("h2", {}, h("span.badge.left", { "aria-hidden": "true" }, "?"), item.text),
    h(
      "p.hint",
      {},
      t("This may be a name or a number of somebody's, and it is still in the result."),
    ),
    verdicts(
      [t("Replace"), "R", false, () => actions.hide(store)],
      [t("Keep"), "K", false, () => actions.keep(store)],
      [t("Replace as…"), "L", false, () => actions.askForLabel(store)],
    ),
    mentionOf(store),
  ];
}

function ofInk(store, item) {
  const hint = item.blank
    ? t("If you bring it back, nothing in it is read or replaced.")
    : t("It is in the result. Blank it if it shows or names somebody.");
  return [
    titled(store, h("span.badge.ink", { "aria-hidden": "true" }, "▧"), tell(item.what)),
    h("p.hint", {}, hint),
    verdicts(
      [t("Blank"), "R", item.blank, () => actions.hide(store)],
      [item.blank ? t("Bring back") : t("Keep"), "K", !item.blank, () => actions.keep(store)],
    ),
    h("div.place", {}, `${item.document} · ${pagesOf(item)}`),
  ];
}
