// The type-ahead box. htmx fetches its suggestions; this takes one, by touch or by keyboard.

const settled = new WeakSet(); // pickers that stay shut until the player types or comes back
const answered = new WeakMap(); // the text that each picker's suggestions are for
const entered = new WeakSet(); // pickers in which Enter came before the suggestions did

const inputOf = (picker) => picker.querySelector("input");

function close(picker) {
  const suggestions = picker.querySelector(".suggestions");
  if (suggestions.contains(document.activeElement)) inputOf(picker).focus({ preventScroll: true });
  suggestions.replaceChildren();
  answered.delete(picker);
  settled.add(picker);
}

// Half a name and Enter means the first suggestion, not a new card of that name.
function enter(picker) {
  const first = picker.querySelector(".suggestions button");
  if (first?.value.toLowerCase().includes(inputOf(picker).value.trim().toLowerCase())) first.click();
  else inputOf(picker).form.requestSubmit();
}

function on(type, handle) {
  document.addEventListener(type, (event) => {
    const picker = event.target.closest?.(".picker");
    if (picker) handle(picker, event);
  });
}

for (const type of ["input", "pointerdown"]) on(type, (picker) => settled.delete(picker));
on("focusin", (picker, { relatedTarget }) => picker.contains(relatedTarget) || settled.delete(picker));

document.addEventListener("click", ({ target }) => {
  const suggestion = target.closest(".suggestions button");
  const picker = suggestion?.closest(".picker");
  for (const open of document.querySelectorAll(".picker")) if (picker || !open.contains(target)) close(open);
  if (!picker) return;
  inputOf(picker).value = suggestion.value;
  picker.querySelector(".suggestions").toggleAttribute("data-own", "own" in suggestion.dataset);
  if ("submit" in picker.dataset) inputOf(picker).form.requestSubmit();
  else lowerKeyboard(picker);
});

on("keydown", (picker, event) => {
  const input = inputOf(picker);
  if (event.key === "Escape" || event.key === "Tab") close(picker);
  if (event.key === "Enter" && event.target === input && input.value.trim() && "submit" in picker.dataset) {
    event.preventDefault();
    if (settled.has(picker) || answered.get(picker) === input.value) enter(picker);
    else entered.add(picker);
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...picker.querySelectorAll("input, button")];
  stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
});

// A phone's keyboard would cover the result. A real one keeps its place, for the next name.
function lowerKeyboard(picker) {
  if (matchMedia("(pointer: coarse)").matches) inputOf(picker).blur();
}

document.addEventListener("submit", ({ target }) => {
  for (const picker of target.querySelectorAll(".picker")) {
    close(picker);
    lowerKeyboard(picker);
  }
});

// Suggestions that arrive after the player has moved on would cover what they are doing.
on("htmx:beforeSwap", (picker, { detail }) => {
  if (settled.has(picker) || !picker.contains(document.activeElement)) detail.shouldSwap = false;
});

// This comes after a failure too, so Enter is not lost with the Wi-Fi.
on("htmx:afterRequest", (picker, { detail }) => {
  const input = inputOf(picker);
  answered.set(picker, detail.requestConfig.parameters[input.name]);
  if (answered.get(picker) === input.value && entered.delete(picker)) enter(picker);
});
