// Boxes of YAML grow with their text.
function fit(box) {
  box.style.height = "auto";
  if (box.scrollHeight) box.style.height = `${Math.min(box.scrollHeight + 4, 900)}px`;
}
const fitAll = () => document.querySelectorAll("textarea.yaml").forEach(fit);
fitAll();
addEventListener("resize", fitAll);
document.addEventListener("input", ({ target }) => target.matches("textarea.yaml") && fit(target));
