// Fits the board into its room. One that is too fine for a finger zooms, and then scrolls.

import { html, reach } from "./board-targets.js";

/** @import { Layout, Spot } from "./board-types.js" */

const FINGER = 24;
const TOO_FINE = 20;
const LARGEST_TARGET = 56;

export class Viewport {
  stage = html("div", "board-stage");
  element = html("div", "board-view", this.stage);
  slider = Object.assign(html("input", "board-zoom"), { type: "range", step: "any", hidden: true });
  /** Pixels to a unit of the scene. */
  scale = 1;
  #size = [1, 1];
  #fitted = 1;
  /** @type {number | undefined} */
  #chosen;
  #pinch = 0;

  constructor() {
    this.slider.oninput = () => this.#zoom(this.slider.valueAsNumber);
    const listen = { passive: false };
    this.element.addEventListener("wheel", (event) => this.#wheel(event), listen);
    this.element.addEventListener("touchstart", (event) => this.#touch(event), listen);
    this.element.addEventListener("touchmove", (event) => this.#touch(event), listen);
  }

  /** The layout that fills the most of the room.
   * @param {Layout[]} layouts */
  choose(layouts) {
    const areas = layouts.map(({ size }) => size[0] * size[1] * this.#fit(size) ** 2);
    return areas.indexOf(Math.max(...areas));
  }

  /** @param {number[]} size */
  #fit([width, height]) {
    return Math.min(this.element.offsetWidth / width, this.element.offsetHeight / height);
  }

  /**
   * @param {number[]} size
   * @param {Spot[]} spots
   * @param {string} [zoomLabel]
   */
  arrange(size, spots, zoomLabel) {
    // A line's diamond is narrowest across its sides.
    const finest = Math.min(
      ...spots.map((spot) => Math.min(...reach(spot)) / (spot[5] ? Math.SQRT2 : 1)),
    );
    this.#size = size;
    this.slider.hidden = !zoomLabel || this.#fit(size) * finest >= FINGER;
    this.#fitted = this.scale = this.#fit(size);
    if (!this.slider.hidden) {
      const opening = this.#fitted * finest < TOO_FINE ? FINGER / finest : this.#fitted;
      this.scale = Math.max(this.#chosen ?? opening, this.#fitted);
      const range = { min: this.#fitted, max: LARGEST_TARGET / finest, ariaLabel: zoomLabel };
      Object.assign(this.slider, range);
    }
    this.#resize();
  }

  reset() {
    this.#chosen = undefined;
    this.slider.hidden = true;
  }

  #resize() {
    this.slider.value = `${this.scale}`;
    this.stage.style.width = `${this.#size[0] * this.scale}px`;
    this.stage.style.height = `${this.#size[1] * this.scale}px`;
    this.element.classList.toggle("zoomed", this.scale > this.#fitted * 1.001);
  }

  /** A point of the screen, in the scene.
   * @param {{clientX: number, clientY: number}} point */
  inScene({ clientX, clientY }) {
    const { left, top } = this.stage.getBoundingClientRect();
    return [(clientX - left) / this.scale, (clientY - top) / this.scale];
  }

  /** Scrolls to a spot that is out of sight.
   * @param {Spot} spot */
  reveal(spot) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const [left, top] = [
      spot[0] * this.scale - clientWidth / 2,
      spot[1] * this.scale - clientHeight / 2,
    ];
    const isFar =
      Math.abs(left - scrollLeft) > clientWidth / 2 || Math.abs(top - scrollTop) > clientHeight / 2;
    if (isFar) this.element.scrollTo({ left, top });
  }

  /**
   * @param {number} scale
   * @param {{clientX: number, clientY: number}} [about]  The point that stays where it is.
   */
  #zoom(scale, about) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const fixed = about ?? { clientX: left + width / 2, clientY: top + height / 2 };
    const [x, y] = this.inScene(fixed);
    this.#chosen = this.scale = Math.min(Math.max(scale, this.#fitted), Number(this.slider.max));
    this.#resize();
    const [movedX, movedY] = this.inScene(fixed);
    this.element.scrollBy((x - movedX) * this.scale, (y - movedY) * this.scale);
  }

  /** A pinch on a trackpad comes as a wheel with Ctrl.
   * @param {WheelEvent} event */
  #wheel(event) {
    if (this.slider.hidden || !event.ctrlKey) return;
    event.preventDefault();
    this.#zoom(this.scale * Math.exp(-Math.max(Math.min(event.deltaY, 30), -30) / 100), event);
  }

  /** @param {TouchEvent} event */
  #touch(event) {
    if (this.slider.hidden || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const about = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    if (event.type === "touchmove") this.#zoom((this.scale * apart) / this.#pinch, about);
    this.#pinch = apart;
  }
}
