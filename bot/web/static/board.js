// The board widget. It knows no game: a scene says what to draw and what may be tapped.

import { Drawing } from "./board-drawing.js";
import { DOUBLE_TAP, listen } from "./board-input.js";
import { Laying } from "./board-laying.js";
import { Playing } from "./board-playing.js";
import { html, Targets } from "./board-targets.js";
import { Viewport } from "./board-viewport.js";

/** @import { Scene, Way } from "./board-types.js" */
/** @typedef {{onMove(move: string): void, onPlace(index: number, placement: string): void}} Host */

const lightTheme = matchMedia("(prefers-color-scheme: light)");

/**
 * @param {HTMLElement} root  It must be given a size.
 * @param {Host} host
 * @returns {{show(scene: Scene): void, reset(): void}}
 */
export function createBoard(root, host) {
  return new Board(root, host);
}

class Board {
  /** @type {Scene | undefined} */
  scene;
  /** @type {Drawing | undefined} */
  drawing;
  /** @type {Playing | Laying | undefined} */
  hand;
  viewport = new Viewport();
  #text = html("pre", "board-text");
  #description = html("p", "board-description");
  #element = html("div", "board-widget");
  targets = new Targets(this.#element);
  #layout = 0;
  /** The moves of the latest turn that have been shown, each after its seat.
   * @type {string[]} */
  #played = [];
  #lastTap = { spot: "", time: -Infinity };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #resting;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.host = host;
    const { viewport, targets } = this;
    this.#element.tabIndex = -1;
    this.#text.tabIndex = 0; // It may have to be scrolled.
    this.#element.append(
      this.#description,
      this.#text,
      viewport.element,
      viewport.slider,
      targets.buttons,
    );
    root.classList.add("board-root");
    root.replaceChildren(this.#element);
    listen(this.#element, this);
    new ResizeObserver(() => this.#refit()).observe(this.#element);
    lightTheme.addEventListener("change", () => this.#redraw());
    this.reset();
  }

  reset() {
    this.drawing?.timeline.finish();
    this.scene = this.drawing = this.hand = undefined;
    this.#text.hidden = this.viewport.element.hidden = true;
    this.#description.textContent = "";
    this.#element.classList.remove("with-buttons");
    this.viewport.reset();
    this.offer();
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.scene;
    /** @param {keyof Scene} part */
    const isSame = (part) => JSON.stringify(before?.[part]) === JSON.stringify(scene[part]);
    const [isSamePosition, { hand }] = [isSame("layouts") && isSame("text"), this];
    this.scene = scene;
    this.#say(scene);
    const isAwaiting = hand instanceof Playing ? hand.isDone : hand?.hasChanged;
    if (before && isSamePosition && !isAwaiting && isSame("moves")) {
      if (isSame("notes")) return;
      // Others' votes come in all the time, and must not undo a half-picked move.
      if (hand instanceof Playing) hand.scene = scene;
      this.drawing?.showNotes(scene);
      return this.offer();
    }

    const layout = scene.layouts?.[this.#layout];
    const turn = (scene.last ?? []).map(({ seat, move }) => `${seat} ${move}`);
    const seen = this.#played.every((move, index) => move === turn[index])
      ? this.#played.length
      : 0;
    const news = isSamePosition ? [] : (scene.last ?? []).slice(seen);
    this.#played = turn;
    if (this.drawing && layout && `${layout.size}` === `${this.drawing.size}`) {
      for (const { travel, takes } of news) if (travel) this.drawing.play({ travel, takes });
      this.drawing.show(scene, layout);
      this.#takeUp();
    } else this.#redraw();
    const spot = this.drawing?.spots.get(news.at(-1)?.taps.at(-1) ?? "");
    if (spot) this.viewport.reveal(spot);
  }

  /** @param {Scene} scene */
  #say({ text = "", description = "", notes = [], layouts }) {
    this.#text.textContent = text;
    this.#text.hidden = !text;
    this.viewport.element.hidden = !layouts;
    const noted = notes.map((note) => `${note.move} ${note.text}`);
    this.#description.textContent = [description, ...noted].join(" ");
  }

  /** Draws the scene afresh, with nothing in motion. */
  #redraw() {
    const { scene, viewport } = this;
    this.drawing?.timeline.finish();
    this.drawing = undefined;
    if (scene?.layouts) {
      this.#layout = viewport.choose(scene.layouts);
      this.drawing = new Drawing(scene, scene.layouts[this.#layout], lightTheme.matches);
      viewport.stage.replaceChildren(this.drawing.element, this.targets.onBoard);
    }
    // A move that is on its way to the server must not be offered again.
    if (this.hand instanceof Playing && this.hand.isDone && this.hand.scene === scene)
      this.#refit();
    else this.#takeUp();
  }

  #refit() {
    const { scene, drawing, viewport } = this;
    if (!scene?.layouts || !drawing) return;
    if (viewport.choose(scene.layouts) !== this.#layout) return this.#redraw();
    viewport.arrange(drawing.size, [...drawing.spots.values()], scene.zoom);
  }

  /** Starts the picking of a move, or the laying of pieces. */
  #takeUp() {
    const { scene, drawing } = this;
    if (!scene) return;
    const layout = scene.layouts?.[this.#layout];
    this.hand =
      drawing && scene.movables
        ? new Laying(scene, drawing, (index, placement) => this.host.onPlace(index, placement))
        : new Playing(scene, drawing, {
            moved: (way) => this.#moved(way),
            touched: (name) => this.host.onMove(name),
            putBack: () => layout && drawing?.show(scene, layout),
          });
    // Once there have been buttons their room is kept, so that the board keeps its size.
    const hasButtons = !drawing || this.hand.targets().some((target) => !target.spot);
    if (hasButtons) this.#element.classList.add("with-buttons");
    this.#refit();
    this.offer();
  }

  /** @param {Way} way */
  #moved({ move, taps }) {
    const { mover, last = [] } = /** @type {Scene} */ (this.scene);
    this.#played = [...(last.at(-1)?.seat === mover ? this.#played : []), `${mover} ${move}`];
    this.#lastTap = {
      spot: `${this.drawing?.spots.get(taps[taps.length - 1])}`,
      time: performance.now(),
    };
    this.drawing?.preview();
    this.host.onMove(move);
  }

  /** Shows the targets; but not yet, if the second half of a double tap could land on one. */
  offer() {
    const targets = this.hand?.targets() ?? [];
    const wait = this.#lastTap.time + DOUBLE_TAP - performance.now();
    const rests = wait > 0 && targets.some(({ spot }) => !spot || `${spot}` === this.#lastTap.spot);
    clearTimeout(this.#resting);
    if (rests) this.#resting = setTimeout(() => this.offer(), wait);
    this.targets.show(rests ? [] : targets, this.drawing?.size ?? [1, 1]);
  }
}
