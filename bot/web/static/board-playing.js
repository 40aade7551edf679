// Picks one of a scene's moves, tap by tap.

/** @import { Hand, Scene, Target, Way } from "./board-types.js" */
/** @import { Drawing } from "./board-drawing.js" */

/** @param {Way} way */
const lifts = (way) => way.taps.length > 1 && way.travel?.[0] === way.taps[0];

/** @implements {Hand} */
export class Playing {
  /** @type {string[]} */
  picked = [];
  isDone = false;
  #hasTravelled = false;

  /**
   * @param {Scene} scene
   * @param {Drawing | undefined} drawing
   * @param {{moved(way: Way): void, touched(name: string): void, putBack(): void}} board
   */
  constructor(scene, drawing, board) {
    this.scene = scene;
    this.drawing = drawing;
    this.board = board;
    const isOnBoard = (/** @type {Way} */ way) =>
      way.taps.every((name) => drawing?.spots.has(name));
    this.ways = scene.moves.map((way) => (isOnBoard(way) ? way : { ...way, taps: [way.move] }));
  }

  /** @param {string[]} taps */
  #waysBy(taps) {
    return this.ways.filter((way) => taps.every((name, index) => way.taps[index] === name));
  }

  targets() {
    if (this.isDone) return [];
    const { picked } = this;
    const open = this.#waysBy(picked);
    /** @type {Map<string, string>} */
    const looks = new Map();
    // Until a lifted piece has been put down, another may be chosen instead.
    if (!picked.length || (picked.length === 1 && lifts(open[0]))) {
      for (const way of this.ways) looks.set(way.taps[0], lifts(way) ? "lifts" : "");
      if (picked.length) looks.set(picked[0], "lifts picked");
    }
    for (const way of picked.length ? open : []) {
      const name = way.taps[picked.length];
      looks.set(name, this.drawing?.piecesAt(name).length ? "held" : "free");
    }
    return [...looks].map(([name, look]) => this.#target(name, look));
  }

  /**
   * @param {string} name
   * @param {string} look
   * @returns {Target}
   */
  #target(name, look) {
    const [label, spot] = [this.scene.labels?.[name] ?? name, this.drawing?.spots.get(name)];
    if (spot) return { name, label, spot, look };
    const note = this.scene.notes?.find((each) => each.move === name);
    const text = note?.text ? `${name} · ${note.text}` : name;
    return { name, label: text, text, look: note ? "noted" : "" };
  }

  /** @param {string} name */
  tap(name) {
    if (this.scene.isDraft) return this.board.touched(name);
    if (this.#waysBy([...this.picked, name]).length) this.picked.push(name);
    else this.picked = name === this.picked[0] ? [] : [name];
    const open = this.#waysBy(this.picked);
    const whole = open.find((way) => way.taps.length === this.picked.length);
    const { travel } = whole ?? open[0];
    if (whole) {
      this.drawing?.timeline.finish();
      this.drawing?.play(this.#hasTravelled ? { ...whole, travel: [] } : whole);
      this.isDone = true;
      this.board.moved(whole);
    } else if (this.picked.length && travel?.at(-1) === name && !this.#hasTravelled) {
      this.drawing?.play({ travel });
      this.#hasTravelled = true;
    }
  }

  /** @param {string} name */
  lift(name) {
    this.picked = [name];
    return name;
  }

  /**
   * @param {string} name
   * @param {string | undefined} onto
   */
  drop(name, onto) {
    if (onto && this.#waysBy([name, onto]).length) return this.tap(onto);
    this.cancel();
    if (onto === name) this.picked = [name]; // A tap whose finger slipped.
  }

  nudge() {
    return false;
  }

  /** @param {string} name */
  preview(name) {
    return this.#waysBy([...this.picked, name])[0]?.puts;
  }

  cancel() {
    if (this.isDone || !this.picked.length) return;
    this.picked = [];
    this.#hasTravelled = false;
    this.board.putBack();
  }
}
