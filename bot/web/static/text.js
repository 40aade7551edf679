// The part of Discord's markdown that the bot writes, as elements.

import { clockOf, serverTime } from "./clock.js";
import { element } from "./dom.js";
import { nameOf, words } from "./words.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * @param {number} moment
 * @param {string} style Discord's letter.
 */
function time(moment, style) {
  const language = document.documentElement.lang;
  if (style === "R") {
    const ahead = moment - serverTime();
    const [unit, size] = UNITS.find(([, seconds]) => Math.abs(ahead) >= seconds) ?? ["second", 1];
    return new Intl.RelativeTimeFormat(language).format(Math.round(ahead / size), unit);
  }
  return new Date(moment * 1000).toLocaleString(language, {
    dateStyle: /t/i.test(style) ? undefined : "long",
    timeStyle: /d/i.test(style) ? undefined : "short",
  });
}

/**
 * @param {string} href
 * @param {(Node | string)[]} label
 */
export const link = (href, ...label) =>
  element("a", { href, target: "_blank", rel: "noreferrer" }, ...label);

const DISCORD = String.raw`https://discord\.com/channels/[\w@/]+`;

/** @type {[RegExp, (...found: string[]) => Node | string][]} */
const RULES = [
  [/```\n?(.+?)\n?```\n?/sy, (code) => element("pre", {}, code)],
  [/^-# (.+)\n?/my, (line) => element("small", {}, ...rich(line))],
  [/^#{1,3} (.+)\n?/my, (line) => element("h2", {}, ...rich(line))],
  [/^[-*] /my, () => "• "],
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/`([^`]+)`/y, (code) => element("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*/sy, (inner) => element("strong", {}, ...rich(inner))],
  [/\*(\S(?:\\.|[^\\*\n])*)\*/y, (inner) => element("em", {}, ...rich(inner))],
  [/~~(.+?)~~/y, (inner) => element("s", {}, ...rich(inner))],
  [/<@(\d+)>/y, nameOf],
  [/<(?:#|@&)\d+>/y, () => "Discord"],
  [/<a?:\w+:\d+>/y, () => "▪"],
  [/<(\/[\w -]+):\d+>/y, (command) => element("code", {}, command)],
  [/<t:(\d{1,12})(?::(\w))?>/y, (moment, style = "f") => time(Number(moment), style)],
  // The page's own: it counts down.
  [/<clock:([\d.]+)>/y, (moment) => clockOf({ deadline: Number(moment) }) ?? ""],
  [
    new RegExp(String.raw`\[([^\]\n]+)\]\(<?(${DISCORD})>?\)`, "y"),
    (label, url) => link(url, ...rich(label)),
  ],
  [new RegExp(`(${DISCORD})`, "y"), (url) => link(url, words.inDiscord)],
];

/**
 * @param {string} text
 * @param {number} at
 * @returns {[length: number, part: Node | string]}
 */
function partAt(text, at) {
  for (const [pattern, draw] of RULES) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) return [found[0].length, draw(...found.slice(1))];
  }
  return [1, text[at]];
}

/** @param {string} text */
export function rich(text) {
  /** @type {(Node | string)[]} */
  const parts = [];
  for (let at = 0; at < text.length; ) {
    const [length, part] = partAt(text, at);
    const joins = typeof part === "string" && typeof parts.at(-1) === "string";
    parts.push(joins ? parts.pop() + part : part);
    at += length;
  }
  return parts;
}
