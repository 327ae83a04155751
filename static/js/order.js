// In a list marked data-ordered, the boxes are numbered and sent in the order in which they were ticked.

const tickedAt = new WeakMap();

/** The ticked boxes inside an element, the first ticked first. */
export const tickedIn = (element) =>
  [...element.querySelectorAll("input:checked")].sort(
    (one, other) => (tickedAt.get(one) ?? 0) - (tickedAt.get(other) ?? 0),
  );

/** A form's fields, each as [name, value]. */
export function fieldsOf(form) {
  const order = tickedIn(form).filter((box) => tickedAt.has(box));
  const place = ([name, value]) => order.findIndex((box) => box.name === name && box.value === value);
  return [...new FormData(form)].sort((one, other) => place(one) - place(other));
}

function number() {
  for (const list of document.querySelectorAll("[data-ordered]")) {
    for (const label of list.querySelectorAll("[data-place]")) delete label.dataset.place;
    tickedIn(list).forEach((box, at) => (box.closest("label").dataset.place = at + 1));
  }
}

document.addEventListener("change", ({ target, timeStamp }) => {
  if (!target.closest("[data-ordered]")) return;
  tickedAt.set(target, timeStamp);
  number();
});
document.addEventListener("page:changed", number);
