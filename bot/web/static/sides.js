// The players' bars, and the list of their moves.

import { clockOf } from "./clock.js";
import { byId, element, fill } from "./dom.js";
import { link, rich } from "./text.js";
import { words } from "./words.js";

/** @import { Match, Side } from "./frames.js" */

const LONGEST_IN_TWO_COLUMNS = 11;
const MEDALS = ["🥇", "🥈", "🥉"];

/** @param {{mark: string, colour: string}} side */
export function markOf({ mark, colour }) {
  // Without the selector, some fonts draw an emoji as a small outline.
  const sign = [...mark][0].replace(/\p{Emoji_Presentation}/u, "$&\uFE0F");
  const shown = element("span", { className: "mark" }, sign);
  shown.style.setProperty("--side", colour);
  return shown;
}

/**
 * @param {Side} side
 * @param {boolean} isTable
 */
export function barOf(side, isTable) {
  const place = isTable && side.place && (MEDALS[side.place - 1] ?? `${side.place}.`);
  return element(
    "li",
    { className: side.isActive ? "active" : "", ariaCurrent: String(side.isActive) },
    markOf(side),
    element("span", { className: "player" }, place ? `${place} ` : "", ...rich(side.name)),
    element("span", { className: "standing" }, ...rich(side.standing)),
    clockOf(side),
  );
}

/**
 * One's own is below the board, and the others are above it in the order of play.
 * @param {Side[]} sides
 * @param {number | null} seat
 */
export function showSides(sides, seat) {
  const bars = sides.map((side) => barOf(side, sides.length > 2));
  const [own, ...others] = [...bars.slice(seat ?? 0), ...bars.slice(0, seat ?? 0)];
  fill(byId("own"), own);
  fill(byId("others"), ...others).dataset.count = String(others.length);
}

/** @param {Match} match */
export function turnsOf({ moves }) {
  /** @type {{seat: number, names: string[]}[]} */
  const turns = [];
  for (const [seat, name] of moves) {
    if (turns.at(-1)?.seat !== seat) turns.push({ seat, names: [] });
    turns.at(-1)?.names.push(name);
  }
  return turns;
}

/** @param {Match} match */
export function detailsOf(match) {
  const turns = turnsOf(match).map(({ seat, names }) =>
    element("li", {}, markOf(match.sides[seat]), names.join(" · ")),
  );
  const isWordy = match.moves.some(([, name]) => name.length > LONGEST_IN_TWO_COLUMNS);
  return [
    turns.length
      ? element("ol", { className: isWordy ? "moves wordy" : "moves" }, ...turns)
      : element("p", { className: "empty" }, words.noMoves),
    element(
      "div",
      { className: "footers" },
      ...match.footers.map((line) => element("p", {}, ...rich(line))),
      link(match.link, words.inDiscord),
    ),
  ];
}
