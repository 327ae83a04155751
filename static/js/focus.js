// Keeps the keyboard's place while the page changes under it.

const CONTROLS = "a[href], button, input, select, textarea, summary";
let standIn;

/** True when the focused control has gone, and the player has chosen nothing since. */
export const isAdrift = () => [document.body, standIn].includes(document.activeElement);

export const isTyping = () =>
  document.activeElement.matches("textarea, select, input:not([type=checkbox], [type=radio])");

export const isShown = (element) =>
  element.getClientRects().length > 0 && !element.closest("details:not([open]) > :not(summary)");

const meaning = ({ nodeName, dataset, href, ariaLabel, textContent }) =>
  [nodeName, dataset.do, dataset.args, href, ariaLabel, textContent].join();

/** Focuses an element that is no control, so that Tab goes on from there and Enter does nothing unasked. */
function restOn(element) {
  standIn = element;
  if (!element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => document.activeElement === element || element.removeAttribute("tabindex"));
  }
  element.focus({ preventScroll: true });
}

/** The element and each of its ancestors, with the neighbours that they have now. */
function* surroundings(element) {
  for (let each = element; each; each = each.parentElement) {
    yield each;
    if (each.matches("li")) yield* [each.nextElementSibling, each.previousElementSibling].filter(Boolean);
  }
}

/** Makes a change. The focus follows its control if that moves, and rests close by if that goes. */
export function keepingFocus(change) {
  const focused = document.activeElement;
  if (!focused.closest("main")) return change();
  const [meant, nearby] = [meaning(focused), [...surroundings(focused)]];
  change();
  const stayed = document.activeElement === focused && !focused.disabled && isShown(focused);
  if (stayed && meaning(focused) === meant) return;
  const moved = [...document.querySelectorAll("main :is(a, button)")].find(
    (each) => meaning(each) === meant && isShown(each),
  );
  if (moved) moved.focus({ preventScroll: true });
  else if (!stayed) restOn(nearby.find((each) => isShown(each) && !each.matches(CONTROLS)));
}

/** Folds a <details> away. If the focus was inside, its summary takes it. */
export function fold(details) {
  if (details.contains(document.activeElement)) details.querySelector("summary").focus({ preventScroll: true });
  details.open = false;
}
