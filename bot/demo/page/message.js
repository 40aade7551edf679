// Draws one entry of the timeline.

import { attachment, drawComponents } from "./components.js";
import { classes, element } from "./dom.js";
import { channelMention, markdown } from "./markdown.js";
import { pingsIn, scene, userById, visit } from "./state.js";
import { timestamp } from "./time.js";

export const faceOf = (person) => `face face-${scene.people.indexOf(person)}`;
export const badge = (count) => count > 0 && element("span", { class: "badge" }, String(count));

function avatar(author) {
  if (author === scene.bot) return element("img", { class: "avatar", src: "icon.svg", alt: "" });
  const attributes = { class: `avatar ${faceOf(author)}`, "aria-hidden": "true" };
  return element("div", attributes, author?.name ?? "Hi!");
}

function byline(message, author) {
  const tag = author === scene.bot && element("span", { class: "tag" }, "APP");
  const name = element("b", {}, author?.name ?? "Welcome");
  return element("div", { class: "byline" }, name, tag, timestamp(message.sentAt, "t"));
}

function cause({ askedBy, command }) {
  const name = element("span", { class: "mention" }, `/${command}`);
  return element("div", { class: "cause" }, `${userById(askedBy).name} used `, name);
}

function body(message) {
  if (message.thinking) return element("div", { class: "thinking" }, `${scene.bot.name} is thinking…`);
  const example = (text) => element("button", { class: "chip", "data-example": text }, text);
  return [
    message.content && markdown(message.content, message),
    !message.v2 && message.files.map((file) => attachment(file)),
    drawComponents(message),
    message.examples?.length > 0 && element("div", { class: "chips" }, message.examples.map(example)),
    message.examples?.length > 0 && element("button", { class: "side-by-side" }, "Play Ada against Bob, side by side"),
  ];
}

function privateNote() {
  const dismiss = element("button", { class: "dismiss" }, "Dismiss message");
  return element("div", { class: "note" }, "Only you can see this · ", dismiss);
}

export function drawMessage(message) {
  const author = userById(message.author);
  const look = classes("message", message.private && "private", message.pings.includes(visit.person) && "pinged");
  return element(
    "article",
    { class: look, "data-id": message.id, "data-version": message.version },
    message.command && cause(message),
    avatar(author),
    byline(message, author),
    element("div", { class: "body" }, body(message)),
    message.failedFor === visit.person && element("div", { class: "failure", role: "alert" }, "This interaction failed"),
    message.private && privateNote(),
  );
}

export function drawThreadStart(thread) {
  const words = [`${scene.bot.name} started a thread: `, channelMention(thread.id), badge(pingsIn(thread.id))];
  return element("article", { class: "message started", "data-id": thread.id }, words);
}
