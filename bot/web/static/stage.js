// The board and all around it: a match, or a position that a feature shows.

import { createBoard } from "./board.js";
import { buttonOf, closeSheet, openSheet, refill, sheetKind } from "./controls.js";
import { byId, element, fill, icon } from "./dom.js";
import { detailsOf, showSides, turnsOf } from "./sides.js";
import { chime, knock } from "./sound.js";
import { rich } from "./text.js";
import { words } from "./words.js";

/** @import { Control, Match, Position } from "./frames.js" */

const MOST_BUTTONS = 4;
/** A board of text and buttons takes all the height that it can get. */
const TEXT_ASPECT = 0.1;
const [TO_SEE_A_MOVE, MOST_QUEUED] = [280, 4];

/** @param {Match | Position} frame */
const idOf = (frame) => (frame.type === "match" ? frame.id : frame.game);

/**
 * Whether a position's latest turn was not played from the one before, and so cannot be played out.
 * @param {Match | Position} before
 * @param {Match | Position} frame
 */
const leaps = (before, frame) =>
  before.type === "position" &&
  frame.type === "position" &&
  Boolean(frame.scene.last?.length) &&
  frame.ply !== before.ply + 1;

/**
 * @param {{
 *   ask(request: object): number,
 *   onTap: import("./controls.js").OnTap,
 *   onShown(): void,
 * }} host
 */
