// The showdown's dice pad: one tap for each real die, sent as soon as the last is in.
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
      sendFrom(pad.querySelector("[data-roll]"), dice.map((die) => ["faces", die.dataset.face]));
      dice = [];
    }
    tapped.set(pad, dice);
    pad.querySelector("output")?.replaceChildren(dice.map((die) => die.textContent).join(" · "));
  },
  { capture: true },
);
