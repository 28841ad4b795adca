// The page's language. A message's id is its English text.

export const LOCALES = {
  en: "English",
  es: "Español",
  sr: "Српски",
  "sr-Latn": "Srpski",
  cy: "Cymraeg",
};
const PLACEHOLDER = /\{(\w+)\}/g;

export let locale = "en";
let catalogue = {};
let patterns = [];

export async function speak(chosen) {
  if (chosen) localStorage.setItem("locale", chosen);
  const wanted = [localStorage.getItem("locale"), ...navigator.languages].filter(Boolean);
  const tags = wanted.flatMap((tag) => [tag.split("-").slice(0, 2).join("-"), tag.split("-")[0]]);
  locale = tags.find((tag) => Object.hasOwn(LOCALES, tag)) ?? "en";
  catalogue = await (await fetch(`/messages/${locale}.json`)).json();
  patterns = Object.keys(catalogue)
    .filter((id) => id.includes("{") && !/^[A-Z]/.test(id))
    .sort((one, other) => other.length - one.length)
    .map((id) => [id, patternOf(id)]);
  document.documentElement.lang = locale;
}

function patternOf(id) {
  const escaped = id.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  return new RegExp(`^${escaped.replace(PLACEHOLDER, "(?<$1>.+?)")}$`, "s");
}

export function t(id, values = {}) {
  const text = Object.hasOwn(catalogue, id) ? catalogue[id] : id;
  return text.replace(PLACEHOLDER, (whole, name) => values[name] ?? whole);
}

/** A message from the server, which is in English and may hold others: "page 3: …". */
function translated(message) {
  if (Object.hasOwn(catalogue, message)) return catalogue[message];
  for (const [id, pattern] of patterns) {
    const parts = Object.entries(pattern.exec(message)?.groups ?? {});
    if (parts.length) return t(id, Object.fromEntries(parts.map(([n, it]) => [n, translated(it)])));
  }
  return message;
}

export function tell(message) {
  const text = translated(message);
  if (/^\w+[/.]\w/.test(text)) return text; // The name of a part of a file.
  return text.charAt(0).toUpperCase() + text.slice(1);
}
