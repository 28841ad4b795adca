// What the page calls labels, modes and languages.

import { h, select } from "./dom.js";
import { locale, t } from "./messages.js";

export const groups = () => [
  ["people", t("People"), { PER: t("Person"), PROPN: t("Other name") }],
  ["places", t("Places"), { TOP: t("Town or region"), ADR: t("Address") }],
  ["bodies", t("Companies"), { COM: t("Company"), ORGOTH: t("Other organisation") }],
  [
    "numbers",
    t("Numbers and contacts"),
    {
      CONTACT: t("Telephone, e-mail or website"),
      IDPER: t("Personal number"),
      NUMDOC: t("Passport or card number"),
      IDTAX: t("Tax number"),
      IDCOM: t("Company number"),
      NUMACC: t("Bank account"),
      NUMCAR: t("Number plate"),
      NUMPLOT: t("Land parcel"),
      REF: t("Case or file number"),
      IDOTH: t("Other number"),
    },
  ],
  ["values", t("Dates and amounts"), { DATE: t("Date"), MONEY: t("Amount") }],
];

const GROUP_OF = Object.fromEntries(
  groups().flatMap(([group, , labels]) => Object.keys(labels).map((label) => [label, group])),
);

export const groupOf = (label) => GROUP_OF[label] ?? "bodies";

export const labelNames = () => Object.assign({}, ...groups().map((group) => group[2]));

export const badge = (label) => h(`span.badge.${groupOf(label)}`, {}, label);

export function labelSelect(chosen, properties) {
  const options = (labels) => [...select(Object.entries(labels), chosen).children];
  const lists = groups().map(([, label, labels]) => h("optgroup", { label }, options(labels)));
  const control = h("select", properties, lists);
  control.value = chosen;
  return control;
}

export const modes = () => [
  ["surrogate", t("Invented names and numbers")],
  ["label", t("Labels, such as [PER-1]")],
  ["mask", t("Asterisks")],
  ["remove", t("Nothing")],
];

let installed = [];

/** The server says which languages it has rules for. */
export function knowLanguages(codes) {
  installed = codes;
}

function nameOf(code) {
  const names = { en: t("English"), es: t("Spanish"), sr: t("Serbian"), cy: t("Welsh") };
  return names[code] ?? new Intl.DisplayNames(locale, { type: "language" }).of(code);
}

export const languages = () => [
  ["", t("Detect it")],
  ...installed.map((code) => [code, nameOf(code)]),
  ["en-cy", t("English and Welsh, in pairs")],
  ["en-es", t("English and Spanish, in pairs")],
  ["en-sr", t("English and Serbian, in pairs")],
];

export function encodings() {
  const [western, latin] = [t("Western European"), t("Serbian Latin")];
  return [
    ["cp1252", `${western} (Windows-1252)`],
    ["cp850", `${western} (DOS 850)`],
    ["mac_roman", `${western} (Mac)`],
    ["cp1250", `${latin} (Windows-1250)`],
    ["cp852", `${latin} (DOS 852)`],
    ["iso8859_2", `${latin} (ISO 8859-2)`],
    ["cp1251", `${t("Serbian Cyrillic")} (Windows-1251)`],
  ];
}
