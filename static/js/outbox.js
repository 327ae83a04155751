// Every change leaves through this queue, in order. A request keeps its key until the server has answered,
// across retries and page loads, so it is applied exactly once.
import { fold, isAdrift } from "./focus.js";
import { catchUp, setTrouble } from "./live.js";
import { currentValue, isTick, markSeen, revert, seenValue } from "./morph.js";
import { clearRefusal, refuse, toast } from "./notices.js";

const RETRY_DELAY = 1500;
const queue = JSON.parse(sessionStorage.outbox ?? "[]");
const sources = new WeakMap();
let sending = false;

// crypto.randomUUID needs HTTPS, which the table's Wi-Fi will not have.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const csrfToken = () => document.cookie.match(/\bcsrftoken=([^;]+)/)?.[1] ?? document.body.dataset.csrf;
const sibling = (url, command) => url.replace(/[^/]+$/, command);
const attention = () => document.querySelector("[data-attention]");
const isField = (source) => source?.matches("input, textarea, select");

function store() {
  sessionStorage.outbox = JSON.stringify(queue);
  const unsaved = `${queue.length} unsaved ${queue.length === 1 ? "change" : "changes"} will be sent when it is back.`;
  document.getElementById("unsaved").textContent = queue.length ? unsaved : "";
}

/** Ask for a command. `fields` is a list of [name, value]; `source` is the element that shows how it went. */
export function send(url, fields, source) {
  const request = { url, fields, key: newKey(), next: source?.dataset.next, attended: attention()?.id };
  if (source) sources.set(request, source);
  clearRefusal(source);
  source?.setAttribute("aria-busy", "true");
  queue.push(request);
  store();
  flush();
}

export function sendFrom(source, extra = []) {
  if (source.dataset.confirm && !confirm(source.dataset.confirm)) return isField(source) && revert(source);
  const fixed = Object.entries(JSON.parse(source.dataset.args ?? "{}")).filter(([, value]) => value !== null);
  const fields = fixed.flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  const included = source.dataset.include ? document.getElementById(source.dataset.include) : null;
  for (const box of included?.querySelectorAll("input:checked") ?? []) fields.push([box.name, box.value]);
  send(source.dataset.do, [...fields, ...extra], source);
}

export function sendField(field) {
  const seen = isTick(field) ? [] : [["seen", seenValue(field)]];
  sendFrom(field, [["value", currentValue(field)], ...seen]);
}

export async function flush() {
  if (sending) return;
  sending = true;
  while (queue.length) {
    const [request] = queue;
    const reply = await post(request);
    setTrouble("outbox", !reply);
    if (!reply) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
      continue;
    }
    queue.shift();
    store();
    const source = sources.get(request);
    source?.removeAttribute("aria-busy");
    (reply.ok ? accepted : refused)(request, source, reply.body);
  }
  sending = false;
}

/** The server's answer, or null if the request should be tried again. */
async function post({ url, fields, key }) {
  try {
    const response = await fetch(url, {
      method: "POST",
      body: new URLSearchParams(fields),
      headers: { "Idempotency-Key": key, "X-CSRFToken": csrfToken() },
      signal: AbortSignal.timeout(30_000),
    });
    if ([429, 502, 503, 504].includes(response.status)) return null;
    if (response.headers.get("Content-Type") === "application/json")
      return { ok: response.ok, body: await response.json() };
    const cause = response.status >= 500 ? "The server hit a fault." : "You may have been signed out; reload the page.";
    return { ok: false, body: { message: `That was not saved. ${cause}` } };
  } catch {
    return null;
  }
}

/** Which value a request sets: its address and its fields, apart from the value itself. */
const target = ({ url, fields }) => url + fields.filter(([name]) => !["value", "seen"].includes(name));

function accepted(request, source, outcome) {
  const saved = new Map(request.fields).get("value");
  // A later edit of the same value, made before this one was answered, follows on from it.
  for (const later of queue)
    if (saved !== undefined && target(later) === target(request)) later.fields.push(["seen", saved]);
  if (isField(source)) {
    if (currentValue(source) === saved) markSeen(source, saved);
    else if (!source.options && !isTick(source)) source.defaultValue = saved; // they have typed on since
  } else if (source?.matches("form")) {
    source.reset();
    const finished = source.closest("details[data-close]");
    if (finished) fold(finished);
  }
  const news = { url: request.url, ...outcome };
  const next = outcome.next || request.next;
  if (next && next !== location.pathname + location.search) {
    sessionStorage.news = JSON.stringify(news);
    location.assign(next);
  } else {
    announce(news);
    catchUp(outcome.revision).then(() => followUp(request, source));
  }
}

// Show the player the event that their tap began, or what has taken the place of the control that they used.
function followUp({ attended }, source) {
  const next = attention();
  if (!next || !source) return;
  const [isNew, hasGone] = [next.id && next.id !== attended, !source.isConnected && isAdrift()];
  if (!isNew && !hasGone) return;
  next.focus({ preventScroll: true });
  const { top } = next.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) next.scrollIntoView({ block: "start" });
}

function announce({ url, message, details, undo }) {
  const buttons = undo ? { Undo: () => send(sibling(url, "history.undo"), [["revision", undo]]) } : {};
  if (message) toast(message, buttons, details);
}

function refused(request, source, { message, anyway, theirs, rewind }) {
  const again = (...extra) => send(request.url, [...request.fields, ...extra], source);
  const buttons = {};
  if (isField(source) && (isTick(source) || source.options)) revert(source);
  if (anyway) buttons["Do it anyway"] = () => again(["anyway", "1"]);
  if (rewind)
    buttons["Rewind to before it"] = () => send(sibling(request.url, "history.rewind"), [["revision", rewind]]);
  if (theirs !== undefined) {
    const mine = new Map(request.fields).get("value");
    const keep = (value) => {
      if (isField(source)) source.value = value;
      again(["value", value], ["seen", theirs]);
    };
    buttons["Keep mine"] = () => keep(mine);
    if (source?.matches("textarea")) buttons["Keep both"] = () => keep(`${theirs}\n${mine}`);
    buttons["Keep theirs"] = () => keep(theirs);
  } else {
    buttons.Close = () => isField(source) && revert(source);
  }
  refuse(source, message, buttons);
}

export function resume() {
  if (sessionStorage.news) announce(JSON.parse(sessionStorage.news));
  sessionStorage.removeItem("news");
  store();
  flush();
}
