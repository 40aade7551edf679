// Lays out the pieces of a set-up: a drag or an arrow key moves one, and a tap turns it.

/** @import { Berth, Hand, Item, Layout, Scene, Spot } from "./board-types.js" */
/** @import { Drawing } from "./board-drawing.js" */

/**
 * @param {Spot} a
 * @param {Spot} b
 */
const overlap = (a, b) =>
  Math.abs(a[0] - b[0]) < (a[2] + b[2]) / 2 && Math.abs(a[1] - b[1]) < (a[3] + b[3]) / 2;

/** @implements {Hand} */
export class Laying {
  hasChanged = false;

  /**
   * @param {Scene} scene
   * @param {Drawing} drawing
   * @param {(index: number, placement: string) => void} onPlace
   */
  constructor(scene, drawing, onPlace) {
    this.scene = scene;
    this.drawing = drawing;
    this.onPlace = onPlace;
    const { movables = [], berths = [] } = scene;
    this.choices = movables.map((each) => berths[each.berths]);
    this.laid = movables.flatMap((each, index) =>
      this.choices[index].filter(([placement]) => placement === each.placement),
    );
  }

  targets() {
    const help = this.scene.howToLay;
    return this.laid.map(([label, , spot], index) => ({
      name: `${index}`,
      label,
      spot,
      look: "lifts",
      help,
    }));
  }

  /** It turns about its first corner, or as near to that as there is room.
   * @param {string} name */
  tap(name) {
    const [, facing, [x, y, width, height]] = this.laid[+name];
    this.#lay(+name, ([, sprite, spot]) =>
      sprite === facing
        ? Infinity
        : Math.hypot(spot[0] - spot[2] / 2 - x + width / 2, spot[1] - spot[3] / 2 - y + height / 2),
    );
  }

  /** @param {string} name */
  lift(name) {
    return name;
  }

  /**
   * @param {string} name
   * @param {string | undefined} _onto
   * @param {number} x
   * @param {number} y
   */
  drop(name, _onto, x, y) {
    const facing = this.laid[+name][1];
    this.#lay(+name, ([, sprite, spot]) =>
      sprite === facing ? Math.hypot(spot[0] - x, spot[1] - y) : Infinity,
    );
  }

  /**
   * @param {string} name
   * @param {number} dx
   * @param {number} dy
   */
  nudge(name, dx, dy) {
    const [, facing, [x, y]] = this.laid[+name];
    this.#lay(+name, ([, sprite, spot]) => {
      const isAhead = Math.sign(spot[0] - x) === dx && Math.sign(spot[1] - y) === dy;
      return sprite === facing && isAhead ? Math.hypot(spot[0] - x, spot[1] - y) : Infinity;
    });
    return true;
  }

  preview() {
    return undefined;
  }

  /** Shows the pieces as they are laid. */
  cancel() {
    const layout = /** @type {Layout[]} */ (this.scene.layouts)[0];
    const items = layout.items.map((item) => {
      const berth = item[3] && this.laid[+item[3]];
      return berth ? /** @type {Item} */ ([berth[1], berth[2][0], berth[2][1], item[3]]) : item;
    });
    this.drawing.timeline.finish();
    this.drawing.show(this.scene, { ...layout, items });
  }

  /** Moves a piece to the free berth that costs least, if any can be had.
   * @param {number} index
   * @param {(berth: Berth) => number} cost */
  #lay(index, cost) {
    const before = this.laid[index];
    const others = this.laid.filter((berth) => berth !== before);
    const free = this.choices[index].filter(
      (berth) => cost(berth) < Infinity && !others.some((other) => overlap(berth[2], other[2])),
    );
    const berth = free.sort((a, b) => cost(a) - cost(b))[0] ?? before;
    this.laid[index] = berth;
    this.cancel();
    if (berth === before) return;
    this.hasChanged = true;
    this.onPlace(index, berth[0]);
  }
}
