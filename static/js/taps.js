// Keeps a tap from counting twice, and from landing on something that has just taken the place of what it was meant for.
// For a moment such a button rests: it is marked aria-disabled, and takes no tap.
import { controlOf, labelOf, newChange, shownRevision } from "./changes.js";
import { showsOwnChange } from "./outbox.js";
import { keepLast } from "./unsettled.js";

const DOUBLE_TAP = 500;
const TIME_TO_NOTICE = 1200; // that somebody else has changed the question
const PAGE_LOAD = 10_000;
const ACTING =
  "button[data-do], form[data-do] button:not([type=button]), [data-dice] button, .toast button, .refusal button";
const MEANT_TO_REPEAT = ".counter button, [data-dice] button";

const resting = new WeakMap();
let lastTap = { time: -Infinity };

function rest(button, time, isUnnoticed = false) {
  const until = performance.now() + time;
  if (resting.get(button)?.until > until) return;
  clearTimeout(resting.get(button)?.timer);
  const timer = setTimeout(() => button.removeAttribute("aria-disabled"), time);
  resting.set(button, { until, timer, isUnnoticed });
  button.setAttribute("aria-disabled", "true");
}

// On the window, this comes before every other listener. A click that a key has made has no `detail`.
addEventListener(
  "click",
  (event) => {
    const button = event.target.closest(ACTING);
    if (!button) return;
    const isResting = button.hasAttribute("aria-disabled");
    const isUnnoticed = isResting && resting.get(button).isUnnoticed;
    if (isUnnoticed) {
      const message = "The question changed just as you answered, so this was not entered. Look at it again.";
      keepLast({ ...newChange("", [], labelOf(button)), refusal: { message } });
    }
    if (isUnnoticed || (isResting && event.detail)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail) {
      lastTap = { button, x: event.clientX, y: event.clientY, time: performance.now() };
      if (!button.matches(MEANT_TO_REPEAT)) rest(button, DOUBLE_TAP);
    }
  },
  { capture: true },
);

// The second half of a double tap would press whatever the first half has brought under the finger.
new MutationObserver(() => {
  const left = lastTap.time + DOUBLE_TAP - performance.now();
  const button = left > 0 && document.elementFromPoint(lastTap.x, lastTap.y)?.closest(ACTING);
  if (button && button !== lastTap.button) rest(button, left);
}).observe(document.body, { childList: true, subtree: true });

// A new question's buttons rest too, and for longer if this player did not bring it about.
const answers = () => [...document.querySelectorAll("[data-answer]")];
const look = () => ({ revision: shownRevision(), answers: new Set(answers().map(controlOf)) });
let before = look();

document.addEventListener("page:changed", () => {
  const fresh =
    shownRevision() === before.revision ? [] : answers().filter((each) => !before.answers.has(controlOf(each)));
  const isOwn = showsOwnChange();
  for (const answer of fresh) {
    const group = answer.closest("[data-dice]") ?? answer;
    for (const button of [group, ...group.querySelectorAll("button")].filter((each) => each.matches(ACTING)))
      rest(button, isOwn ? DOUBLE_TAP : TIME_TO_NOTICE, !isOwn);
  }
  before = look();
});

// A plain form is sent once while its answer is loading.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[method=post]:not([data-do])")) return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  const release = () => form.removeAttribute("aria-busy");
  form.setAttribute("aria-busy", "true");
  setTimeout(release, PAGE_LOAD);
  addEventListener("pagehide", release, { once: true });
});
