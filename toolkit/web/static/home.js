// The start page: a new case, and the earlier ones.

import { call, get } from "./api.js";
import { button, field, fill, h, icon, iconButton } from "./dom.js";
import { askToDelete, chooseFiles, optionFields, takeDrops, topBar } from "./frame.js";
import { locale, t, tell } from "./messages.js";
import { sendFiles } from "./uploads.js";

function when(date) {
  // Few browsers have Welsh dates.
  const [known] = Intl.DateTimeFormat.supportedLocalesOf(locale === "en" ? [] : locale);
  return date.toLocaleString(known ?? "en-GB", { dateStyle: "short", timeStyle: "short" });
}

export async function showHome(root, about, signal) {
  const name = h("input", { type: "text", maxLength: 120, autocomplete: "off" });
  const [fields, chosen] = optionFields(about.options);
  const start = async (files) => {
    if (!files.length) return;
    const usual = `${files[0].name.replace(/\.\w+$/, "").slice(0, 100)} · ${when(new Date())}`;
    const { id } = await call("POST", "/cases", { name: name.value.trim() || usual, ...chosen() });
    sendFiles(id, files, about.upload_limit);
    location.hash = id;
  };
  const tryExample = async () => {
    const { id } = await call("POST", "/cases", { ...chosen(), name: t("Example"), lang: null });
    await call("POST", `/cases/${id}/example?lang=${locale.split("-")[0]}`);
    location.hash = id;
  };
  const limit = t(
    "PDF, scans and photographs, Word, text and translation memories, up to {size} MB each",
    {
      size: about.upload_limit / 1e6,
    },
  );
  const drop = h(
    "div.drop",
    {},
    icon("upload"),
    h("h2", {}, t("Drop the files of a case here")),
    h("p", {}, limit),
    h(
      "div.buttons",
      {},
      button(t("Choose files"), () => chooseFiles(start), { kind: "primary" }),
      button(t("Try an example"), tryExample),
    ),
  );
  const options = h("div.options", {}, field(t("Name of the case (optional)"), name), fields);
  const earlier = h("section.earlier");
  await listCases(earlier);
  if (signal.aborted) return;
  takeDrops(start, signal);
  document.title = "pseudokit";
  const lead = t("Check it person by person, then export it. Nothing leaves this computer.");
  const heading = [
    h("h1", {}, t("Take the personal data out of a case file")),
    h("p.lead", {}, lead),
  ];
  const main = h("main.home", {}, heading, h("section.start", {}, drop, options), earlier);
  fill(root, topBar(h("span.gap")), main);
}

async function listCases(section) {
  const cases = await get("/cases");
  const row = (one) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: `#${one.id}` },
        h("strong", {}, one.name),
        h("span", {}, one.error ? tell(one.error) : one.documents.slice(0, 12).join(", ")),
      ),
      h("span", {}, t("Decisions: {count}", { count: one.decisions ?? "?" })),
      h("time", {}, when(new Date(one.changed))),
      iconButton("trash", t("Delete the case"), () => askToDelete(one, () => listCases(section))),
    );
  fill(section, cases.length > 0 && [h("h2", {}, t("Your cases")), h("ul", {}, cases.map(row))]);
}
