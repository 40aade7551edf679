// Turns clicks, drags and keys into what a hand understands.

/** @import { Hand } from "./board-types.js" */
/** @import { Drawing, Drawn } from "./board-drawing.js" */
/** @import { Targets } from "./board-targets.js" */
/** @import { Viewport } from "./board-viewport.js" */

export const DOUBLE_TAP = 350;
const SAME_PLACE = 14;
const SLIP = 7;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} element
 * @param {{hand?: Hand, drawing?: Drawing, targets: Targets, viewport: Viewport, offer(): void}} board
 */
export function listen(element, board) {
  const { targets, viewport } = board;
  /** @type {{name: string, from: number[], hand: Hand, piece?: Drawn, grip?: number[]} | undefined} */
  let press;
  /** The latest tap that used up its target. */
  let spent = { at: [0, 0], time: -Infinity, drawing: board.drawing };
  let hasDragged = false;

  /** @type {(a: number[], b: number[]) => number} */
  const pixelsApart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) * viewport.scale;

  element.addEventListener("click", (event) => {
    const [name, at] = [targets.nameOf(event.target), viewport.inScene(event)];
    const isRecent = event.timeStamp - spent.time < DOUBLE_TAP && spent.drawing === board.drawing;
    const isEcho = isRecent && pixelsApart(at, spent.at) < SAME_PLACE;
    // A click that no pointer made, as a screen reader's, has no detail.
    if (event.detail && (hasDragged || isEcho)) return;
    if (name === undefined) board.hand?.cancel();
    else board.hand?.tap(name);
    board.offer();
    const isSpent = name !== undefined && !element.contains(/** @type {Node} */ (event.target));
    if (isSpent) spent = { at, time: event.timeStamp, drawing: board.drawing };
  });

  element.addEventListener("keydown", (event) => {
    const [name, arrow, { hand }] = [targets.nameOf(event.target), ARROWS[event.key], board];
    if (!hand || name === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow) {
      if (!hand.nudge(name, ...arrow))
        targets.step(/** @type {Element} */ (event.target), ...arrow);
    } else if (event.key === "Escape") hand.cancel();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) hand.tap(name);
    event.preventDefault();
    board.offer();
  });

  element.addEventListener("pointerover", (event) => {
    const name = event.pointerType === "mouse" ? targets.nameOf(event.target) : undefined;
    board.drawing?.preview(name && board.hand?.preview(name), name);
  });
  element.addEventListener("pointerleave", () => board.drawing?.preview());

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    const [name, { hand }] = [targets.nameOf(event.target), board];
    const canLift = name && hand && /** @type {Element} */ (event.target).matches(".lifts");
    press = canLift ? { name, hand, from: viewport.inScene(event) } : undefined;
    hasDragged = false;
  });

  element.addEventListener("pointermove", (event) => {
    const { drawing } = board;
    if (!press || !event.isPrimary || press.hand !== board.hand || !drawing) return;
    const at = viewport.inScene(event);
    if (!press.piece) {
      if (pixelsApart(at, press.from) < SLIP) return;
      drawing.timeline.finish();
      press.piece = drawing.piecesAt(press.hand.lift(press.name)).at(-1);
      board.offer();
      if (!press.piece) return;
      press.grip = [press.piece.x - press.from[0], press.piece.y - press.from[1]];
      press.piece.node.classList.add("lifted");
      drawing.raise(press.piece);
      element.setPointerCapture(event.pointerId);
      hasDragged = true;
    }
    const [dx, dy] = press.grip ?? [0, 0];
    drawing.hold(press.piece, at[0] + dx, at[1] + dy);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!event.isPrimary) return;
    const held = press;
    press = undefined;
    if (!held?.piece) return;
    held.piece.node.classList.remove("lifted");
    if (held.hand !== board.hand) return;
    const onto = targets.nameOf(document.elementFromPoint(event.clientX, event.clientY));
    if (event.type === "pointercancel") held.hand.cancel();
    else held.hand.drop(held.name, onto, held.piece.x, held.piece.y);
    board.offer();
  }
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
}
