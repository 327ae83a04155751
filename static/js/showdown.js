// The showdown's questions. The dice pad takes one tap or key for each real die, and sends as soon as the last is in.
import { isAdrift, isTyping } from "./focus.js";
import { sendFrom } from "./outbox.js";

// A new question brings a new pad, so what was tapped for the last one goes with it.
const tapped = new WeakMap();

// This listens before app.js does, so that "Roll for me" takes along the dice that are already tapped.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("[data-dice] button");
    if (!button) return;
    event.stopPropagation();
    const pad = button.closest("[data-dice]");
    let dice = tapped.get(pad) ?? [];
    if ("unroll" in button.dataset) dice = dice.slice(0, -1);
    if (button.dataset.face) dice = [...dice, button];
    if ("roll" in button.dataset || dice.length === Number(pad.dataset.dice)) {
      sendFrom(
        pad.querySelector("[data-roll]"),
        dice.map((die) => ["faces", die.dataset.face]),
        button,
      );
      dice = [];
    }
    tapped.set(pad, dice);
    pad.querySelector("output")?.replaceChildren(dice.map((die) => die.textContent).join(" · "));
  },
  { capture: true },
);

document.addEventListener("keydown", ({ key, repeat, target }) => {
  if (key === "Enter" && !repeat && target.matches(".question[open]"))
    target.querySelector(":is(.dice, .answers) > .primary")?.click();
});

// Each new question, and the aftermath, takes the focus and is brought into sight. After the last, the board has it.
let attended;
function attend() {
  const next = document.querySelector("#aftermath, .question[open]");
  if (next?.id === attended) return;
  // Once anyone has applied the aftermath, the game goes on at the settlement, and so does every screen.
  if (attended === "aftermath" && !sessionStorage.news) document.getElementById("onwards")?.click();
  attended = next?.id;
  const board = document.querySelector(".board-window");
  if (!next) {
    if (isAdrift()) board?.focus({ preventScroll: true });
    // On a short screen the turn's bar gave way to the question, and now comes back over the board.
    const [bar, floor] = [document.querySelector(".turn-bar"), board].map((each) => each?.getBoundingClientRect());
    if (bar && floor && floor.top > -bar.height && floor.top < bar.bottom) scrollBy(0, floor.top - bar.bottom);
  } else if (!isTyping()) {
    next.focus({ preventScroll: true });
    next.closest(".sheets")?.scrollTo(0, 0); // a question that is taller than its column is read from the top
    if (getComputedStyle(next).position === "fixed") board?.scrollIntoView({ block: "start" });
    else next.scrollIntoView({ block: "nearest" });
  }
}
document.addEventListener("page:changed", attend);
attend();
