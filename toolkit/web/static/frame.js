// What the start page and a case both have: the top bar, the options, files and deleting.

import { call } from "./api.js";
import { openForm } from "./dialog.js";
import { field, h, select } from "./dom.js";
import { LOCALES, locale, speak, t } from "./messages.js";
import { languages, modes } from "./vocabulary.js";

export function topBar(...content) {
  const onchange = async (event) => {
    await speak(event.target.value);
    dispatchEvent(new Event("hashchange"));
  };
  const own = { onchange, "aria-label": t("Language of the page") };
  const home = h(
    "a.brand",
    { href: "#" },
    h("img", { src: "/static/icon.svg", alt: "" }),
    "pseudokit",
  );
  return h("header.top", {}, home, content, select(Object.entries(LOCALES), locale, own));
}

/** The fields, and a function that gives what is chosen in them. */
export function optionFields(options) {
  const known = languages().some(([code]) => code === (options.lang ?? ""));
  const choices = known ? languages() : [...languages(), [options.lang, options.lang]];
  const [lang, mode] = [select(choices, options.lang ?? ""), select(modes(), options.mode)];
  const court = h("input", { type: "checkbox", checked: options.preset === "court" });
  const fields = [
    field(t("Language of the documents"), lang),
    field(t("Replace personal data with"), mode),
    h(
      "label.tick",
      {},
      court,
      t("Court decision: keep judges, lawyers, amounts and procedural dates"),
    ),
  ];
  const preset = () => (court.checked ? "court" : null);
  return [fields, () => ({ lang: lang.value || null, mode: mode.value, preset: preset() })];
}

export function chooseFiles(take) {
  const onchange = () => input.files.length && take([...input.files]);
  const input = h("input", { type: "file", multiple: true, onchange });
  input.click();
}

/** Files and folders may be dropped anywhere on the page. */
export function takeDrops(take, signal) {
  const show = (isOver) => document.body.classList.toggle("dropping", isOver);
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const over = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    show(true);
  };
  const drop = async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    show(false);
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const files = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry) : item.getAsFile();
    });
    take((await Promise.all(files)).flat());
  };
  addEventListener("dragover", over, { signal });
  addEventListener("dragleave", (event) => event.relatedTarget || show(false), { signal });
  addEventListener("drop", drop, { signal });
}

async function filesIn(entry) {
  if (/^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx)$)/i.test(entry.name)) return [];
  if (entry.isFile) return [await new Promise((...ends) => entry.file(...ends))];
  const [reader, entries] = [entry.createReader(), []];
  for (let some; (some = await new Promise((...ends) => reader.readEntries(...ends))).length;) {
    entries.push(...some);
  }
  return (await Promise.all(entries.map(filesIn))).flat();
}

export function askToDelete({ id, name }, then) {
  const warning = t(
    "Its files, decisions, results and reports are deleted from this computer, for good. Download what you need first: without the report, nothing can be restored.",
  );
  const remove = () => call("DELETE", `/cases/${id}`).then(then);
  const content = [h("p.quote", {}, name), h("p", {}, warning)];
  openForm(t("Delete the case?"), content, t("Delete the case"), remove, "danger");
}
