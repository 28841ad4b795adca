// A case's files: how far each is, what went wrong, and the dialog that lists them.

import { call } from "./api.js";
import { openDialog, openForm } from "./dialog.js";
import { button, field, fill, h, icon, iconButton, select } from "./dom.js";
import { askToDelete, chooseFiles, optionFields } from "./frame.js";
import { t, tell } from "./messages.js";
import { forget, uploads } from "./uploads.js";
import { encodings, languages } from "./vocabulary.js";

const SHOWN = 4; // Files under way.

const ask = (store, ...request) => call(...request).then(() => store.refresh());
const pathOf = (store, name) => `${store.path}/documents/${encodeURIComponent(name)}`;
const remove = (store, name) => ask(store, "DELETE", pathOf(store, name));
/** With no options, it only tries again what has failed. */
const change = (store, options) => ask(store, "PATCH", store.path, options);

function askForEncoding(store, name) {
  const choice = select(encodings(), "");
  const content = [
    h("p.quote", {}, name),
    field(t("Encoding"), choice),
    h("p.hint", {}, t("Then look at its accents. If they are wrong, remove it and add it again.")),
  ];
  const submit = () => ask(store, "PATCH", pathOf(store, name), { encoding: choice.value });
  openForm(t("Choose the encoding"), content, t("Try again"), submit);
}

function progress(name, text, value, max) {
  const bar = h("progress", { "aria-label": name, ...(max && { value, max }) });
  return h("li", {}, icon("file"), h("strong", {}, name), h("span.gap", {}, text), bar);
}

function failure(name, text, ...buttons) {
  return h(
    "li.failed",
    {},
    icon("warning"),
    name && h("strong", {}, name),
    h("span.gap", {}, text),
    buttons,
  );
}

function underWay({ name, file, pages, pages_read: done }) {
  if (file) return progress(name, t("Uploading…"));
  if (!pages) return progress(name, t("Reading…"));
  const text =
    done < pages
      ? t("Page {done} of {count} is read", { done, count: pages })
      : t("Finding the personal data…");
  return progress(name, text, done, pages);
}

/** The decisions that are about something that the files no longer have. */
export function lapsed({ about }) {
  const verbs = {
    keep: t("Keep"),
    dismiss: t("Not personal"),
    merge: t("Merge"),
    split: t("Split"),
    rename: t("Surrogate"),
    relabel: t("Change the label"),
    add: t("Add missed text"),
    blank: t("Blank"),
    show: t("Bring back"),
    replace: t("Replace"),
    confirm: t("Confirm"),
  };
  const one = ({ cause, decision: { action, who, text, document } }) =>
    h("p", {}, `${verbs[action]}: ${who?.text ?? text ?? document}. ${tell(cause)}.`);
  const count = t("Decisions that no longer apply to these files: {count}", {
    count: about.passed_over.length,
  });
  return h("details.gap", {}, h("summary", {}, count), about.passed_over.map(one));
}

/** The files that never reached the case. */
export const unsent = ({ about }) =>
  [...uploads].filter((it) => it.caseId === about.id && it.error);

/** The strip over the document. */
export function statusOf(store) {
  const { documents, error, passed_over: passedOver } = store.about;
  const own = [...uploads].filter((it) => it.caseId === store.about.id);
  const working = [
    ...documents.filter((it) => it.status === "reading" && !error),
    ...own.filter((it) => !it.error),
  ];
  const unread = ({ name, error: cause }) =>
    failure(
      name,
      tell(cause),
      cause.endsWith("--encoding") &&
        button(t("Choose the encoding"), () => askForEncoding(store, name)),
      button(t("Remove"), () => remove(store, name)),
    );
  const more = working.length - SHOWN;
  return [
    working.slice(0, SHOWN).map(underWay),
    more > 0 && h("li", {}, t("More files waiting: {count}", { count: more })),
    unsent(store).map((it) =>
      failure(
        it.name,
        it.error,
        button(t("Remove"), () => forget(it)),
      ),
    ),
    documents.filter((it) => it.error).map(unread),
    error &&
      failure(
        "",
        tell(error),
        button(t("Try again"), () => change(store, {})),
      ),
    passedOver.length > 0 && h("li", {}, icon("warning"), lapsed(store)),
  ];
}

export function showDocuments(store, addFiles) {
  const list = h("ul.documents");
  const askToRemove = (name) => {
    const content = [
      h("p.quote", {}, name),
      h("p", {}, t("The areas that you blanked in it are forgotten. Your other decisions stay.")),
    ];
    openForm(
      t("Remove the file from the case?"),
      content,
      t("Remove"),
      () => remove(store, name),
      "danger",
    );
  };
  const row = (one) => {
    const facts = [
      Object.fromEntries(languages())[one.lang],
      one.pages && t("Pages: {count}", { count: one.pages }),
      one.ocr_pages && t("Scanned: {count}", { count: one.ocr_pages }),
      one.dropped_segments &&
        t("Segments left out, as their two sides could not be matched: {count}", {
          count: one.dropped_segments,
        }),
    ];
    const lines = [
      one.error ? tell(one.error) : facts.filter(Boolean).join(" · "),
      ...(one.notices ?? []).map(tell),
    ];
    const about = h(
      "div.gap",
      {},
      h("strong", {}, one.name),
      lines.map((line) => h("p", {}, line)),
    );
    return h(
      "li",
      {},
      icon(one.error ? "warning" : "file"),
      about,
      iconButton("trash", t("Remove"), () => askToRemove(one.name)),
    );
  };
  let shown;
  const show = () => {
    const state = JSON.stringify(store.about.documents.map(({ name, status }) => [name, status]));
    if (state !== shown) fill(list, store.about.documents.map(row));
    shown = state;
  };
  const [fields, chosen] = optionFields(store.about.options);
  const onchange = () => change(store, chosen());
  const buttons = h(
    "div.buttons",
    {},
    button(t("Delete the case"), () => askToDelete(store.about, () => (location.hash = "")), {
      kind: "danger.quiet",
      glyph: "trash",
    }),
    h("span.gap"),
    button(t("Add files"), () => chooseFiles(addFiles), { glyph: "upload", autofocus: true }),
  );
  show();
  store.addEventListener("case", show);
  const dialog = openDialog(
    t("Files and options"),
    list,
    h("div.options", { onchange }, fields),
    buttons,
  );
  dialog.addEventListener("close", () => store.removeEventListener("case", show));
}
