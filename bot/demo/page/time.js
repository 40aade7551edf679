// Discord's timestamps, `<t:seconds:style>`.

import { element } from "./dom.js";
import { scene } from "./state.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const formats = {};

function formatOf(style) {
  const { locale } = scene;
  return (formats[`${locale} ${style}`] ??=
    style === "R" ? new Intl.RelativeTimeFormat(locale) : new Intl.DateTimeFormat(locale, STYLES[style]));
}

function relative(seconds) {
  const ahead = seconds - Date.now() / 1000;
  const unit = Object.keys(UNITS).find((name) => Math.abs(ahead) >= UNITS[name]) ?? "second";
  return formatOf("R").format(Math.round(ahead / UNITS[unit]), unit);
}

export function timestamp(seconds, style = "f") {
  if (style === "R") return element("time", { "data-relative": seconds }, relative(seconds));
  return element("time", {}, formatOf(style).format(seconds * 1000));
}

export function refreshTimestamps() {
  for (const time of document.querySelectorAll("[data-relative]")) {
    const words = relative(Number(time.dataset.relative));
    if (time.textContent !== words) time.firstChild.data = words;
  }
}
