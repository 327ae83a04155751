// Keys that save a long way by Tab. The board, the picker and a showdown's questions have their own.
import { fold, isTyping } from "./focus.js";
import { currentValue, seenValue } from "./morph.js";
import { refusalBeside } from "./refusals.js";

const pressNamed = (within, name) =>
  [...within.querySelectorAll("button")].find((each) => each.textContent.trim() === name)?.click();

// In a field with fresh text, Ctrl+Z is the browser's own.
const hasTyped = (field) => isTyping() && currentValue(field) !== seenValue(field);

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const toasts = document.getElementById("toasts");
  if (event.repeat || event.altKey || event.defaultPrevented) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" || event.shiftKey || hasTyped(target) || !toasts.querySelector(".toast:not(.refusal)")) return;
    event.preventDefault();
    pressNamed(toasts, "Undo");
  } else if (key === "Escape") {
    document.querySelectorAll("details.menu[open]").forEach(fold);
    pressNamed(target.closest(".refusal") ?? refusalBeside(target) ?? toasts, "Close");
  } else if (/^\d$/.test(key) && !isTyping()) {
    const face = Number(key) || 10;
    const panel = document.querySelector(".question[open]") ?? target.closest(".panel");
    panel
      ?.querySelector(`.dice:not(.worded) :is([aria-label="Rolled ${face}"], [aria-label^="Rolled ${face}:"])`)
      ?.click();
  }
});

document.addEventListener("focusin", ({ target }) => {
  for (const menu of document.querySelectorAll("details.menu[open]")) if (!menu.contains(target)) fold(menu);
});
