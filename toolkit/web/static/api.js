// Calls to the server.

import { h, toast } from "./dom.js";
import { t, tell } from "./messages.js";

// The link's token is kept for this origin alone, and taken out of the address bar.
const linked = new URLSearchParams(location.search).get("token");
if (linked) {
  localStorage.setItem("token", linked);
  history.replaceState(null, "", `/${location.hash}`);
}

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

async function send(method, path, body) {
  const headers = { Authorization: `Bearer ${localStorage.getItem("token")}` };
  const data = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  let response;
  try {
    response = await fetch(`/api${path}`, { method, headers, body: data });
  } catch {
    throw new Refusal(t("pseudokit does not answer. Start it again; your decisions are saved."), 0);
  }
  if (response.ok) return response;
  const told = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refusal(tell(told.error), response.status);
}

export async function call(method, path, body) {
  const response = await send(method, path, body);
  return response.status === 204 ? null : response.json();
}

export const get = (path) => call("GET", path);

export async function download(path, name) {
  const href = URL.createObjectURL(await (await send("GET", path)).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) {
    event.preventDefault();
    toast(event.reason.message, true);
  }
});
