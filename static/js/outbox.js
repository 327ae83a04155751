// Every change leaves through this queue, in order. It keeps its key until the server has accepted it, so it is applied
// exactly once, however often and from whichever tab it is sent.
import { changeFrom, controlOf, isField, newChange, shownRevision, targetOf, typedIn, valueOf } from "./changes.js";
import { fold, isAdrift } from "./focus.js";
import { catchUp, setTrouble } from "./live.js";
import { currentValue, isTick, markSeen, revert, seenValue } from "./morph.js";
import { toast } from "./notices.js";
import { drop, isUnsettled, keep, keepLast, sources, thisPage, unsettled, waiting } from "./unsettled.js";

const RETRY_DELAY = 1500;
const ADOPTION_DELAY = 5000;
const STALE_AFTER = 60 * 60 * 1000;

let sending = null; // the change that is on its way
let accepted = []; // this page's accepted changes, each with the `revision` that shows it

const csrfToken = () => document.cookie.match(/\bcsrftoken=([^;]+)/)?.[1] ?? document.body.dataset.csrf;

/** The changes that the page does not show yet, oldest first. */
export const unshown = () => [...accepted.filter(({ revision }) => revision > shownRevision()), ...waiting()];

/** Whether this player brought about what the page now shows. */
export const showsOwnChange = () =>
  accepted.some(({ revision }) => revision === shownRevision()) || waiting().some(({ page }) => page === thisPage);

export function send(change) {
  keepLast({ ...change, refusal: undefined });
  // Making a request takes a slow phone half a frame, so a counter's new number is drawn first.
  if (change.count === undefined) flush();
  else setTimeout(flush);
}

/** Asks for `history.undo` or `history.rewind`, in the ledger that another change went to. */
export const takeBack = ({ url }, how, revision) =>
  send(
    newChange(url.replace(/[^/]+$/, `history.${how}`), [["revision", revision]], how === "undo" ? "Undo" : "Rewind"),
  );

/** Sends what a control asks for. `extra` is a list of further fields, each as [name, value]. */
export function sendFrom(source, extra = [], submitter = null) {
  const change = changeFrom(source, extra, submitter);
  const question = isRepeated(change, source)
    ? `“${change.label}” is still being saved. Do it twice?`
    : source.dataset.confirm;
  if (question && !confirm(question)) return isField(source) && revert(source);
  // Using a control again settles what was refused or left unsent there.
  heldAt(source).forEach(drop);
  for (const earlier of accepted) if (earlier.revision > shownRevision()) followOn(change, earlier);
  sources.set(change.key, source);
  send(change);
}

/** Keeps text as it is typed, in case the page or the browser ends before the field is left. */
export function keepDraft(field) {
  const earlier = heldAt(field).find(({ refusal }) => refusal.isDraft);
  if (currentValue(field) === seenValue(field)) return earlier && drop(earlier);
  const draft = { ...changeFrom(field), refusal: { message: "This was typed, but not saved.", isDraft: true } };
  draft.key = earlier?.key ?? draft.key;
  sources.set(draft.key, field);
  keepLast(draft);
}

const heldAt = (source) =>
  unsettled().filter(
    ({ key, refusal, control }) => refusal && sources.get(key) === source && control === controlOf(source),
  );

// Counters are meant to be tapped again, and setting a value or answering a question twice does no harm.
const isRepeated = ({ url, fields }, source) =>
  !source.matches(".counter *, .track *, [data-answer], input, textarea, select") &&
  unshown().some((earlier) => earlier.url === url && String(earlier.fields) === String(fields));

/** An edit that was made on top of another, before the page showed that one, does not clash with it. */
function followOn(later, earlier) {
  const follows =
    later.page === earlier.page && valueOf(earlier) !== undefined && targetOf(later) === targetOf(earlier);
  if (follows) later.fields.push(["seen", valueOf(earlier)]);
  return follows;
}

async function flush() {
  if (sending) return;
  while ((sending = waiting()[0])) {
    const reply = await post(sending);
    setTrouble("outbox", !reply);
    if (reply) (reply.ok ? onAccepted : onRefused)(sending, reply.body);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
  }
  setTrouble("outbox", false);
}

