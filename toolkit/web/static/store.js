// What the page knows of a case, and what is selected in it.
//
// Its events: "case" (progress, documents), "result" (the text may have changed), "items" (the
// lists), "selection", "reveal" (a place is to be shown) and "suggest" (the same, unasked).

import { call, get } from "./api.js";
import { toast } from "./dom.js";
import { t } from "./messages.js";
import { groupOf, groups } from "./vocabulary.js";

const POLL = 400; // Milliseconds, while files are read.

const ofEntity = (entity) => ({
  key: entity.id,
  kind: "entity",
  group: groupOf(entity.label),
  entity,
});
export const inkKey = (document, page, box) => `ink ${document} ${page} ${box.join()}`;
const ofInk = (ink) => ({ ...ink, group: "ink", key: inkKey(ink.document, ink.pages[0], ink.box) });
export const leftKey = (text) => `left ${text}`;

/** Without case and accents. */
export const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export class Store extends EventTarget {
  entities = new Map();
  lists = { queue: [], all: [] };
  tab = null;
  filter = "";
  selected = null;
  mentions = []; // The selected item's.
  mention = 0;
  isInView = () => false; // The viewer says, of a mention.
  #turn = Promise.resolve();
  #shown = 0;
  #polling;
  #refreshing = null; // It is still waiting for its turn.

  constructor(about, signal) {
    super();
    Object.assign(this, { about, signal, path: `/cases/${about.id}` });
  }

  on(name, listener) {
    this.addEventListener(name, listener);
  }

  #tell(name) {
    this.dispatchEvent(new Event(name));
  }

  /** Tasks run one at a time, so that quick keys each act on what the last one left. */
  async inTurn(task) {
    const done = this.#turn.then(task);
    this.#turn = done.catch(() => {});
    return await done; // A promise of its own, so that a refusal that nobody catches is shown.
  }

  get items() {
    const wanted = folded(this.filter.trim());
    const words = ({ entity, text }) =>
      entity ? [entity.id, entity.surrogate, ...entity.forms.map(([form]) => form)] : [text ?? ""];
    const all = this.lists[this.tab] ?? [];
    return wanted
      ? all.filter((item) => words(item).some((it) => folded(it).includes(wanted)))
      : all;
  }

  refresh() {
    return (this.#refreshing ??= this.inTurn(async () => {
      this.#refreshing = null;
      await this.#take(await get(this.path));
    }));
  }

  /** `change` is what the last decision did, which saves asking for all the entities again. */
  async #take(about, after, change) {
    this.about = about;
    this.#tell("case");
    clearTimeout(this.#polling);
    if (about.reading && !this.signal.aborted)
      this.#polling = setTimeout(() => this.refresh(), POLL);
    if (about.revision === this.#shown) return;
    this.#tell("result");
    const list = (name) => get(`${this.path}/${name}`);
    const isNext = change && about.revision === this.#shown + 1;
    const [entities, queue, marks] = await Promise.all([
      isNext ? change.changed : list("entities"),
      list("queue"),
      list("marks"),
    ]);
    const before = this.items;
    this.#shown = about.revision;
    for (const id of isNext ? change.gone : [...this.entities.keys()]) this.entities.delete(id);
    for (const entity of entities) this.entities.set(entity.id, entity);
    this.#list(queue, marks);
    this.#tell("items");
    await this.#reselect(before, after, change ? "reveal" : "suggest");
  }

  #list(queue, marks) {
    const order = groups().map(([group]) => group);
    const isPerson = (item) => item.group === "people";
    const named = [...this.entities.values()].map(ofEntity).sort((one, other) => {
      const byGroup = order.indexOf(one.group) - order.indexOf(other.group);
      const byCount = isPerson(one) ? other.entity.count - one.entity.count : 0;
      return (
        byGroup ||
        byCount ||
        one.entity.first[0] - other.entity.first[0] ||
        one.entity.first[1] - other.entity.first[1]
      );
    });
    const doubt = (it) => {
      if (it.kind === "ink") return { ...ofInk(it), group: it.blank ? "blanked" : "pictures" };
      if (it.kind === "left")
        return { ...it, group: it.likely ? "left" : "unfamiliar", key: leftKey(it.text) };
      return (
        this.entities.has(it.entity) && {
          ...ofEntity(this.entities.get(it.entity)),
          group: "unsure",
        }
      );
    };
    this.lists = { queue: queue.map(doubt).filter(Boolean), all: [...named, ...marks.map(ofInk)] };
    if (!this.tab && this.about.documents.some((it) => it.status === "ready")) {
      this.tab = this.lists.queue.length ? "queue" : "all";
    }
  }

  /** `after` is "next", or the key of an item to go to. */
  async #reselect(before, after, showing) {
    const now = new Map(this.items.map((item) => [item.key, item]));
    const at = before.findIndex((item) => item.key === this.selected?.key);
    const same = this.find(this.selected?.key);
    const following = [...before.slice(at + 1), ...before.slice(0, at + 1).reverse()];
    const next = now.get(
      (now.has(same?.key) ? before.slice(at + 1) : following).find((it) => now.has(it.key))?.key,
    );
    if (this.find(after)) return this.select(after, undefined, true);
    if (same && (after !== "next" || at < 0))
      return this.#select(same, { place: this.mentions[this.mention] });
    const stays = now.has(same?.key) ? same : null;
    return this.#select(next ?? stays ?? this.items[0] ?? null, { showing });
  }

  find(key) {
    const lists = [this.lists[this.tab] ?? [], this.lists.all, this.lists.queue];
    return lists.flat().find((item) => item.key === key);
  }

  /** With a `place`, that mention is the current one and the document does not move. */
  select(key, place, staysNear = false) {
    const item = this.find(key);
    if (item && !this.items.includes(item)) {
      [this.tab, this.filter] = [this.lists.all.some((it) => it.key === key) ? "all" : "queue", ""];
      this.#tell("items");
    }
    return this.#select(this.find(key) ?? null, { place, staysNear });
  }

  async #select(item, { place, staysNear, showing = "reveal" } = {}) {
    const wanted = staysNear ? this.mentions[this.mention] : place;
    if (item?.entity)
      this.mentions = (await get(`${this.path}/entities/${encodeURIComponent(item.key)}`)).mentions;
    else this.mentions = item ? [item.place ?? { ...item, page: item.pages[0] }] : [];
    const near = this.mentions.filter((it) => staysNear && this.isInView(it));
    const isWanted = (it) => it.document === wanted?.document && it.at === wanted.at;
    this.selected = item;
    this.mention = Math.max(
      this.mentions.indexOf((near.length ? near : this.mentions).find(isWanted) ?? near[0]),
      0,
    );
    this.#tell("selection");
    if (item && !place) this.#tell(showing);
  }

  step(by) {
    return this.inTurn(() => {
      const items = this.items;
      const at = items.findIndex((item) => item.key === this.selected?.key);
      const item = items[Math.min(Math.max(at + by, 0), items.length - 1)];
      return item && item.key !== this.selected?.key && this.#select(item);
    });
  }

  stepMention(by) {
    return this.inTurn(() => {
      if (!this.mentions.length) return;
      this.mention = (this.mention + by + this.mentions.length) % this.mentions.length;
      this.#tell("selection");
      this.#tell("reveal");
    });
  }

  show(tab, filter = "") {
    return this.inTurn(() => {
      Object.assign(this, { tab, filter });
      this.#tell("items");
      const same = this.items.find((item) => item.key === this.selected?.key);
      return same
        ? this.#select(same, { place: this.mentions[this.mention] })
        : this.#select(this.items[0] ?? null);
    });
  }

  /** `make` gives the decision, from what is selected when its turn comes. */
  decide(make, after) {
    return this.inTurn(async () => {
      const decision = await make(this.selected);
      if (!decision) return;
      const done = await call("POST", `${this.path}/decisions`, decision);
      const isMove = ["add", "relabel", "merge", "split"].includes(decision.action);
      await this.#take(done.case, after ?? (isMove ? done.changed[0]?.id : undefined), done);
    });
  }

  /** `verb` is "undo" or "redo". */
  retrace(verb) {
    return this.inTurn(async () => {
      const done = await call("POST", `${this.path}/${verb}`);
      const { decision, changed } = done;
      const ink = decision.box && inkKey(decision.document, decision.pages[0], decision.box);
      await this.#take(done.case, changed[0]?.id ?? ink ?? leftKey(decision.text), done);
      toast(verb === "undo" ? t("Undone") : t("Redone"));
    });
  }
}
