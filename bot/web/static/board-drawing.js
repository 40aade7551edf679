// What is on the board. A piece keeps its element from scene to scene, and so can slide.

import { Sprites, svg } from "./board-sprites.js";
import { Timeline } from "./board-timeline.js";

/** @import { Item, Layout, Scene, Spot, Way } from "./board-types.js" */
/**
 * @typedef {object} Drawn
 * @property {string} kind
 * @property {number} x
 * @property {number} y
 * @property {string} place
 * @property {string} counts
 * @property {SVGElement} node
 * @property {boolean} [isTaken]
 */

const SLIDE = 220;
const FADE = 160;
const SEED_GAP = 120;
const LONGEST_SOWING = 1300;
const GOLDEN_ANGLE = 2.4;

export class Drawing {
  timeline = new Timeline();
  /** @type {Map<string, Spot>} */
  spots = new Map();
  /** @type {Drawn[]} */
  #drawn = [];
  #layer = svg("g");
  #notes = svg("g", { class: "board-notes" });
  #ghost = svg("g", { opacity: 0.35 });

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   * @param {boolean} isLight
   */
  constructor(scene, layout, isLight) {
    const [width, height] = (this.size = layout.size);
    this.sprites = new Sprites(scene, isLight);
    const ground = svg("rect", { width, height, rx: 24, fill: scene.ground || "none" });
    const parts = [this.sprites.defs, ground, this.#layer, this.#ghost, this.#notes];
    this.element = svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
      ...parts,
    );
    this.timeline.isOff = true;
    this.show(scene, layout);
    this.timeline.isOff = false;
  }

  /** @param {string} place */
  piecesAt(place) {
    return this.#drawn.filter((each) => each.place === place && !each.isTaken);
  }

