// Making elements. Text only ever enters the page as text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
  return parent;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Record<string, string>} */
const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  moves: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  close: "M6 6l12 12M18 6L6 18",
  more: "M5 12h.01M12 12h.01M19 12h.01",
  hint: "M9.5 20.5h5M9.5 17h5c0-3 3.5-3.5 3.5-7.5a6 6 0 0 0-12 0c0 4 3.5 4.5 3.5 7.5",
  resign: "M6 21V4M6 5c4-2 7 2 12 0v9c-5 2-8-2-12 0",
  draw: "M6 9.5h12M6 14.5h12",
  takeback: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  review: "M4 4v16h16M8 15l4-5 3 3 5-6",
  replay: "M8 5v14l11-7z",
  analyse: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20",
  toStart: "M6 6v12M17 6l-6 6 6 6",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  toEnd: "M18 6v12M7 6l6 6-6 6",
  toGame: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  turn: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
};

/** @param {string} name */
export function icon(name) {
  if (!Object.hasOwn(ICONS, name)) return null;
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", ICONS[name]);
  return svg;
}
