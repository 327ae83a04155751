// Toasts: what they are made of, and where they go so as not to cover what comes next. All text goes in as text.
import { isShown } from "./focus.js";

const TOAST_TIME = 7000;
const NEXT_CONTROLS = ".dice, .answers, .primary, .turn-bar, .suggestions, .menu[open] .rest, #offline";
const NEXT_READING = "[id^=question-], .board-window";

const toasts = document.getElementById("toasts");
let lastUsed; // the player's place on the page
let lift = 0; // how far the toasts stand above their usual place

for (const type of ["focusin", "click"])
  document.addEventListener(type, ({ target }) => {
    if (target.closest(".toast, .refusal")) return;
    lastUsed = target.closest("a, button, input, select, textarea, summary, [tabindex]") ?? lastUsed;
    requestAnimationFrame(() => setTimeout(place)); // measuring can wait until the tap has been drawn
  });

/** Takes a notice away. If it had the focus, that goes back to where it came from. */
export function dismiss(notice) {
  if (notice?.contains(document.activeElement)) lastUsed?.focus({ preventScroll: true });
  notice?.remove();
  place();
}

/** `buttons` maps each button's text to what it does. */
export function build(className, message, detail, buttons) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const notice = make("div", { className });
  const text = notice.appendChild(make("p", { textContent: message }));
  if (detail) text.append(make("small", { textContent: detail }));
  for (const [textContent, act] of Object.entries(buttons))
    notice.append(make("button", { type: "button", textContent, onclick: () => act() }));
  return notice;
}

export function raise(notice) {
  toasts.prepend(notice);
  place();
}

/** Says what has just happened, in place of the last toast. `undo` has its `revision`, and an `act` to take it back. */
export function toast(message, details, undo) {
  const more = details.length > 2 ? ` And ${details.length - 2} more in the history.` : "";
  const buttons = undo ? { Undo: () => [dismiss(notice), undo.act()] } : {};
  const notice = build("toast", message, details.slice(0, 2).join(" ") + more, buttons);
  const expire = () => setTimeout(() => (notice.matches(":focus-within") ? expire() : dismiss(notice)), TOAST_TIME);
  notice.dataset.revision = undo?.revision ?? "";
  dismiss(toasts.querySelector(".toast:not(.refusal)"));
  raise(notice);
  expire();
}

/** A showdown or an event tells its last move beside an Undo of its own. While that is in sight, a toast would say it twice. */
function isToldOnPage(revision) {
  const selector = `:is(.fight, .story) [data-do$="/history.undo"][data-args='{"revision":${revision}}']`;
  const undos = document.querySelectorAll(selector);
  return [...undos].some((undo) => {
    const { x, y, width, height } = undo.getBoundingClientRect();
    return document.elementsFromPoint(x + width / 2, y + height / 2).find((each) => !toasts.contains(each)) === undo;
  });
}

/** Moves the toasts to where they cover least of what comes next. */
function place() {
  if (!toasts.firstChild) return;
  const news = toasts.querySelector(".toast:not(.refusal)");
  news?.classList.toggle("unseen", isToldOnPage(news.dataset.revision));
  toasts.style.translate = "";
  const usual = toasts.getBoundingClientRect();
  const boxes = (elements) => [...elements].filter(isShown).map((each) => each.getBoundingClientRect());
  // The player may use the same control again straight away, and the keyboard's place must stay in sight.
  const used = lastUsed?.matches(news ? ":not([tabindex])" : ":not([tabindex]):focus-visible") ? [lastUsed] : [];
  const controls = boxes([...document.querySelectorAll(NEXT_CONTROLS), ...used]);
  const reading = boxes(document.querySelectorAll(NEXT_READING));
  const covered = (box, up) =>
    Math.max(0, Math.min(box.right, usual.right) - Math.max(box.left, usual.left)) *
    Math.max(0, Math.min(box.bottom, usual.bottom - up) - Math.max(box.top, usual.top - up));
  const total = (all, up) => all.reduce((sum, box) => sum + covered(box, up), 0);
  const cost = (up) => 1000 * total(controls, up) + total(reading, up);
  // Of equally good places, it takes the usual one, the present one, and then the highest.
  const places = [0, Math.min(lift, Math.max(0, usual.top))];
  for (let up = Math.floor(usual.top) - 4; up > 0; up -= 4) places.push(up);
  lift = cost(0) && places.reduce((best, up) => (cost(up) < cost(best) ? up : best));
  toasts.style.translate = `0 ${-lift}px`;
}

document.addEventListener("page:changed", place);
for (const type of ["scroll", "toggle"]) document.addEventListener(type, place, { capture: true, passive: true });
addEventListener("resize", place);
