// The type-ahead box. htmx fetches its suggestions; this takes one, by touch or by keyboard.

const close = (picker) => picker.querySelector(".suggestions").replaceChildren();

document.addEventListener("click", ({ target }) => {
  const suggestion = target.closest(".suggestions button");
  const picker = suggestion?.closest(".picker");
  for (const open of document.querySelectorAll(".picker")) if (picker || !open.contains(target)) close(open);
  if (!picker) return;
  const input = picker.querySelector("input");
  input.value = suggestion.value;
  picker.querySelector(".suggestions").toggleAttribute("data-own", "own" in suggestion.dataset);
  if ("submit" in picker.dataset) input.form.requestSubmit();
});

document.addEventListener("keydown", (event) => {
  const picker = event.target.closest(".picker");
  if (!picker) return;
  if (event.key === "Escape") close(picker);
  // Half a name and Enter means the first suggestion, not a new card of that name.
  const first = picker.querySelector(".suggestions button");
  const typed = event.target.matches("input") && event.target.value.trim().toLowerCase();
  if (event.key === "Enter" && typed && "submit" in picker.dataset && first?.value.toLowerCase().includes(typed)) {
    event.preventDefault();
    first.click();
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...picker.querySelectorAll("input, button")];
  stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
});

document.addEventListener("submit", ({ target }) => {
  for (const picker of target.querySelectorAll(".picker")) {
    close(picker);
    picker.querySelector("input").blur();
  }
});

// Suggestions that arrive after the player has moved on would cover what they are doing.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const picker = detail.target.closest(".picker");
  if (picker && !picker.contains(document.activeElement)) detail.shouldSwap = false;
});