/** The server's answer, or null if the change should be sent again. */
async function post({ url, fields, key, shown }) {
  try {
    const response = await fetch(url, {
      method: "POST",
      body: new URLSearchParams(fields),
      headers: { "Idempotency-Key": key, "Shown-Revision": shown, "X-CSRFToken": csrfToken() },
      signal: AbortSignal.timeout(30_000),
    });
    if ([429, 502, 503, 504].includes(response.status)) return null;
    if (response.headers.get("Content-Type") === "application/json")
      return { ok: response.ok, body: await response.json() };
    const cause = response.status >= 500 ? "The server hit a fault." : "You may have been signed out; reload the page.";
    return { ok: false, body: { message: `That was not saved. ${cause}`, mayRetry: true } };
  } catch {
    return null;
  }
}

function onAccepted(change, outcome) {
  const source = sources.get(change.key);
  // data-shown says that the page itself gives the details.
  const news = { url: change.url, ...outcome, ...(source?.hasAttribute("data-shown") && { details: [] }) };
  const next = change.page === thisPage && (change.next || outcome.next);
  const leaves = next && next !== location.pathname + location.search;
  if (source) settle(source, change);
  if (change.page === thisPage) accepted.push({ ...change, revision: leaves ? Infinity : outcome.revision });
  for (const later of waiting()) if (later.key !== change.key && followOn(later, change)) keep(later);
  drop(change);
  if (leaves) {
    sessionStorage.news = JSON.stringify(news);
    location.assign(next);
  } else {
    catchUp(outcome.revision).then(() => {
      if (source) followUp(change, source);
      announce(news);
    });
  }
}

/** Readies a control for its next use, and leaves alone whatever has been typed there since. */
function settle(source, change) {
  if (isField(source)) {
    const saved = valueOf(change);
    if (currentValue(source) === saved || !(source.options || isTick(source))) markSeen(source, saved);
  } else if (source.matches("form") && typedIn(source) === change.typed) {
    source.reset();
    const finished = source.closest("details[data-close]");
    if (finished) fold(finished);
  }
}

function onRefused(change, refusal) {
  if (!isUnsettled(change.key)) return; // another tab has dealt with it
  const source = sources.get(change.key);
  if (isField(source) && (isTick(source) || source.options)) revert(source);
  // A later edit in the same field holds this one's text too.
  const isOutdated = isField(source) && waiting().some(({ key }) => key !== change.key && sources.get(key) === source);
  if (isOutdated) drop(change);
  else keep({ ...change, refusal });
}

// Show the player the event that their tap began, or what has taken the place of the control that they used.
function followUp({ attended }, source) {
  const next = document.querySelector("[data-attention]");
  if (!next) return;
  const [isNew, hasGone] = [next.id && next.id !== attended, !source.isConnected && isAdrift()];
  if (!isNew && !hasGone) return;
  next.focus({ preventScroll: true });
  const { top } = next.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) next.scrollIntoView({ block: "start" });
}

function announce(news) {
  const { message, details, undo } = news;
  if (message) toast(message, details, undo && { revision: undo, act: () => takeBack(news, "undo", undo) });
}

/** Forgets a change that is not to be sent from here, and lets its field show what the server has. */
export function discard(change) {
  const source = sources.get(change.key);
  drop(change);
  const isInUse = unsettled().some(({ key }) => sources.get(key) === source);
  if (isField(source) && !isInUse) revert(source);
}

/** Takes over what other pages left unsent, and lets go of what other tabs have settled for this one. */
function adopt() {
  for (const key of sources.keys()) if (!isUnsettled(key) && key !== sending?.key) discard({ key });
  if (document.hidden) return;
  // The game has moved on since, and somebody may have entered it by hand.
  for (const change of waiting())
    if (change.page !== thisPage && Date.now() - change.made > STALE_AFTER)
      keep({ ...change, refusal: { message: "This was still unsent when its page closed.", mayRetry: true } });
  flush();
}

export function resume() {
  if (sessionStorage.news) announce(JSON.parse(sessionStorage.news));
  sessionStorage.removeItem("news");
  adopt();
  setInterval(adopt, ADOPTION_DELAY);
  document.addEventListener("visibilitychange", adopt);
  addEventListener("pageshow", ({ persisted }) => persisted && (accepted = []));
  document.addEventListener(
    "page:changed",
    () => (accepted = accepted.filter(({ revision }) => revision >= shownRevision())),
  );
  // A private window forgets what it has kept.
  addEventListener("beforeunload", (event) => {
    if (!document.getElementById("offline").hidden && waiting().length) event.preventDefault();
  });
}
