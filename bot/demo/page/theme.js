// Light or dark: the system's, until the visitor switches.

import { byId } from "./dom.js";

const { dataset } = document.documentElement;

export function listenForTheme() {
  dataset.theme = sessionStorage.getItem("theme") ?? "system";
  byId("theme").onclick = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const opposite = system === "dark" ? "light" : "dark";
    dataset.theme = dataset.theme === opposite ? "system" : opposite;
    sessionStorage.setItem("theme", dataset.theme);
  };
}
