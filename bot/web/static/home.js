// The member's matches, and the page's own settings.

import { buttonOf } from "./controls.js";
import { element } from "./dom.js";
import { hasSound, setSound } from "./sound.js";
import { rich } from "./text.js";
import { words } from "./words.js";

/** @import { Control, Line } from "./frames.js" */

/**
 * @param {Line[]} matches
 * @param {number} current
 * @param {{ways: Control[], menu: Control[]}} buttons
 * @param {{onOpen(id: number): void, onTap: import("./controls.js").OnTap}} host
 */
export function homeOf(matches, current, { ways, menu }, host) {
  /** @param {Line} line */
  const itemOf = ({ id, title, against, isAwaited }) =>
    element(
      "button",
      { onclick: () => host.onOpen(id), ariaCurrent: String(id === current) },
      element("span", {}, element("strong", {}, title), element("small", {}, ...rich(against))),
      isAwaited && element("span", { className: "pill" }, words.yourTurn),
    );
  const sound = element("input", { type: "checkbox", role: "switch", checked: hasSound() });
  sound.onchange = () => setSound(sound.checked);
  return [
    matches.length
      ? element("div", { className: "matches" }, ...matches.map(itemOf))
      : element("p", { className: "empty" }, ...rich(words.noMatches)),
    element("div", { className: "ways" }, ...ways.map((way) => buttonOf(way, host.onTap))),
    element("label", { className: "switch" }, words.sound, sound),
    element("div", { className: "row" }, ...menu.map((control) => buttonOf(control, host.onTap))),
  ];
}
