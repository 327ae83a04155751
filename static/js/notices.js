// Toasts, and the refusals that stand beside a field. All text goes in as text.

const TOAST_TIME = 7000;
let timer;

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
      notice.remove();
      act();
    });
  }
  return notice;
}

export function toast(message, buttons = {}, details = []) {
  const notice = build("toast", message, buttons, details);
  document.getElementById("toasts").replaceChildren(notice);
  clearTimeout(timer);
  timer = setTimeout(() => notice.remove(), TOAST_TIME);
}

/** A refusal stays until it is dealt with: after `source` if that is a field or a form, or else as a toast. */
export function refuse(source, message, buttons) {
  const beside = source?.isConnected && source.matches("form, input, textarea, select") && source.offsetParent;
  const notice = build(beside ? "refusal" : "toast refusal", message, buttons);
  notice.role = "alert";
  notice.dataset.local = "";
  if (beside) {
    (source.closest("label") ?? source).after(notice);
    source.refusal = notice;
    notice.scrollIntoView({ block: "nearest" });
  } else {
    document.getElementById("toasts").replaceChildren(notice);
  }
}

export const clearRefusal = (source) => source?.refusal?.remove();