  /** Turns whatever is shown into this scene. A piece that has left one place goes to another.
   * @param {Scene} scene
   * @param {Layout} layout */
  show(scene, layout) {
    this.sprites.known = scene.sprites ?? {};
    /** @type {Map<string, Drawn[]>} */
    const waiting = new Map();
    for (const each of this.#drawn.toSorted((a, b) => Number(!!a.isTaken) - Number(!!b.isTaken))) {
      waiting.set(identity(each), [...(waiting.get(identity(each)) ?? []), each]);
    }
    const wanted = layout.items.map((item) => this.#read(item));
    const kept = wanted.map((each) => waiting.get(identity(each))?.shift());
    const left = new Set([...waiting.values()].flat());
    const delay = this.timeline.reserve(FADE);
    this.#drawn = wanted.map((each, index) => {
      const drawn = kept[index] ?? claimNearest(left, each);
      if (!drawn) return this.#add(layout.items[index], delay);
      this.#slide(drawn, each.x, each.y, delay);
      this.#setTaken(drawn, false, delay);
      if (each.counts)
        this.#count(drawn, this.sprites.draw(layout.items[index][0]).textContent, delay);
      return Object.assign(drawn, { place: each.place });
    });
    for (const each of left) this.#remove(each, delay);
    this.#stack();
    this.#findSpots(layout);
    this.showNotes(scene);
  }

  /** @param {Scene} scene */
  showNotes(scene) {
    this.#notes.replaceChildren(...(scene.notes ?? []).map((note) => this.#note(note)));
  }

  /** @param {Item} item */
  #read([key, x, y, place = "", counts = ""]) {
    return { kind: this.sprites.known[key].kind ?? key, x, y, place, counts };
  }

  /** @param {Layout} layout */
  #findSpots(layout) {
    this.spots.clear();
    for (const [key, left, top] of layout.items) {
      for (const [name, [x, y, ...rest]] of Object.entries(this.sprites.known[key].spots ?? {})) {
        this.spots.set(name, [left + x, top + y, ...rest]);
      }
    }
  }

  /** Puts the elements in the scene's order, and leaves those that are fading out where they are. */
  #stack() {
    const staying = new Set(this.#drawn.map((each) => /** @type {Element} */ (each.node)));
    let next = this.#layer.firstElementChild;
    for (const { node } of this.#drawn) {
      while (next && !staying.has(next)) next = next.nextElementSibling;
      if (node === next) next = next.nextElementSibling;
      else this.#layer.insertBefore(node, next);
    }
  }

  /**
   * @param {Item} item
   * @param {number} delay
   * @returns {Drawn}
   */
  #add(item, delay) {
    const look = this.sprites.draw(item[0]);
    const node = svg("g", { transform: `translate(${item[1]} ${item[2]})` }, look);
    // Only what is drawn around its own centre can grow from there.
    const [, x, y, , points] = this.sprites.known[item[0]].shapes?.[0] ?? [];
    const grows = (item[1] || item[2]) && typeof points !== "string" && !x && Math.abs(y ?? 0) < 2;
    const frames = { opacity: [0, 1], scale: [grows ? 0.8 : 1, 1].map(String) };
    this.timeline.animate(look, frames, { delay, duration: FADE });
    return { ...this.#read(item), node };
  }

  /**
   * @param {Drawn} drawn
   * @param {number} delay
   */
  #remove({ node }, delay) {
    this.timeline.animate(node, { opacity: [1, 0] }, { delay, duration: FADE, fill: "both" });
    this.timeline.after(delay + FADE, () => node.remove());
  }

  /** Slides add up, so one can be queued while another is under way.
   * @param {Drawn} drawn
   * @param {number} x
   * @param {number} y
   * @param {number} delay */
  #slide(drawn, x, y, delay) {
    if (drawn.x === x && drawn.y === y) return;
    const translate = [`${drawn.x - x}px ${drawn.y - y}px`, "0px 0px"];
    this.timeline.animate(drawn.node, { translate }, { delay, duration: SLIDE, composite: "add" });
    this.hold(drawn, x, y);
  }

  /** Puts a piece somewhere at once.
   * @param {Drawn} drawn
   * @param {number} x
   * @param {number} y */
  hold(drawn, x, y) {
    Object.assign(drawn, { x, y }).node.setAttribute("transform", `translate(${x} ${y})`);
  }

  /** @param {Drawn} drawn */
  raise(drawn) {
    this.#layer.append(drawn.node);
    this.#drawn = [...this.#drawn.filter((each) => each !== drawn), drawn];
  }

  /**
   * @param {Drawn | undefined} counter
   * @param {string | number | null} count
   * @param {number} delay
   */
  #count(counter, count, delay) {
    this.timeline.after(delay, () =>
      counter?.node.querySelector("text")?.replaceChildren(`${count}`),
    );
  }

  /**
   * @param {Drawn} drawn
   * @param {boolean} isTaken
   * @param {number} delay
   */
  #setTaken(drawn, isTaken, delay) {
    if (!!drawn.isTaken === isTaken) return;
    drawn.isTaken = isTaken;
    this.timeline.after(delay, () => drawn.node.classList.toggle("taken", isTaken));
  }

  /** Shows a move by itself, without the scene that follows it.
   * @param {Partial<Way>} way */
  play({ taps = [], travel: [from, ...route] = [], puts, takes }) {
    const going = from ? this.piecesAt(from).reverse() : [];
    if (from && !going.length) return;
    for (const victim of takes ? this.piecesAt(takes) : []) {
      this.#setTaken(victim, true, this.timeline.reserve(0));
    }
    if (route.length > 1) this.#sow(going, from, route);
    else if (from) this.carry(going[0], route[0]);
    const end = taps[taps.length - 1];
    const spot = this.spots.get(end);
    if (puts && spot) {
      const drawn = this.#add([puts, spot[0], spot[1], end], this.timeline.reserve(0));
      this.raise(drawn);
    }
  }

  /**
   * @param {Drawn} piece
   * @param {string} place
   */
  carry(piece, place) {
    const [x, y] = this.spots.get(place) ?? [piece.x, piece.y];
    this.raise(piece);
    this.#slide(piece, x, y, this.timeline.reserve(SLIDE));
    piece.place = place;
  }

  /**
   * @param {Drawn[]} seeds
   * @param {string} from
   * @param {string[]} route
   */
  #sow(seeds, from, route) {
    const gap = Math.min(SEED_GAP, LONGEST_SOWING / seeds.length);
    const start = this.timeline.reserve(gap * seeds.length + SLIDE);
    const counter = (/** @type {string} */ place) =>
      this.#drawn.find((each) => each.counts === place);
    for (const seed of seeds) seed.place = "";
    this.#count(counter(from), 0, start);
    seeds.forEach((seed, index) => {
      const place = route[index % route.length];
      const before = this.piecesAt(place).length;
      const [x, y, width = 0, height = 0] = this.spots.get(place) ?? [seed.x, seed.y];
      const [out, angle] = [0.08 * Math.sqrt((before % 12) + 1), before * GOLDEN_ANGLE];
      const delay = start + gap * index;
      this.raise(seed);
      this.#slide(
        seed,
        x + out * width * Math.cos(angle),
        y + out * height * Math.sin(angle),
        delay,
      );
      const hop = { scale: ["1", "1.5", "1"] };
      this.timeline.animate(seed.node.children[0], hop, { delay, duration: SLIDE });
      this.#count(counter(place), before + 1, delay + SLIDE * 0.7);
      seed.place = place;
    });
  }

  /** Shows faintly what a tap would put on a spot.
   * @param {string} [key]
   * @param {string} [name] */
  preview(key, name = "") {
    const spot = this.spots.get(name);
    this.#ghost.replaceChildren(key && spot ? this.sprites.draw(key) : "");
    if (spot) this.#ghost.setAttribute("transform", `translate(${spot[0]} ${spot[1]})`);
  }

  /** A frame round each spot of a move, a line between them, and the note's text.
   * @param {Way & {text: string}} note */
  #note({ taps, text }) {
    const spots = taps.map((name) => this.spots.get(name)).filter((spot) => !!spot);
    const note = svg("g", { "data-text": text });
    for (const [x, y, width, height, rx] of spots) {
      const at = { x: x - width / 2 + 2, y: y - height / 2 + 2 };
      note.append(
        svg("rect", { ...at, width: width - 4, height: height - 4, rx: Math.max(rx, 8) }),
      );
    }
    if (!spots.length) return note;
    const [[x1, y1], [x2, y2]] = [spots[0], spots[spots.length - 1]];
    note.append(svg("polyline", { points: spots.map(([x, y]) => `${x},${y}`).join(" ") }));
    if (spots.length > 1) note.append(svg("circle", { cx: x2, cy: y2, r: 11 }));
    if (text) {
      // Short of the end, so that the notes of two moves to one spot do not cover each other.
      const [x, y, width] = [x2 + (x1 - x2) * 0.3, y2 + (y1 - y2) * 0.3, 20 + 15 * text.length];
      const badge = {
        class: "board-badge",
        x: x - width / 2,
        y: y - 17,
        width,
        height: 34,
        rx: 17,
      };
      note.append(svg("rect", badge), svg("text", { x, y: y + 8, "font-size": 23 }, text));
    }
    return note;
  }
}

/** @param {Omit<Drawn, "node">} item */
function identity({ kind, x, y, place, counts }) {
  return counts ? `count ${counts}` : place ? `${kind} in ${place}` : `${kind} at ${x} ${y}`;
}

/**
 * @param {Set<Drawn>} left
 * @param {Omit<Drawn, "node">} wanted
 */
function claimNearest(left, { kind, x, y, place }) {
  const distance = (/** @type {Drawn} */ each) => Math.hypot(each.x - x, each.y - y);
  const alike = place ? [...left].filter((each) => each.place && each.kind === kind) : [];
  const nearest = alike.sort((a, b) => distance(a) - distance(b)).at(0);
  if (nearest) left.delete(nearest);
  return nearest;
}
