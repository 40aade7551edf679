// Buttons, the sheet that slides over the board, and passing notices.

import { byId, element, fill, icon } from "./dom.js";
import { link, rich } from "./text.js";
import { words } from "./words.js";

/** @import { Control, Sheet } from "./frames.js" */
/** @typedef {(id: string, button: HTMLElement) => void} OnTap */

const [TOO_SOON, NOTICE_LIFE, FOR_EACH_LETTER] = [350, 2500, 45];
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
const notices = byId("notices");
let openedAt = 0;

/**
 * @param {Control} control
 * @param {OnTap} onTap
 */
export function buttonOf({ label, id = "", url, look = "grey", off, choices }, onTap) {
  if (url?.startsWith("https://")) return Object.assign(link(url, label), { className: "button" });
  const [, action, , , detail] = id.split(":");
  const picture = icon(action === "offer" ? detail : action);
  const button = element("button", { className: `button ${look}`, disabled: off }, picture, label);
  button.onclick = () =>
    choices
      ? openSheet("more", label, ...choices.map((choice) => buttonOf(choice, onTap)))
      : onTap(id, button);
  return button;
}

/**
 * Replaces controls, and keeps the keyboard on the one with the same label.
 * @param {HTMLElement} parent
 * @param {import("./dom.js").Child[]} children
 */
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.textContent;
  fill(parent, ...children);
  [...parent.querySelectorAll("button")].find((each) => each.textContent === focused)?.focus();
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function openSheet(kind, title, ...children) {
  const close = element("button", { className: "round", ariaLabel: words.close }, icon("close"));
  close.onclick = closeSheet;
  const heading = title && element("h2", {}, title);
  const content = element("div", { className: "content" }, heading, ...children);
  sheet.dataset.kind = kind;
  sheet.ariaLabel = title || content.textContent?.split("\n")[0] || "";
  refill(sheet, close, content);
  sheet.append(notices);
  if (sheet.open) return;
  openedAt = performance.now();
  sheet.showModal();
}

export const closeSheet = () => sheet.close();
export const sheetKind = () => (sheet.open ? sheet.dataset.kind : "");

sheet.addEventListener("close", () => sheet.open || document.body.append(notices));
sheet.addEventListener(
  "click",
  (event) => {
    // The second half of a double tap must not answer the question that the first brought up.
    if (event.detail && performance.now() - openedAt < TOO_SOON) event.stopPropagation();
    else if (event.target === sheet) closeSheet();
  },
  { capture: true },
);

/**
 * A feature's private screen.
 * @param {Sheet} screen
 * @param {OnTap} onTap
 */
export function showScreen({ text, rows, file }, onTap) {
  const isPicture = file?.url.startsWith("data:image/");
  openSheet(
    "screen",
    "",
    element("div", { className: "prose" }, ...rich(text)),
    file && isPicture && element("img", { src: file.url, alt: file.about }),
    file && !isPicture && element("a", { href: file.url, download: file.name }, file.name),
    ...rows.map((row) => rowOf(row, onTap)),
  );
}

/**
 * @param {Sheet["rows"][number]} row
 * @param {OnTap} onTap
 */
function rowOf({ menu, controls }, onTap) {
  if (menu === undefined) {
    return element("div", { className: "row" }, ...controls.map((each) => buttonOf(each, onTap)));
  }
  const options = controls.map(({ label, id }) => new Option(label, id));
  const properties = { className: "button", ariaLabel: menu, disabled: !options.length };
  const select = element("select", properties, new Option(menu, ""), ...options);
  select.onchange = () => select.value && onTap(select.value, select);
  return select;
}

/**
 * It passes by itself, unless it is to last. Gives a way to take it down.
 * @param {string} text
 */
export function notify(text, lasts = false) {
  const notice = element("p", {}, ...rich(text));
  fill(notices, notice);
  if (!lasts) setTimeout(() => notice.remove(), NOTICE_LIFE + FOR_EACH_LETTER * text.length);
  return () => notice.remove();
}
