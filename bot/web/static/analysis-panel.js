// What stands around the analysis board: the sides, the best moves and the list of moves.

import { byId, element, fill, icon } from "./dom.js";
import { barOf, markOf } from "./sides.js";
import { rich } from "./text.js";
import { words } from "./words.js";

/** @import { Board, Candidate } from "./analysis-frames.js" */
/** @import { Lines } from "./analysis-lines.js" */

/**
 * @param {string} word  It names the label, and the icon if there is one.
 * @param {() => void} onclick
 */
export const buttonFor = (word, onclick, look = "grey") =>
  element("button", { className: `button ${look}`, onclick }, icon(word), words[word]);

const [LONGEST_SCORE, LONGEST_SHORT_NAME] = [8, 10];
let said = "";

/**
 * @param {string} text
 * @param {string} look
 */
export function say(text, look = "") {
  const status = byId("status");
  // A screen reader would say it again.
  if (said !== text || !status.matches(".analysing")) fill(status, element("span", {}, ...rich(text)));
  status.className = `analysing ${look}`;
  said = text;
}

/**
 * @param {Lines} lines
 * @param {Board} board
 */
export function showSeats({ study: { sides } }, { standings, mover, places }) {
  const bars = sides.map((side, seat) => {
    const [isActive, place] = [!places && seat === mover, places?.[seat] ?? null];
    return barOf({ ...side, standing: standings[seat], isActive, place }, sides.length > 2);
  });
  const isBrief = standings.every((standing) => standing.length <= LONGEST_SCORE);
  for (const bar of bars) bar.classList.toggle("roomy", bars.length === 2 && isBrief);
  fill(byId("others"), ...bars);
}

/** @param {{onPlay(move: string): void, onPoint(move: string): void}} host */
export function createBest(host) {
  const [gauge, list] = [element("div", { className: "gauge" }), element("ol")];
  const heading = element("h2");
  const section = element("section", { id: "best" }, gauge, heading, list);
  list.onpointerleave = () => host.onPoint("");
  list.addEventListener("focusout", () => host.onPoint(""));
  /** They stay while their moves change, and so does the keyboard's place. */
  const buttons = [0, 1, 2].map(() => element("button"));
  fill(list, ...buttons.map((button) => element("li", {}, button)));

  /**
   * @param {HTMLButtonElement} button
   * @param {Candidate | undefined} candidate
   */
  function dress(button, candidate) {
    const { move = "", name = "", chance = "", share = null, isProven = false } = candidate ?? {};
    const verdict = isProven && (share === 1 ? "won" : share === 0 ? "lost" : "");
    Object.assign(button, {
      className: candidate ? verdict || "" : "none",
      ariaLabel: candidate ? null : "…",
      ariaDisabled: String(!candidate),
      onclick: () => move && host.onPlay(move),
      onfocus: () => button.matches(":focus-visible") && host.onPoint(move),
      onpointerenter: (/** @type {PointerEvent} */ { pointerType }) =>
        pointerType === "mouse" && host.onPoint(move),
    });
    fill(button, element("strong", {}, name), " ", element("span", {}, chance));
  }

  /**
   * @param {Lines} lines
   * @param {number} share  The first seat's.
   */
  function lean({ study: { sides, hasSecrets } }, share) {
    gauge.hidden = sides.length !== 2 || hasSecrets;
    gauge.style.setProperty("--share", String(share));
    sides.slice(0, 2).forEach(({ colour }, seat) => gauge.style.setProperty(`--side-${seat}`, colour));
  }

  return {
    section,
    lean,
    /**
     * @param {Lines} lines
     * @param {Candidate[]} moves
     * @param {boolean} isSearching
     */
    show({ study }, moves, isSearching) {
      section.ariaLabel = heading.textContent = study.hasSecrets ? words.expertsMove : words.bestMoves;
      section.className = study.hasSecrets ? "single" : "";
      section.ariaBusy = String(isSearching);
      list.className = moves.some(({ name }) => name.length > LONGEST_SHORT_NAME) ? "wordy" : "";
      buttons.forEach((button, index) => dress(button, moves[index]));
    },
  };
}

/** @param {(index: number) => void} onGo */
export function createList(onGo) {
  const section = element("section", { id: "lines" });
  /** @type {Map<number, HTMLElement>} */
  const buttons = new Map();
  /** @type {HTMLElement | undefined} */
  let current;
  let drawn = { steps: {}, count: 0 };

  /**
   * @param {Lines} lines
   * @param {number} index
   * @param {number} ply
   */
  function buttonOf({ steps, study }, index, ply) {
    const { seat, name } = steps[index];
    const mark = Object.assign(markOf(study.sides[seat]), { ariaHidden: "true" });
    const parts = [element("small", {}, `${ply} `), mark, element("span", {}, name)];
    const button = element("button", { tabIndex: -1, onclick: () => onGo(index) }, ...parts);
    buttons.set(index, button);
    return button;
  }

  /**
   * The moves from this one on. What was tried instead of a move stands after it, set off.
   * @param {Lines} lines
   * @param {number[]} choices
   * @param {number} ply
   * @returns {HTMLElement[]}
   */
  function lineOf(lines, choices, ply, isGame = false) {
    const parts = [];
    for (; choices.length; ply++) {
      const hasEnded = isGame && lines.isOwn(choices[0]);
      if (!hasEnded) parts.push(buttonOf(lines, choices[0], ply));
      for (const other of choices.slice(hasEnded ? 0 : 1)) {
        parts.push(element("div", { role: "group" }, ...lineOf(lines, [other], ply)));
      }
      choices = hasEnded ? [] : lines.steps[choices[0]].next;
    }
    return parts;
  }

  return {
    section,
    /** @param {Lines} lines */
    show(lines) {
      const { steps, at, study } = lines;
      const hadFocus = section.contains(document.activeElement);
      section.ariaLabel = words.moves;
      if (drawn.steps !== steps || drawn.count !== steps.length) {
        drawn = { steps, count: steps.length };
        buttons.clear();
        const parts = lineOf(lines, steps[0].next, 1, study.plies.length > 0);
        fill(section, ...parts, !parts.length && element("p", { className: "empty" }, words.noMoves));
      }
      if (current) Object.assign(current, { ariaCurrent: null, tabIndex: -1 });
      current = buttons.get(at);
      section.tabIndex = current ? -1 : 0;
      if (current) Object.assign(current, { ariaCurrent: "step", tabIndex: 0 });
      current?.lastElementChild?.replaceChildren(steps[at].name);
      if (hadFocus) (current ?? section).focus({ preventScroll: true });
      const { offsetTop = 0, offsetHeight = 0 } = current ?? {};
      section.scrollTop = offsetTop - (section.clientHeight - offsetHeight) / 2;
    },
  };
}
