// Reads a control as a change: what to send, and what to call it when its page is no longer there to show it.
import { currentValue, isTick, seenValue } from "./morph.js";
import { tickedIn } from "./order.js";
import { newKey, thisPage } from "./unsettled.js";

const TEXT_BOXES = "textarea, input:not([type=checkbox], [type=radio], [type=hidden])";

export const isField = (source) => source?.matches("input, textarea, select");
export const isTextBox = (source) => source.matches(TEXT_BOXES);

/** Names a control by what it does, which is the same on every page that has it. */
export const controlOf = ({ dataset }) => `${dataset.do} ${dataset.args}`;

export const valueOf = ({ fields }) => new Map(fields).get("value");

/** Which value a change sets: its address and its fields, apart from the value itself. */
export const targetOf = ({ url, fields }) => url + fields.filter(([name]) => !["value", "seen"].includes(name));

export const shownRevision = () => Number(document.getElementById("page").dataset.revision);

export function labelOf(source) {
  const named = source.matches("form")
    ? (source.querySelector("button:not([type]), input[aria-label]") ?? source)
    : source;
  const label =
    named.getAttribute("aria-label") ??
    (named.labels?.[0]?.querySelector("span") ?? named.labels?.[0] ?? named).textContent;
  return label.trim().replace(/\s+/g, " ").slice(0, 80);
}

export function typedIn(source) {
  if (source.options) return source.selectedOptions[0]?.text ?? "";
  const boxes = isTextBox(source) ? [source] : [...source.querySelectorAll(TEXT_BOXES)];
  return boxes
    .map((box) => box.value)
    .filter(Boolean)
    .join(", ");
}

export const newChange = (url, fields, label) => ({
  key: newKey(),
  url,
  fields,
  label,
  page: thisPage,
  title: document.title,
  shown: shownRevision(),
});

export function changeFrom(source, extra = [], submitter = null) {
  const fixed = Object.entries(JSON.parse(source.dataset.args ?? "{}")).filter(([, value]) => value !== null);
  const fields = fixed.flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  const included = source.dataset.include ? document.getElementById(source.dataset.include) : null;
  for (const box of included ? tickedIn(included) : []) fields.push([box.name, box.value]);
  // FormData takes the button that was pressed only from Safari 16.4 on.
  if (submitter?.name) fields.push([submitter.name, submitter.value]);
  if (isField(source)) fields.push(["value", currentValue(source)]);
  if (isField(source) && !isTick(source)) fields.push(["seen", seenValue(source)]);
  const count = source.closest(".counter")?.querySelector("b").textContent.replace("−", "-");
  return {
    ...newChange(source.dataset.do, [...fields, ...extra], labelOf(submitter ?? source)),
    control: controlOf(source),
    typed: typedIn(source),
    isProse: source.matches("textarea"),
    count: count && Number(count) + new Map(fields).get("by"), // what its counter shows meanwhile
    next: source.dataset.next,
    attended: document.querySelector("[data-attention]")?.id,
  };
}
