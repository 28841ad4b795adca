// The export: the audit's result, what may be handed over, and apart from it what is secret.

import { askToAdd } from "./actions.js";
import { call, download, get } from "./api.js";
import { openDialog } from "./dialog.js";
import { lapsed, unsent } from "./documents.js";
import { button, fill, h, icon } from "./dom.js";
import { t, tell } from "./messages.js";

const POLL = 250; // Milliseconds.

const notice = (kind, glyph, ...content) =>
  h(`div.notice.${kind}`, {}, icon(glyph), h("div.gap", {}, content));

export async function showExport(store) {
  const working = (text) => [h("p", {}, text), h("progress", { "aria-label": text })];
  const body = h("div.export", { "aria-live": "polite" });
  const dialog = openDialog(t("Export"), body);
  const pause = () => new Promise((resume) => setTimeout(resume, POLL));
  try {
    await store.refresh();
    if (store.about.reading) fill(body, working(t("Waiting until all the files are read…")));
    while (store.about.reading && dialog.open) await pause();
    if (!dialog.open) return;
    fill(body, working(t("Writing the documents, and searching them for what was replaced…")));
    let done = { status: "none" };
    while (done.status !== "done" && dialog.open) {
      if (done.status === "running") await pause();
      done = await (done.status === "none"
        ? call("POST", `${store.path}/export`)
        : get(`${store.path}/export`));
    }
    if (!dialog.open) return;
    fill(
      body,
      outcome(store, done, dialog),
      done.released.length > 0 && release(store, done),
      secrets(store, done),
    );
    body.querySelector(".primary")?.focus();
  } catch (refusal) {
    fill(body, notice("bad", "warning", refusal.message));
  }
}

function outcome(store, { released, replacements, held, failures, notices }, dialog) {
  const leaving = (act) => () => {
    dialog.close();
    act();
  };
  const finding = ({ place, what, text }) => {
    const add =
      text &&
      button(
        t("Replace everywhere"),
        leaving(() => askToAdd(store, text)),
      );
    const find =
      text &&
      button(
        t("Find"),
        leaving(() => store.show("all", text)),
      );
    return h(
      "li",
      {},
      h(
        "span.gap",
        {},
        [place, what].filter(Boolean).map(tell).join(": "),
        text && h("mark", {}, text),
      ),
      find,
      add,
    );
  };
  const heldBack = ({ document, findings }) =>
    notice(
      "bad",
      "warning",
      h("strong", {}, t("The audit has held back {document}", { document })),
      h("ul", {}, findings.slice(0, 20).map(finding)),
      h(
        "p.hint",
        {},
        t("Add it as it is spelt in that place, or blank it there. If it may stay, keep it."),
      ),
    );
  const failed = ({ document, text }) =>
    notice(
      "bad",
      "warning",
      h("strong", {}, t("Not exported: {document}", { document })),
      h("p", {}, tell(text)),
    );
  const unread = [...unsent(store), ...store.about.documents]
    .filter((it) => it.error)
    .map((it) => ({ document: it.name, text: it.error }));
  const passed =
    held.length || failures.length || unread.length
      ? t("The other documents have passed the audit")
      : t("The audit has passed");
  const meaning = t(
    "Replacements: {count}. None of their originals was found in the files. The audit cannot see a name that nobody has marked.",
    { count: replacements },
  );
  const open = store.lists.queue.length;
  const check = button(
    t("Check them"),
    leaving(() => store.show("queue")),
  );
  const note = ({ document, text }) => h("li", {}, `${document}: ${tell(text)}`);
  return [
    held.map(heldBack),
    [...unread, ...failures].map(failed),
    released.length > 0 && notice("good", "check", h("strong", {}, passed), h("p", {}, meaning)),
    store.about.passed_over.length > 0 && h("div.notice.open", {}, icon("warning"), lapsed(store)),
    open > 0 &&
      h(
        "div.notice.open",
        {},
        icon("warning"),
        h("span.gap", {}, t("Doubts that you have not checked: {count}", { count: open })),
        check,
      ),
    notices.length > 0 &&
      h("details", {}, h("summary", {}, t("Notes on the files")), h("ul", {}, notices.map(note))),
  ];
}

function saver(store, text, path, name, properties = {}) {
  return button(text, () => download(`${store.path}/${path}`, name), {
    glyph: "download",
    ...properties,
  });
}

function release(store, { released }) {
  const isTokens = (path) => path.endsWith(".conllu");
  const documents = released.some((path) => !isTokens(path))
    ? released.filter((path) => !isTokens(path))
    : released;
  const one = (path) => {
    const name = path.split("/").at(-1);
    return saver(
      store,
      name,
      `export/${path.split("/").map(encodeURIComponent).join("/")}`,
      name,
      documents.length > 1 ? {} : { kind: "primary" },
    );
  };
  const all = saver(
    store,
    t("Everything, as a zip"),
    "export/release.zip",
    "release.zip",
    documents.length > 1 ? { kind: "primary" } : {},
  );
  return h(
    "section",
    {},
    h("h3", {}, t("To hand over")),
    h(
      "div.downloads",
      {},
      documents.length > 1 ? [all, documents.map(one)] : [documents.map(one), all],
    ),
  );
}

function secrets(store, { released }) {
  const downloads = [
    released.length > 0 && saver(store, t("Report"), "export/reports.zip", "SECRET-reports.zip"),
    saver(store, t("Decisions"), "decisions.json", "SECRET-decisions.json"),
    saver(store, t("Corrected tags, for training"), "tags.zip", "SECRET-tags.zip"),
  ];
  const warning = t("These hold the real names. Never send them with the documents.");
  return h(
    "section.secret",
    {},
    h("h3", {}, icon("lock"), t("Secret")),
    h("p", {}, warning),
    h("div.downloads", {}, downloads),
  );
}
