// Toasts, and the refusals that stand beside a field. All text goes in as text.
import { isTyping } from "./focus.js";

const TOAST_TIME = 7000;
const toasts = document.getElementById("toasts");
let placeOnPage;

document.addEventListener("focusin", ({ target }) => {
  if (!target.closest(".toast, .refusal")) placeOnPage = target;
});

/** Takes a notice away. If it had the focus, that goes back to where it came from. */
function dismiss(notice) {
  if (notice?.contains(document.activeElement)) placeOnPage?.focus({ preventScroll: true });
  notice?.remove();
}

function build(className, message, buttons, details = []) {
  const notice = Object.assign(document.createElement("div"), { className });
  const text = notice.appendChild(Object.assign(document.createElement("p"), { textContent: message }));
  if (details.length) {
    const more = details.length > 2 ? ` And ${details.length - 2} more in the history.` : "";
    text.append(Object.assign(document.createElement("small"), { textContent: details.slice(0, 2).join(" ") + more }));
  }
  for (const [textContent, act] of Object.entries(buttons)) {
    const button = notice.appendChild(Object.assign(document.createElement("button"), { type: "button", textContent }));
    button.addEventListener("click", () => {
      dismiss(notice);
      act();
    });
  }
  return notice;
}

function raise(notice) {
  dismiss(toasts.firstChild);
  toasts.append(notice);
}

export function toast(message, buttons = {}, details = []) {
  const notice = build("toast", message, buttons, details);
  const expire = () => setTimeout(() => (notice.matches(":focus-within") ? expire() : notice.remove()), TOAST_TIME);
  raise(notice);
  expire();
}

/** A refusal stays until it is dealt with: after `source` if that is a field or a form, or else as a toast. */
export function refuse(source, message, buttons) {
  const beside = source?.isConnected && source.matches("form, input, textarea, select") && source.offsetParent;
  const notice = build(beside ? "refusal" : "toast refusal", message, buttons);
  notice.role = "alert";
  notice.tabIndex = -1;
  notice.dataset.local = "";
  if (beside) {
    (source.closest("label") ?? source).after(notice);
    source.refusal = notice;
    notice.scrollIntoView({ block: "nearest" });
  } else {
    raise(notice);
  }
  // Its buttons are then one Tab away.
  if (!isTyping()) notice.focus({ preventScroll: true });
}

export const clearRefusal = (source) => dismiss(source?.refusal);
