// A scene's sprites as SVG.

/** @import { Paint, Scene, Shape } from "./board-types.js" */

let gradientsMade = 0;

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(name, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  element.append(...children);
  return element;
}

export class Sprites {
  defs = svg("defs");
  /** @type {Map<string, string>} */
  #gradients = new Map();
  /** @type {Record<string, string>} */
  #replaced;

  /**
   * @param {Scene} scene
   * @param {boolean} isLight
   */
  constructor(scene, isLight) {
    this.known = scene.sprites ?? {};
    this.#replaced = (isLight && scene.light) || {};
  }

  /** @param {string} key */
  draw(key) {
    return svg("g", {}, ...(this.known[key].shapes ?? []).map((shape) => this.#shape(shape)));
  }

  /** @param {Shape} shape */
  #shape(shape) {
    const [, x, y] = shape;
    const paint = this.#paint(shape[3]);
    if (shape[0] === "text") {
      const [, , , , words, size] = shape;
      return svg("text", { x, y: y + size * 0.35, fill: paint, "font-size": size * 0.94 }, words);
    }
    if (shape[0] === "box") {
      const [, , , , across, down, radius, pen] = shape;
      const [width, height, rx] = [across - pen, down - pen, Math.max(radius - pen / 2, 0)];
      const look = pen ? { fill: "none", stroke: paint, "stroke-width": pen } : undefined;
      const at = { x: x - width / 2, y: y - height / 2 };
      return svg("rect", { ...at, width, height, rx, fill: paint, ...look });
    }
    const [name, , , , points, pen] = shape;
    const look = { fill: name === "polygon" ? paint : "none", stroke: paint, "stroke-width": pen };
    return svg(name, { points, transform: `translate(${x} ${y})`, ...look });
  }

  /** @param {string} colour  As #rrggbb, perhaps with an opacity after it. */
  #themed(colour) {
    const opaque = colour.slice(0, 7);
    return (this.#replaced[opaque] ?? opaque) + colour.slice(7);
  }

  /** @param {Paint} paint */
  #paint(paint) {
    if (typeof paint === "string") return this.#themed(paint);
    if (!this.#gradients.has(`${paint}`)) {
      const [first, last, start, end, cx, cy = 0] = paint;
      const id = `board-gradient-${gradientsMade++}`;
      const stops = [
        svg("stop", { offset: start, "stop-color": this.#themed(first) }),
        svg("stop", { offset: end, "stop-color": this.#themed(last) }),
      ];
      this.defs.append(
        cx === undefined
          ? svg("linearGradient", { id, x2: 0, y2: 1 }, ...stops)
          : svg("radialGradient", { id, cx, cy, r: 1 }, ...stops),
      );
      this.#gradients.set(`${paint}`, id);
    }
    return `url(#${this.#gradients.get(`${paint}`)})`;
  }
}
