// The changes that the server has not accepted. They are kept in the browser, where they outlast pages and restarts.
// All of an account's tabs share them, so each has a key of its own and no tab works from a copy.
//
// A change has a `url` and `fields` to send, and a `label` to show. It is waiting, unless it has a `refusal`.

const PREFIX = `unsettled:${document.body.dataset.account}:`;

// crypto.randomUUID needs HTTPS, which the table's Wi-Fi will not have.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Marks the changes that were made since this page was loaded. */
export const thisPage = newKey();

/** The element that each of this page's changes came from, by key. */
export const sources = new Map();

export const unsettled = () =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => JSON.parse(localStorage.getItem(name)))
    .filter(Boolean)
    .sort((one, other) => one.made - other.made);

export const waiting = () => unsettled().filter((change) => !change.refusal);

export const isUnsettled = (key) => localStorage.getItem(PREFIX + key) !== null;

export const notify = () => document.dispatchEvent(new CustomEvent("unsettled:changed"));

export function keep(change) {
  localStorage.setItem(PREFIX + change.key, JSON.stringify(change));
  notify();
}

/** Keeps a change behind all the others, even if the clock has been set back. */
export const keepLast = (change) =>
  keep({ ...change, made: Math.max(Date.now(), (unsettled().at(-1)?.made ?? 0) + 1) });

export function drop({ key }) {
  localStorage.removeItem(PREFIX + key);
  sources.delete(key);
  notify();
}

addEventListener("storage", notify);
addEventListener("pageshow", notify);
