// Chooses the view by the address: the start page, or a case.

import { Refusal, get } from "./api.js";
import { showCase } from "./case.js";
import { fill, h } from "./dom.js";
import { topBar } from "./frame.js";
import { showHome } from "./home.js";
import { speak, t } from "./messages.js";
import { knowLanguages } from "./vocabulary.js";

const root = document.getElementById("app");
let leaving = new AbortController();

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const id = encodeURIComponent(location.hash.slice(1));
  try {
    const about = await get("/about");
    knowLanguages(about.languages);
    await (id ? showCase(root, about, id, signal) : showHome(root, about, signal));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const back = id && error.status !== 401 && h("a", { href: "#" }, t("Your cases"));
    const told = [h("h1", {}, t("This page cannot be opened")), h("p.lead", {}, error.message)];
    fill(root, topBar(h("span.gap")), h("main.home", {}, told, back));
  }
}

await speak();
addEventListener("hashchange", show);
await show();
