// A scene, as bot/games/scenes.py writes it. Only the type checker reads this file.

/**
 * @typedef {object} Scene
 * @property {number} aspect  Its width / height on a phone.
 * @property {Way[]} moves  Those that the viewer may make now.
 * @property {string} [text]  For a game with no picture, which has none of the drawn parts.
 * @property {Layout[]} [layouts]
 * @property {Record<string, Sprite>} [sprites]
 * @property {string} [ground]  A colour to put behind it.
 * @property {Record<string, string>} [light]  Colours to replace in a light theme.
 * @property {string} [description]  The position, for a screen reader.
 * @property {Record<string, string>} [labels]  For the spots whose name is not their label.
 * @property {number} [mover]
 * @property {(Way & {seat: number})[]} [last]  The latest turn.
 * @property {(Way & {text: string})[]} [notes]
 * @property {string} [zoom]  The label of the slider, if the board may need one.
 * @property {{placement: string, berths: number}[]} [movables]  The pieces of a set-up.
 * @property {Berth[][]} [berths]
 * @property {string} [howToLay]
 * @property {boolean} [isDraft]  Its moves are spots to tap, again and again, to set a position up.
 */

/**
 * @typedef {object} Way  How a move is made: see `Way` in bot/pictures/shapes.py.
 * @property {string} move
 * @property {string[]} taps
 * @property {string[]} [travel]
 * @property {string} [puts]
 * @property {string} [takes]
 */

/** @typedef {{size: [number, number], items: Item[]}} Layout */
/** @typedef {[sprite: string, x: number, y: number, place?: string, counts?: string]} Item */
/** @typedef {{shapes?: Shape[], spots?: Record<string, Spot>, kind?: string}} Sprite */
/** @typedef {[x: number, y: number, width: number, height: number, radius: number, isLine: number]} Spot */
/** @typedef {[placement: string, sprite: string, spot: Spot]} Berth */
/** @typedef {string | [first: string, last: string, start: number, end: number, x?: number, y?: number]} Paint */

/**
 * @typedef {["box", number, number, Paint, width: number, height: number, radius: number, pen: number]
 *   | ["polygon" | "polyline", number, number, Paint, points: string, pen: number]
 *   | ["text", number, number, Paint, words: string, size: number]} Shape
 */

/**
 * @typedef {object} Target  Something that can be tapped now.
 * @property {string} name
 * @property {string} label
 * @property {Spot} [spot]  Without one it is a button below the board.
 * @property {string} [look]  Classes: "lifts", "picked", "free", "held" or "noted".
 * @property {string} [text]  A button's.
 * @property {string} [help]
 */

/**
 * @typedef {object} Hand  What taps, drags and keys mean, in play or in a set-up.
 * @property {() => Target[]} targets
 * @property {(name: string) => void} tap
 * @property {(name: string) => string} lift  Gives the place of the piece that is being dragged.
 * @property {(name: string, onto: string | undefined, x: number, y: number) => void} drop
 * @property {(name: string, dx: number, dy: number) => boolean} nudge  False to move the focus.
 * @property {(name: string) => string | undefined} preview  A sprite to show under the mouse.
 * @property {() => void} cancel
 */

export {};