export function createStage(host) {
  /** @type {Match | Position | null} */
  let shown = null;
  /** @type {(Match | Position)[]} */
  let queue = [];
  /**
   * What the board shows already, and the server has not confirmed.
   * @type {{request: object, revision: number, n: number} | null}
   */
  let unconfirmed = null;
  let [movedAt, timer, drawnButtons, drawnStatus] = [0, 0, "", ""];

  /** Hears the moves while the board is lent. @type {((move: string) => void) | null} */
  let borrower = null;

  const board = createBoard(byId("board"), {
    onMove: (move) => (borrower ? borrower(move) : send({ type: "move", move })),
    onPlace: (index, placement) => send({ type: "place", index, placement }),
  });

  /** @param {object} fields */
  function send(fields) {
    if (!shown) return;
    const { revision } = shown;
    const request = { ...fields, revision, match: shown.type === "match" ? shown.id : 0 };
    unconfirmed = { request, revision, n: host.ask(request) };
    movedAt = performance.now();
    knock();
  }

  /** An AI can answer faster than a piece slides, so moves take turns. */
  function showNext() {
    clearTimeout(timer);
    while (queue.length) {
      const [next] = queue;
      const isNews = next.revision !== shown?.revision && !unconfirmed;
      const wait = movedAt + TO_SEE_A_MOVE - performance.now();
      if (isNews && wait > 0 && queue.length < MOST_QUEUED && !document.hidden) {
        timer = setTimeout(showNext, wait);
        return;
      }
      if (isNews) movedAt = performance.now();
      queue.shift();
      draw(next);
    }
  }

  /** @param {Match | Position} frame */
  function draw(frame) {
    const before = shown && idOf(shown) === idOf(frame) ? shown : null;
    const wasOwn = unconfirmed !== null;
    if (!before || (!wasOwn && leaps(before, frame))) board.reset();
    // A position gets a new revision with each socket. If it is as it was, the move still stands.
    if (unconfirmed && !unconfirmed.n && frame.type === "position" && isAsItWas(frame)) {
      const { revision } = frame;
      unconfirmed = { request: { ...unconfirmed.request, revision }, revision, n: 0 };
    }
    if (!before || unconfirmed?.revision !== frame.revision) unconfirmed = null;
    // After a lost connection. Its revision sees to it that it counts once at most.
    if (unconfirmed && !unconfirmed.n) unconfirmed.n = host.ask(unconfirmed.request);
    [shown, borrower] = [frame, null];
    document.body.dataset.view = frame.scene ? frame.type : "text";
    fill(byId("title"), ...rich(frame.title));
    drawStatus(frame);
    drawButtons(frame.buttons);
    if (frame.type === "match") drawMatch(frame, before?.type === "match" ? before : null, wasOwn);
    else fill(byId("stakes"));
    if (!unconfirmed) drawBoard();
    host.onShown();
  }

  /** @param {Position} frame */
  const isAsItWas = (frame) => JSON.stringify(frame.scene) === JSON.stringify(shown?.scene);

  function drawBoard() {
    if (shown?.scene) showScene(shown.scene);
  }

  /** @param {import("./frames.js").Scene} scene */
  function showScene(scene) {
    const { aspect, layouts } = scene;
    const widest = Math.max(aspect, ...(layouts ?? []).map(({ size }) => size[0] / size[1]));
    document.body.style.setProperty("--aspect", String(layouts ? aspect : TEXT_ASPECT));
    document.body.style.setProperty("--widest", String(widest));
    board.show(scene);
  }

  /** @param {Match | Position} frame */
  function drawStatus(frame) {
    const isLaying = frame.type === "match" && frame.stage === "setup" && frame.isAwaited;
    const status = byId("status");
    const news = (frame.type === "match" && frame.news) || (isLaying ? words.howToLay : "");
    status.className = frame.type === "match" ? `${frame.stage} ${frame.isAwaited ? "own" : ""}` : "";
    if (drawnStatus === frame.status + news) return; // A screen reader would say it again.
    drawnStatus = frame.status + news;
    const aside = news && element("span", { className: "news" }, " ", ...rich(news));
    fill(status, element("span", { className: "headline" }, ...rich(frame.status)), aside);
  }

  /** @param {Control[]} controls */
  function drawButtons(controls) {
    if (drawnButtons === JSON.stringify(controls)) return;
    drawnButtons = JSON.stringify(controls);
    const buttons = controls.map((control) => buttonOf(control, host.onTap));
    if (sheetKind() === "more") closeSheet();
    if (buttons.length > MOST_BUTTONS) {
      const rest = element("div", { className: "row" }, ...buttons.splice(MOST_BUTTONS - 1));
      const onclick = () => openSheet("more", words.more, rest);
      buttons.push(element("button", { className: "button grey", onclick }, icon("more"), words.more));
    }
    refill(byId("actions"), ...buttons);
  }

  /**
   * @param {Match} match
   * @param {Match | null} before
   * @param {boolean} wasOwn Whether the change is this player's own move.
   */
  function drawMatch(match, before, wasOwn) {
    fill(byId("stakes"), ...rich(match.stakes));
    showSides(match.sides, match.seat);
    const details = fill(byId("details"), ...detailsOf(match));
    details.scrollTop = details.scrollHeight;
    if (sheetKind() === "details") showDetails();
    const last = turnsOf(match).at(-1);
    const hasMoved = before && last && match.moves.length > before.moves.length;
    if (hasMoved) {
      const mover = rich(match.sides[last.seat].name);
      fill(byId("last-move"), ...mover, `: ${last.names.join(", ")}`);
    }
    if (before && match.isAwaited && !before.isAwaited) chime();
    else if (hasMoved && !wasOwn) knock();
  }

  function showDetails() {
    if (shown?.type === "match") openSheet("details", words.moves, ...detailsOf(shown));
  }

  function clear() {
    [shown, unconfirmed, queue, drawnStatus, drawnButtons] = [null, null, [], "", ""];
    board.reset();
  }

  return {
    showDetails,
    match: () => (shown?.type === "match" ? shown : null),
    isWaiting: () => unconfirmed !== null,
    /** @param {Match | Position} frame */
    show(frame) {
      queue.push(frame);
      showNext();
    },
    clear,
    /**
     * Until the next frame, the board and all around it are someone else's. Gives a way to draw.
     * @param {(move: string) => void} onMove
     */
    lend(onMove) {
      clear();
      borrower = onMove;
      return showScene;
    },
    /**
     * @param {number} n
     * @param {boolean} refused
     */
    answered(n, refused) {
      const isSetUp = shown?.type === "match" && shown.stage === "setup";
      const isVote = shown?.type === "match" && shown.isVote;
      // A match's own frame confirms a move, and may come after this.
      if (unconfirmed?.n !== n || !(refused || isSetUp || isVote || shown?.type === "position")) return;
      unconfirmed = null;
      if (refused || !isSetUp) drawBoard();
      else setTimeout(() => unconfirmed || drawBoard(), TO_SEE_A_MOVE);
    },
    disconnected() {
      if (unconfirmed) unconfirmed.n = 0;
    },
  };
}
