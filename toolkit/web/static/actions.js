// What can be done with the selected item. Buttons and keys both come here.

import { get } from "./api.js";
import { openForm } from "./dialog.js";
import { field, fill, h, toast } from "./dom.js";
import { t } from "./messages.js";
import { folded } from "./store.js";
import { badge, groupOf, labelSelect } from "./vocabulary.js";

const who = (item) => ({ entity: item.key });
const area = (action, { document, pages, box }) => ({ action, document, pages, box });
const search = (store, asked) => get(`${store.path}/search?${new URLSearchParams(asked)}`);

/** It is right as it is. A name that was left needs a choice, since that could mean either. */
export function confirm(store) {
  return store.decide((item) => {
    if (item?.kind === "ink") return area(item.blank ? "blank" : "show", item);
    return item?.entity && { action: "confirm", who: who(item) };
  }, "next");
}

export function hide(store) {
  return store.decide(async (item) => {
    if (item?.kind === "ink") return area("blank", item);
    if (item?.kind !== "left") return item && { action: "replace", who: who(item) };
    return {
      action: "add",
      text: item.text,
      label: (await search(store, { text: item.text })).label,
    };
  }, "next");
}

export function keep(store, action = "keep") {
  return store.decide((item) => {
    if (item?.kind === "ink") return area("show", item);
    return item?.kind === "left"
      ? { action: "leave", text: item.text }
      : item && { action, who: who(item) };
  }, "next");
}

/** Without a text, another is drawn. */
export function rename(store, surrogate) {
  return store.decide((item) => item?.entity && { action: "rename", who: who(item), surrogate });
}

export function blank(store, document, page, box) {
  return store
    .decide(() => area("blank", { document, pages: [page], box }))
    .then(() => {
      toast(t("The area is blanked, with any words in it."));
    });
}

export function excerpt({ before, text, after }) {
  return h("p.excerpt", {}, before, h("mark", {}, text), after);
}

export function askForLabel(store) {
  const item = store.selected;
  if (item?.kind === "left") askToAdd(store, item.text);
  if (!item?.entity) return;
  const label = labelSelect(item.entity.label, { size: 12 });
  const submit = () =>
    store.decide(() => ({ action: "relabel", who: who(item), label: label.value }));
  const content = [h("p.quote", {}, item.entity.name), field(t("What it is"), label)];
  submitOnEnter(label);
  openForm(t("Change the label"), content, t("Change"), submit);
}

function submitOnEnter(list) {
  const submit = (event) => {
    event.preventDefault();
    list.form.requestSubmit();
  };
  list.addEventListener("dblclick", submit);
  list.addEventListener("keydown", (event) => event.key === "Enter" && submit(event));
}

export function askToAdd(store, chosen = "") {
  const found = h("div.found", { "aria-live": "polite", tabIndex: 0 });
  let [isLabelChosen, looking, waiting] = [false, Promise.resolve()];
  const look = () => {
    looking = looking
      .then(async () => {
        if (!/[\p{L}\p{N}]/u.test(text.value)) return fill(found);
        const seen = await search(store, {
          text: text.value,
          ...(isLabelChosen && { label: label.value }),
        });
        if (!isLabelChosen) label.value = seen.label;
        const count = t("Mentions that will be replaced: {count}", { count: seen.count });
        return fill(found, h("strong", {}, count), seen.places.slice(0, 20).map(excerpt));
      })
      .catch((refusal) => fill(found, refusal.message));
    waiting = undefined;
    return looking;
  };
  const oninput = () => {
    clearTimeout(waiting);
    waiting = setTimeout(look, 200);
  };
  const text = h("input", {
    type: "text",
    value: chosen,
    required: true,
    autocomplete: "off",
    spellcheck: false,
    oninput,
  });
  const onchange = () => {
    isLabelChosen = true;
    look();
  };
  const label = labelSelect("PER", { onchange });
  const submit = async () => {
    clearTimeout(waiting);
    await (waiting ? look() : looking); // The label may still be on its way.
    await store.decide(() => ({ action: "add", text: text.value, label: label.value }));
  };
  const fields = h(
    "div.pair",
    {},
    field(t("Text that was missed"), text),
    field(t("What it is"), label),
  );
  openForm(t("Replace it everywhere in the case"), [fields, found], t("Replace"), submit);
  look();
}

export function askToMerge(store) {
  const item = store.selected;
  if (!item?.entity) return;
  const stems = (entity) => new Set(folded(entity.name).match(/[\p{L}\p{N}]{3}/gu));
  const own = stems(item.entity);
  const likeness = (entity) =>
    100 * (groupOf(entity.label) === groupOf(item.entity.label)) +
    [...stems(entity)].filter((it) => own.has(it)).length;
  const others = [...store.entities.values()]
    .filter((entity) => entity.id !== item.key)
    .map((entity) => ({ entity, likeness: likeness(entity) }))
    .sort((one, other) => other.likeness - one.likeness || other.entity.count - one.entity.count);
  const list = h("select", { size: 8, required: true, "aria-label": t("Merge") });
  const show = () => {
    const fitting = others.filter(({ entity }) =>
      folded(entity.name).includes(folded(filter.value.trim())),
    );
    const option = ({ entity }) =>
      h("option", { value: entity.id }, `${entity.name}  →  ${entity.surrogate}`);
    fill(list, fitting.slice(0, 200).map(option)).selectedIndex = 0;
  };
  const onkeydown = (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    list.selectedIndex = Math.min(Math.max(list.selectedIndex + by, 0), list.length - 1);
  };
  const filter = h("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: false,
    oninput: show,
    onkeydown,
  });
  show();
  submitOnEnter(list);
  const submit = () =>
    store.decide(() => ({ action: "merge", who: who(item), into: { entity: list.value } }));
  const content = [
    h("p.quote", {}, badge(item.entity.label), item.entity.name),
    field(t("It is the same as, and takes the surrogate of"), filter),
    list,
  ];
  openForm(t("Merge two into one"), content, t("Merge"), submit);
}

export function askToSplit(store) {
  const [item, mention] = [store.selected, store.mentions[store.mention]];
  if (!item?.entity || item.entity.count < 2) return;
  const forms = item.entity.forms.length > 1 ? item.entity.forms : [];
  const ticks = forms.map(() =>
    h("input", { type: "checkbox", onchange: () => (alone.checked = false) }),
  );
  const onchange = () => ticks.forEach((tick) => (tick.checked = false));
  const alone = h("input", { type: "checkbox", checked: true, onchange });
  const submit = () =>
    store.decide(() => {
      const { document, at } = mention;
      if (alone.checked) return { action: "split", who: { document, at } };
      return {
        action: "split",
        who: who(item),
        forms: forms.filter((_, n) => ticks[n].checked).map(([form]) => form),
      };
    });
  const tick = ([form, count], n) =>
    h("label.tick", {}, ticks[n], form, h("span.count", {}, count));
  const content = h(
    "fieldset",
    {},
    h("legend", {}, t("These mean somebody or something else, and get a surrogate of their own")),
    h("label.tick", {}, alone, t("Only this mention")),
    excerpt(mention),
    forms.map(tick),
  );
  openForm(t("Split one into two"), content, t("Split"), submit);
}
