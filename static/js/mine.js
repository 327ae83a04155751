// A player says once which survivor is theirs. A cookie keeps that for this phone and this settlement.
import { refresh } from "./live.js";

const YEAR = 365 * 24 * 60 * 60;

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-mine]");
  if (!button) return;
  const age = button.getAttribute("aria-pressed") === "true" ? 0 : YEAR;
  document.cookie = `mine=${button.dataset.mine}; path=${button.dataset.within}; max-age=${age}; samesite=lax`;
  refresh();
});

// The phone goes where its survivor has just gone. A link that was there when the page opened is left to the player.
const lead = () => document.querySelector("a[data-follow]");
let known = lead()?.href;
document.addEventListener("page:changed", () => {
  if (lead() && lead().href !== known && !sessionStorage.news) lead().click();
  known = lead()?.href;
});
