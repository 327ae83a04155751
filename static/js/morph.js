// Brings the page in line with a fresh copy, touching only what differs.
// Focus, scroll, open <details> and half-typed text stay. Give list items and forms an id, so that they keep their state.
// An element marked data-local belongs to the browser and is left alone.

const isLocal = (node) => node.nodeType === Node.ELEMENT_NODE && node.hasAttribute("data-local");
const isControl = (node) => node.matches("input, textarea, select");

export const isTick = (control) => control.type === "checkbox" || control.type === "radio";

/** The value that the server last sent for a control. */
export function seenValue(control) {
  if (isTick(control)) return control.defaultChecked;
  if (!control.options) return control.defaultValue;
  return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0])?.value ?? "";
}

export const currentValue = (control) => (isTick(control) ? control.checked : control.value);

// What the server last sent for a control that was left alone, because the player had changed it.
const heldBack = new WeakMap();

export function markSeen(control, value) {
  heldBack.delete(control);
  if (isTick(control)) control.defaultChecked = value;
  else if (!control.options) control.defaultValue = value;
  else for (const option of control.options) option.defaultSelected = option.value === value;
}

export function revert(control) {
  control[isTick(control) ? "checked" : "value"] = seenValue(control);
  if (heldBack.has(control)) morph(control, heldBack.get(control));
}

function copyAttributes(old, fresh) {
  const keeps = (name) =>
    name === "aria-disabled" ||
    (name === "open" && old.matches("details, dialog")) ||
    (name === "tabindex" && old === document.activeElement);
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !keeps(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !keeps(name)) old.setAttribute(name, value);
  }
}

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  heldBack.delete(old);
  if (isLocal(old) || old.isEqualNode(fresh)) return;
  if (isControl(old) && currentValue(old) !== seenValue(old)) return void heldBack.set(old, fresh);
  copyAttributes(old, fresh);
  morphChildren(old, fresh);
  if (isControl(old) && currentValue(old) !== seenValue(old)) revert(old);
}

// Two nodes are the same thing if these agree. A form or control for another command must not inherit typed text.
function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const purpose = node.matches("form, input, textarea, select") ? [node.dataset.do, node.getAttribute("name")] : [];
  const choice = isTick(node) ? node.value : "";
  return [node.nodeName, node.getAttribute("id"), isLocal(node), choice, ...purpose].join();
}

function morphChildren(old, fresh) {
  const unused = new Map();
  for (const node of old.childNodes) {
    const key = identity(node);
    unused.set(key, [...(unused.get(key) ?? []), node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const match = unused.get(identity(node))?.shift();
    if (match) morph(match, node);
    return match ?? node;
  });
  for (const node of [...unused.values()].flat()) if (!isLocal(node)) node.remove();
  // Moving the focused element would blur it, so everything else moves around it.
  const focus = wanted.find((node) => node.contains(document.activeElement));
  let cursor = old.firstChild;
  for (const node of wanted) {
    while (cursor && isLocal(cursor) && cursor !== node) cursor = cursor.nextSibling;
    if (node === cursor || node === focus) cursor = node.nextSibling;
    else old.insertBefore(node, cursor);
  }
}
