// Draws components, classic and V2, and the files that they show.

import { classes, element } from "./dom.js";
import { emoji, linkTo, markdown } from "./markdown.js";
import { fileUrl } from "./state.js";

const GREY = 2;
const LARGE_SPACING = 2;
const TALLEST_PICTURE = 350;
const WIDEST_PICTURE = 400;

function download(file) {
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  const attributes = { class: "file", href: fileUrl(file.id), download: file.filename };
  return element("a", attributes, file.filename, element("small", {}, `${size} · Download`));
}

export function attachment(file, description = file.description) {
  if (!file.width) return download(file);
  const scale = Math.min(1, WIDEST_PICTURE / file.width, TALLEST_PICTURE / file.height);
  const [width, height] = [file.width, file.height].map((side) => Math.round(side * scale));
  const alt = description ?? file.filename;
  return element("img", { class: "picture", src: fileUrl(file.id), alt, width, height });
}

const named = ({ attachment_id: id }, { files }) => files.find((file) => file.id === id);

/** A picture from elsewhere is only linked to, since the page asks no other host for anything. */
function media({ media, description }, message) {
  const file = named(media, message);
  return file ? attachment(file, description) : element("a", linkTo(media.url), media.url);
}

const face = (holder) => [
  holder.emoji && emoji(holder.emoji),
  holder.label && element("span", { class: "label" }, holder.label),
];

function control(component, message, look, content) {
  const attributes = {
    class: classes(look, message.waitingFor === component.custom_id && "waiting"),
    "data-custom-id": component.custom_id,
    disabled: Boolean(component.disabled),
  };
  return element("button", attributes, content);
}

function button(component, message) {
  const look = `button style-${component.style ?? GREY}`;
  if (!component.url) return control(component, message, look, face(component));
  const link = component.disabled ? { "aria-disabled": "true" } : linkTo(component.url);
  return element("a", { class: look, ...link }, face(component));
}

function select(component, message) {
  const chosen = (component.options ?? []).filter((option) => option.default);
  const shown = chosen.length ? chosen : [{ label: component.placeholder ?? "Make a selection" }];
  return control(component, message, "select", shown.map(face));
}

const row = (component, message) => element("div", { class: "row" }, inside(component, message));

function section(component, message) {
  const text = element("div", {}, inside(component, message));
  return element("div", { class: "section" }, text, draw(component.accessory, message));
}

function gallery({ items }, message) {
  const look = classes("gallery", items.length > 1 && "several");
  return element("div", { class: look }, items.map((item) => media(item, message)));
}

function separator({ divider, spacing }) {
  const look = classes("separator", divider === false && "blank", spacing === LARGE_SPACING && "large");
  return element("hr", { class: look });
}

function container(component, message) {
  const colour = component.accent_color?.toString(16).padStart(6, "0");
  const style = colour ? `--accent: #${colour}` : "";
  return element("div", { class: "container", style }, inside(component, message));
}

const BY_TYPE = {
  1: row,
  2: button,
  3: select,
  5: select,
  6: select,
  9: section,
  10: ({ content }, message) => markdown(content, message),
  11: media,
  12: gallery,
  13: ({ file }, message) => download(named(file, message)),
  14: separator,
  17: container,
};

const unknown = ({ type }) => element("small", {}, `The demo cannot draw a component of type ${type}.`);
const draw = (component, message) => (BY_TYPE[component.type] ?? unknown)(component, message);
const inside = (parent, message) => parent.components.map((child) => draw(child, message));

export const drawComponents = (message) => inside(message, message);

export function findComponent(parent, customId) {
  if (parent.custom_id === customId) return parent;
  const children = [...(parent.components ?? []), parent.accessory].filter(Boolean);
  return children.map((child) => findComponent(child, customId)).find(Boolean);
}
