// Shows each refused or unsent change until the player settles it: beside its field or form if that is in sight,
// and otherwise with the toasts, on every page.
import { isField, valueOf } from "./changes.js";
import { isShown, isTyping } from "./focus.js";
import { build, dismiss, raise } from "./notices.js";
import { discard, send, takeBack } from "./outbox.js";
import { sources, thisPage, unsettled } from "./unsettled.js";

const ROOM = 140; // for a notice and the navigation under it
const notices = new Map(); // by the change's key

export const refusalBeside = (source) => [...notices].find(([key]) => sources.get(key) === source)?.[1];

function waysOut(change) {
  const { anyway, theirs, rewind, mayRetry, isDraft } = change.refusal;
  const again = (...extra) => send({ ...change, fields: [...change.fields, ...extra] });
  const close = () => discard(change);
  if (isDraft) return { "Save it": again, Discard: close };
  if (theirs !== undefined) {
    const write = (value) => {
      const source = sources.get(change.key);
      if (isField(source)) source.value = value;
      again(["value", value], ["seen", theirs]);
    };
    const both = change.isProse ? { "Keep both": () => write(`${theirs}\n${valueOf(change)}`) } : {};
    return { "Keep mine": () => write(valueOf(change)), ...both, "Keep theirs": close };
  }
  const buttons = {};
  if (mayRetry) buttons["Send it again"] = again;
  if (anyway) buttons["Do it anyway"] = () => again(["anyway", "1"]);
  if (rewind)
    buttons["Rewind to before it"] = () => {
      if (!confirm("Take back that and everything after it? You can undo the rewind.")) return;
      close();
      takeBack(change, "rewind", rewind);
    };
  return { ...buttons, Close: close };
}

/** What the player did, for a refusal that stands apart from its control. */
function describe({ page, title, label, typed }) {
  return (page === thisPage ? "" : `${title}: `) + label + (typed ? `: “${typed}”` : "");
}

/** Whether a notice after this element would be seen. Scrolling to it would take the page from under the next tap. */
function hasRoomBelow(element) {
  const { bottom } = element.getBoundingClientRect();
  return bottom > 0 && bottom < innerHeight - ROOM;
}

function showOne(change, beside) {
  const { message } = change.refusal;
  const notice = build(beside ? "refusal" : "toast refusal", message, beside ? "" : describe(change), waysOut(change));
  notice.setAttribute("role", "alert");
  notice.tabIndex = -1;
  Object.assign(notice.dataset, { local: "", made: change.made });
  if (beside) (beside.closest("label") ?? beside).after(notice);
  else raise(notice);
  // Its buttons are then one Tab away.
  if (change.page === thisPage && !isTyping()) notice.focus({ preventScroll: true });
  return notice;
}

function showAll() {
  const stale = new Map(notices);
  for (const change of unsettled().filter(({ refusal }) => refusal)) {
    const source = sources.get(change.key);
    const isOnPage = source?.matches("form, input, textarea, select") && isShown(source);
    if (isOnPage && change.refusal.isDraft) continue; // the player is still typing
    const notice = notices.get(change.key);
    stale.delete(change.key);
    if (notice && isShown(notice) && notice.dataset.made === String(change.made)) continue;
    dismiss(notice);
    notices.set(change.key, showOne(change, isOnPage && hasRoomBelow(source) ? source : null));
  }
  for (const [key, notice] of stale) {
    notices.delete(key);
    dismiss(notice);
  }
}

document.addEventListener("unsettled:changed", showAll);
document.addEventListener("page:changed", showAll);
document.addEventListener("toggle", showAll, { capture: true });
showAll();
