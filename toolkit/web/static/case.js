// The view of one case.

import * as actions from "./actions.js";
import { get } from "./api.js";
import { detailPanel } from "./detail.js";
import { showDocuments, statusOf } from "./documents.js";
import { button, fill, h, iconButton } from "./dom.js";
import { showExport } from "./export.js";
import { chooseFiles, takeDrops, topBar } from "./frame.js";
import { listen, showKeys } from "./keys.js";
import { sideList } from "./list.js";
import { t } from "./messages.js";
import { Store } from "./store.js";
import { Tools } from "./tools.js";
import { sendFiles, uploadEvents } from "./uploads.js";
import { Viewer } from "./viewer.js";

export async function showCase(root, about, id, signal) {
  const store = new Store(await get(`/cases/${id}`), signal);
  if (signal.aborted) return;
  const side = sideList(store);
  const viewer = new Viewer(store);
  const tools = new Tools(store, viewer, side.list);
  const addFiles = (files) => sendFiles(id, files, about.upload_limit);
  const shortcuts = shortcutsOf(store, side, viewer, tools);

  const undo = iconButton("undo", t("Undo"), () => store.retrace("undo"));
  const redo = iconButton("redo", t("Redo"), () => store.retrace("redo"));
  const count = h("span.count");
  const files = button([t("Files and options"), count], () => showDocuments(store, addFiles), {
    glyph: "file",
  });
  const finish = button(t("Export"), () => showExport(store), {
    kind: "primary",
    glyph: "download",
    key: "E",
  });
  const help = iconButton("keys", t("Keyboard"), () => showKeys(shortcuts));
  const status = h("ul.status");
  const first = h(
    "div.empty",
    {},
    h("p", {}, t("Drop the files of a case here")),
    button(t("Choose files"), () => chooseFiles(addFiles)),
  );
  let shown;
  store.on("case", () => {
    const { documents, decisions, undone } = store.about;
    const isReady = documents.some((it) => it.status === "ready");
    [undo.disabled, redo.disabled, finish.disabled] = [
      !(isReady && decisions),
      !(isReady && undone),
      !isReady,
    ];
    count.textContent = documents.length;
    const fresh = h("ul", {}, statusOf(store));
    if (fresh.textContent !== shown) fill(status, [...fresh.children]);
    shown = status.textContent;
    first.hidden = documents.some((it) => it.status !== "failed");
  });

  document.title = `${store.about.name} · pseudokit`;
  const reading = h(
    "section.reading",
    { "aria-label": t("Document") },
    status,
    tools.element,
    first,
    viewer.element,
  );
  fill(
    root,
    topBar(h("h1.gap", {}, store.about.name), undo, redo, help, files, finish),
    h("main.review", {}, side.element, detailPanel(store, side.list), reading),
  );
  side.list.focus();
  takeDrops(addFiles, signal);
  listen(shortcuts, viewer.element, signal);
  // Or the next Enter would press that button again, and not decide.
  const rest = () => document.querySelector("dialog[open]") || side.list.focus();
  document.addEventListener("close", rest, { capture: true, signal });
  root.addEventListener(
    "click",
    (event) => event.detail && event.target.closest("button") && rest(),
    { signal },
  );
  uploadEvents.addEventListener("change", () => store.refresh(), { signal });
  addEventListener("focus", () => store.refresh(), { signal }); // Another tab may have changed it.
  await store.refresh();
}

function shortcutsOf(store, side, viewer, tools) {
  const inTurn = (ask) => () => store.inTurn(() => ask(store));
  const type = () => document.getElementById("surrogate")?.select();
  const canDraw = () => store.about.options.mode === "surrogate";
  const inList = (act) => () => {
    side.list.focus();
    return act();
  };
  const shortcuts = [
    [
      t("Previous or next in the list"),
      { ArrowUp: inList(() => store.step(-1)), ArrowDown: inList(() => store.step(1)) },
    ],
    [
      t("Previous or next mention"),
      { ArrowLeft: () => store.stepMention(-1), ArrowRight: () => store.stepMention(1) },
    ],
    [t("It is right as it is; go on"), { Enter: () => actions.confirm(store) }],
    [t("Replace or blank it, and go on"), { R: () => actions.hide(store) }],
    [t("Keep it, and go on"), { K: () => actions.keep(store) }],
    [t("Not personal data"), { N: () => actions.keep(store, "dismiss") }],
    [t("Draw another surrogate"), { D: () => canDraw() && actions.rename(store) }],
    [t("Type a surrogate"), { T: inTurn(type) }],
    [t("Change the label"), { L: inTurn(actions.askForLabel) }],
    [t("Merge two into one"), { M: inTurn(actions.askToMerge) }],
    [t("Split one into two"), { S: inTurn(actions.askToSplit) }],
    [t("Add missed text"), { A: () => tools.add() }],
    [t("Blank an area"), { B: () => tools.toggleBox() }],
    [t("Undo"), { Z: () => store.retrace("undo") }],
    [t("Redo"), { Y: () => store.retrace("redo") }],
    [t("To check"), { Q: inList(() => store.show("queue")) }],
    [t("Everything"), { W: inList(() => store.show("all")) }],
    [t("Find a name or a number"), { F: () => side.filter.select() }],
    [t("Scroll the document with the arrow keys"), { V: () => viewer.element.focus() }],
    [
      t("Previous or next document"),
      { ",": () => tools.stepDocument(-1), ".": () => tools.stepDocument(1) },
    ],
    [t("Zoom out or in"), { "-": () => viewer.zoom(-1), "+": () => viewer.zoom(1) }],
    [t("Export"), { E: () => showExport(store) }],
    [t("Keyboard"), { "?": () => showKeys(shortcuts) }],
  ];
  return shortcuts;
}
