// Boxes of YAML grow with their text.
function fit(box) {
  box.rows = Math.max(3, Math.min(60, box.value.split("\n").length + 1));
}
document.querySelectorAll("textarea.yaml").forEach(fit);
document.addEventListener("input", ({ target }) => target.matches("textarea.yaml") && fit(target));
