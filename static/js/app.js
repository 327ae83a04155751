// Connects the page to the outbox and the live feed. Elements ask for commands with data-do; see the `do` tag.
import { isTextBox } from "./changes.js";
import { listen, show } from "./live.js";
import { fieldsOf } from "./order.js";
import { keepDraft, resume, sendFrom } from "./outbox.js";
import "./keys.js";
import "./mine.js";
import "./picker.js";
import "./reading.js";
import "./refusals.js";
import "./taps.js";
import "./waiting.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-do]");
  if (button) sendFrom(button);
  if (target.matches(".share input")) target.select();
  for (const menu of document.querySelectorAll("details.menu[open]")) if (!menu.contains(target)) menu.open = false;
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-do], [data-locked]")) return;
  event.preventDefault();
  if (form.dataset.do) sendFrom(form, fieldsOf(form), event.submitter);
});

document.addEventListener("input", ({ target }) => {
  if (target.dataset.do && isTextBox(target)) keepDraft(target);
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.do) sendFrom(target);
});

// Leaving a field saves it, and so does putting the phone away.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && document.activeElement.dataset.do) document.activeElement.blur();
});

// hx-swap="morph" shows a whole page in place, as a live update does. Searches and filters use it.
htmx.defineExtension("morph", {
  transformResponse(html, request, element) {
    if (element.closest("[hx-swap]")?.getAttribute("hx-swap") !== "morph") return html;
    queueMicrotask(() => show(html)); // htmx still needs the element, which the fresh page may lack
    return "";
  },
  handleSwap: (style) => style === "morph" && [],
});

listen();
resume();
