// The controls for setting a position up by hand.

import { element, fill } from "./dom.js";
import { markOf } from "./sides.js";
import { words } from "./words.js";

/** @import { Draft, Study } from "./analysis-frames.js" */

/**
 * @param {string} label
 * @param {HTMLElement[]} controls
 */
const rowOf = (label, ...controls) =>
  element("div", { role: "group", ariaLabel: label }, element("small", {}, label), ...controls);

/**
 * @param {HTMLElement} parent
 * @param {Study["sides"]} sides
 * @param {Draft} draft
 * @param {number} tool
 * @param {{onTool(tool: number): void, onEdit(...edit: (string | number)[]): void}} host
 */
export function showEditor(parent, sides, { tools, count, mover, choosesMover }, tool, host) {
  /**
   * @param {string} label
   * @param {number | null} seat
   * @param {boolean} isChosen
   * @param {() => void} onclick
   */
  function choice(label, seat, isChosen, onclick) {
    const properties = { className: "button", ariaLabel: label, ariaPressed: `${isChosen}`, onclick };
    return element("button", properties, seat === null ? label : markOf(sides[seat]));
  }

  /**
   * @param {number} value
   * @param {number} seat
   */
  function counter(value, seat) {
    const numbers = Array.from({ length: (count?.most ?? 0) + 1 }, (_, n) => new Option(`${n}`));
    const select = element("select", { ariaLabel: `${count?.label} ${sides[seat].mark}` }, ...numbers);
    select.selectedIndex = value;
    select.onchange = () => host.onEdit("count", seat, select.selectedIndex);
    return element("label", { className: "button" }, markOf(sides[seat]), select);
  }

  const controls = () => [...parent.querySelectorAll("button, select")];
  const focused = controls().findIndex((each) => each === document.activeElement);
  fill(
    parent,
    element(
      "section",
      { id: "editor", ariaLabel: words.setUp },
      rowOf(
        words.tool,
        ...tools.map(({ label, seat }, n) => choice(label, seat, n === tool, () => host.onTool(n))),
      ),
      choosesMover &&
        rowOf(
          words.mover,
          ...sides.map(({ mark }, seat) =>
            choice(mark, seat, seat === mover, () => host.onEdit("mover", seat)),
          ),
        ),
      count && rowOf(count.label, ...count.values.map(counter)),
    ),
  );
  /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus();
}
