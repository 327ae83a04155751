// Marks the controls whose changes the page does not show yet. A counter moves at once.
import { controlOf } from "./changes.js";
import { unshown } from "./outbox.js";
import { waiting } from "./unsettled.js";

/** Setting `textContent` removes the children, for which Chrome restyles all that a `:has()` rule above could reach. */
function write(element, text) {
  if (element.firstChild) element.firstChild.data = text;
  else element.append(text);
}

function unmark() {
  for (const control of document.querySelectorAll("[data-do][aria-busy]")) control.removeAttribute("aria-busy");
  for (const number of document.querySelectorAll(".counter [data-saved]")) {
    write(number, number.dataset.saved);
    delete number.dataset.saved;
  }
}

function mark() {
  unmark();
  const changes = unshown();
  for (const { url, control, count } of changes) {
    const alike = document.querySelectorAll(`[data-do="${CSS.escape(url)}"]`);
    const used = [...alike].findLast((each) => controlOf(each) === control);
    used?.setAttribute("aria-busy", "true");
    const number = used?.closest(".counter")?.querySelector("b");
    if (!number) continue;
    number.dataset.saved ??= number.textContent;
    write(number, String(count).replace("-", "−"));
  }
  const { length } = waiting();
  const unsaved = `${length} unsaved ${length === 1 ? "change" : "changes"}.`;
  write(document.getElementById("unsaved"), length ? unsaved : "");
}

document.addEventListener("unsettled:changed", mark);
document.addEventListener("page:changed", mark);
mark();
