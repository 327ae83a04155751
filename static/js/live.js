// Keeps the page current. The stream says only which revision exists; the page then fetches itself again.
import { keepingFocus } from "./focus.js";
import { morph } from "./morph.js";
import { waiting } from "./unsettled.js";

const SILENCE_LIMIT = 25_000; // the server speaks at least every ten seconds
const RETRY_DELAY = 2000;

const page = () => document.getElementById("page");
const troubles = new Set();
let stream,
  watchdog,
  fetching,
  wanted = 0;

/** Shows the offline notice for as long as any cause of trouble stands. */
export function setTrouble(cause, stands) {
  troubles[stands ? "add" : "delete"](cause);
  document.getElementById("offline").hidden = troubles.size === 0;
}

export function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const freshPage = fresh.getElementById("page");
  if (!freshPage?.dataset.stream) return location.reload();
  document.title = fresh.title;
  keepingFocus(() => morph(page(), freshPage));
  htmx.process(page());
  document.dispatchEvent(new CustomEvent("page:changed"));
}

async function fetchPage() {
  const address = location.href;
  const response = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(15_000) });
  if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
  if (response.redirected) return location.replace(response.url);
  // If this page's own action ended it, the answer leads elsewhere, and a reload would get in its way.
  if (!response.ok && (sessionStorage.news || waiting().length)) throw new Error(response.statusText);
  if (!response.ok) return location.reload(); // the thing is gone, or this member is
  const html = await response.text();
  if (address === location.href) show(html);
}

/** Shows the page again, for a change that is the browser's own. */
export const refresh = () => fetchPage().catch(lose);

/** Fetch until the page shows this revision. Calls that overlap share one request. */
export function catchUp(revision) {
  wanted = Math.max(wanted, revision);
  fetching ??= (async () => {
    try {
      await null; // lets `fetching` be set before it is cleared
      while (Number(page().dataset.revision) < wanted) {
        const goal = wanted;
        await fetchPage();
        if (wanted === goal) wanted = 0;
      }
    } catch {
      lose();
    } finally {
      fetching = null;
    }
  })();
  return fetching;
}

function disconnect() {
  stream?.close();
  clearTimeout(watchdog);
}

function lose() {
  disconnect();
  setTrouble("stream", true);
  watchdog = setTimeout(reconnect, RETRY_DELAY);
}

// The stream's token expires and a browser never retries a 403, so each reconnection starts with a fresh page.
function reconnect() {
  disconnect();
  if (!document.hidden) fetchPage().then(connect, lose);
}

// A browser allows six connections to a server, so a tab holds a stream only while it is in front.
function connect() {
  disconnect();
  if (document.hidden) return;
  stream = new EventSource(page().dataset.stream);
  stream.onerror = lose;
  watchdog = setTimeout(lose, SILENCE_LIMIT);
  stream.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(lose, SILENCE_LIMIT);
    setTrouble("stream", Number(data) < 0);
    catchUp(Number(data));
  };
}

export function listen() {
  if (!page().dataset.stream) return;
  connect();
  addEventListener("offline", lose);
  addEventListener("online", reconnect);
  addEventListener("beforeunload", () => stream && (stream.onerror = null));
  document.addEventListener("visibilitychange", reconnect);
}
