// The member's language, and other members' names. Both come from the server.

import { element } from "./dom.js";

/** @type {Record<string, string>} */
export const words = {};
/** @type {Map<string, string>} */
export const names = new Map();

/** @param {{language: string, words: Record<string, string>}} told */
export function learnWords(told) {
  Object.assign(words, told.words);
  document.documentElement.lang = told.language.replace("_", "-");
}

/** Before sign-in, only the browser can say which language. */
export async function needWords() {
  if (words.close) return;
  const answer = await fetch(`words?${new URLSearchParams({ locale: navigator.language })}`);
  learnWords(await answer.json());
}

/** @param {string} id */
export function nameOf(id) {
  const name = element("bdi", { className: "name" }, names.get(id) ?? words.someone);
  name.dataset.member = id;
  return name;
}

/**
 * @param {string} id
 * @param {string} name
 */
export function learnName(id, name) {
  names.set(id, name);
  for (const shown of document.querySelectorAll(`[data-member="${id}"]`)) shown.textContent = name;
}
