// The elements that can be tapped, and the focus among them.

/** @import { Spot, Target } from "./board-types.js" */

/** With more than this, only one is a tab stop, so that Tab soon leads past the board. */
const MOST_TAB_STOPS = 24;

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} name
 * @param {string} className
 * @param {...Node} children
 */
export function html(name, className, ...children) {
  const element = Object.assign(document.createElement(name), { className });
  element.append(...children);
  return element;
}

/** The width and height that take a spot's taps.
 * @param {Spot} spot */
export function reach([, , width, height, , isLine]) {
  return isLine ? [Math.max(width, height), Math.max(width, height)] : [width, height];
}

/** @param {Element} element */
function middle(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

export class Targets {
  onBoard = html("div", "board-targets");
  buttons = html("div", "board-moves");
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #focusedAt = [0, 0];

  /** @param {HTMLElement} home  It holds the focus while there is nothing to tap. */
  constructor(home) {
    this.home = home;
  }

  /**
   * @param {Target[]} targets
   * @param {number[]} size  The scene's.
   */
  show(targets, size) {
    const focused = document.activeElement;
    const hadFocus = focused === this.home || this.nameOf(focused) !== undefined;
    if (focused && hadFocus && focused !== this.home) this.#focusedAt = middle(focused);
    const before = this.#elements;
    this.#elements = new Map();
    for (const target of targets) {
      const element = before.get(target.name) ?? html("div", "");
      before.delete(target.name);
      this.#elements.set(target.name, element);
      dress(element, target, size);
      const isStop = targets.length <= MOST_TAB_STOPS || target === targets[0];
      element.tabIndex = isStop ? 0 : -1;
    }
    for (const element of before.values()) element.remove();
    this.#order(targets);
    if (hadFocus) this.#keepFocus(focused);
  }

  /** @param {Target[]} targets */
  #order(targets) {
    for (const parent of [this.onBoard, this.buttons]) {
      const own = targets.filter((target) => !!target.spot === (parent === this.onBoard));
      let next = parent.firstElementChild;
      for (const { name } of own) {
        const element = /** @type {HTMLElement} */ (this.#elements.get(name));
        if (element === next) next = next.nextElementSibling;
        else parent.insertBefore(element, next);
      }
    }
  }

  /** @param {Element | null} focused */
  #keepFocus(focused) {
    const [x, y] = this.#focusedAt;
    const stays = focused instanceof HTMLElement && focused !== this.home && focused.isConnected;
    const best = stays ? focused : this.#cheapest(([a, b]) => Math.hypot(a - x, b - y));
    (best ?? this.home).focus({ preventScroll: true });
  }

  /** @param {EventTarget | null} element */
  nameOf(element) {
    return element instanceof HTMLElement && this.home.contains(element)
      ? element.dataset.name
      : undefined;
  }

  /** Moves the focus to the nearest target in a direction.
   * @param {Element} from
   * @param {number} dx
   * @param {number} dy */
  step(from, dx, dy) {
    const [x, y] = middle(from);
    this.#cheapest(([a, b]) => {
      const [ahead, aside] = [(a - x) * dx + (b - y) * dy, Math.abs((a - x) * dy + (b - y) * dx)];
      return ahead > 1 ? ahead + 0.9 * aside + aside ** 2 / (20 * ahead) : Infinity;
    })?.focus();
  }

  /** @param {(middle: number[]) => number} cost */
  #cheapest(cost) {
    const costs = [...this.#elements.values()].map((element) => ({
      element,
      cost: cost(middle(element)),
    }));
    return costs
      .filter((each) => each.cost < Infinity)
      .sort((a, b) => a.cost - b.cost)
      .at(0)?.element;
  }
}

/**
 * @param {HTMLElement} element
 * @param {Target} target
 * @param {number[]} size
 */
function dress(element, { name, label, spot, look = "", text = "", help }, [across, down]) {
  element.setAttribute("role", "button");
  element.setAttribute("aria-label", label);
  element.ariaDescription = help ?? null;
  element.ariaPressed = look.includes("picked") ? "true" : null;
  element.dataset.name = name;
  element.className = `${look} ${spot?.[5] ? "line" : ""}`;
  element.textContent = text;
  if (!spot) return;
  const [width, height] = reach(spot);
  const shares = {
    left: (spot[0] - width / 2) / across,
    top: (spot[1] - height / 2) / down,
    width: width / across,
    height: height / down,
    "--across": spot[2] / width,
    "--down": spot[3] / height,
    "--round-x": spot[4] / spot[2],
    "--round-y": spot[4] / spot[3],
  };
  for (const [key, share] of Object.entries(shares))
    element.style.setProperty(key, `${100 * share}%`);
}
