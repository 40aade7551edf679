// The switch for the language of all four people and of their server.

import { act } from "./connection.js";
import { byId } from "./dom.js";
import { openSheet } from "./sheet.js";
import { scene } from "./state.js";

/** The page's `lang` decides whether a Han character takes its Japanese or its Chinese shape. */
export function showLanguage() {
  document.documentElement.lang = scene.locale;
  const { name } = scene.languages.find(({ locale }) => locale === scene.locale);
  byId("language").textContent = `Language: ${name}`;
}

export function listenForLanguage() {
  const option = ({ name, locale }) => ({ label: name, value: locale, lang: locale, default: locale === scene.locale });
  byId("language").onclick = () =>
    openSheet({ placeholder: "Language", options: scene.languages.map(option) }, ([locale]) => {
      document.body.classList.remove("browsing");
      act({ do: "speak", locale });
    });
}
