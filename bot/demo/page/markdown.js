// Discord's markdown, which is not CommonMark: a newline breaks the line, and `__` underlines.

import { classes, element } from "./dom.js";
import { fileUrl, scene, userById, visit } from "./state.js";
import { timestamp } from "./time.js";

const PICTOGRAPH = String.raw`(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F)`;
const JOINED = String.raw`[\p{Emoji_Modifier}\uFE0F]*(?:\u200D\p{Extended_Pictographic}\uFE0F?)*`;
const EMOJI = String.raw`\p{Regional_Indicator}{2}|[#*0-9]\uFE0F?\u20E3|${PICTOGRAPH}${JOINED}`;
const ANY_EMOJI = new RegExp(String.raw`<a?:\w+:\d+>|${EMOJI}`, "gu");
const MOST_JUMBO = 30;
const IN_DISCORD = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?/;

export function emoji({ id, name }) {
  if (!id) return element("span", { class: "emoji" }, name);
  return element("img", { class: "emoji", src: fileUrl(id), alt: `:${name}:` });
}

/** The attributes of a link. One to a channel or a message stays inside the page. */
export function linkTo(url) {
  const [, channel, message] = url.match(IN_DISCORD) ?? [];
  if (channel) return { href: location.hash, "data-channel": channel, "data-message": message };
  return /^https?:\/\//.test(url) ? { href: url, target: "_blank", rel: "noreferrer" } : {};
}

export function channelMention(id, message) {
  const name = scene.channels.get(id)?.name ?? "unknown";
  const link = linkTo(`https://discord.com/channels/@me/${id}/${message ?? ""}`);
  return element("a", { class: "mention", ...link }, `#${name}`, message && " › message");
}

function bareLink(url) {
  const [, channel, message] = url.match(IN_DISCORD) ?? [];
  return channel ? channelMention(channel, message) : element("a", linkTo(url), url);
}

const mention = (text) => element("span", { class: "mention" }, text);
const roleName = (id) => `@${scene.roles.find((role) => role.id === id)?.name.replace(/^@/, "") ?? "unknown-role"}`;
const styled = (tag, attributes) => (_, inner) => element(tag, attributes, inline(inner));

const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (_, character) => character],
  [/(``?)(.*?[^`])\1(?!`)/sy, (_, __, code) => element("code", {}, code)],
  [/<a?:(\w+):(\d+)>/y, (_, name, id) => emoji({ id, name })],
  [/<@!?(\d+)>/y, (_, id) => element("span", { class: "mention", "data-user": id })],
  [/<@&(\d+)>/y, (_, id) => mention(roleName(id))],
  [/<#(\d+)>/y, (_, id) => channelMention(id)],
  [/<(\/[\w -]+):\d+>/y, (_, name) => element("button", { class: "mention", "data-draft": name }, name)],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (_, seconds, style) => timestamp(Number(seconds), style)],
  [/\[([^\[\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (_, text, url) => element("a", linkTo(url), inline(text))],
  [/<(https?:\/\/[^\s>]+)>/y, (_, url) => bareLink(url)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, bareLink],
  [new RegExp(EMOJI, "uy"), (name) => emoji({ name })],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, styled("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, styled("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<=\S)\*(?!\*)/sy, styled("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, styled("em")],
  [/~~(.+?)~~/sy, styled("s")],
  [/\|\|(.+?)\|\|/sy, styled("span", { class: "spoiler", tabindex: 0 })],
];

const heading = (_, marks, text) => element(`h${marks.length}`, {}, inline(text));
const quote = (lines) => element("blockquote", {}, blocks(lines.replace(/^> /gm, "")));

function list(lines) {
  const items = [...lines.matchAll(/^( *)(?:[-*]|(\d+)\.) +(.*)/gm)];
  const start = items[0][2];
  const item = ([, indent, , text]) => element("li", { class: indent && "nested" }, inline(text));
  return element(start ? "ol" : "ul", { start }, items.map(item));
}

const BLOCKS = [
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, (_, code) => element("pre", {}, code)],
  [/^(#{1,3}) +(.+)\n?/my, heading],
  [/^-# +(.+)\n?/my, (_, text) => element("small", {}, inline(text))],
  [/^>>> ([^]+)/my, (_, text) => element("blockquote", {}, blocks(text))],
  [/(?:^> .*\n?)+/my, quote],
  [/(?:^ *(?:[-*]|\d+\.) +.+\n?)+/my, list],
  ...INLINE,
];

function firstMatch(rules, text, at) {
  for (const [pattern, draw] of rules) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) return [found[0].length, draw(...found)];
  }
  return [1, text[at]];
}

function parse(rules, text) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    const [length, node] = firstMatch(rules, text, at);
    if (typeof node === "string" && typeof nodes.at(-1) === "string") nodes.push(nodes.pop() + node);
    else nodes.push(node);
    at += length;
  }
  return nodes;
}

const inline = (text) => parse(INLINE, text);
const blocks = (text) => parse(BLOCKS, text);

/** Like a client that has cached nobody, it knows only its own user and the message's `mentions`. */
export function markdown(text, { mentions }) {
  const emojis = text.match(ANY_EMOJI)?.length ?? 0;
  const isJumbo = emojis > 0 && emojis <= MOST_JUMBO && !text.replace(ANY_EMOJI, "").trim();
  const drawn = element("div", { class: classes("text", isJumbo && "jumbo") }, blocks(text.trim()));
  for (const span of drawn.querySelectorAll("[data-user]")) {
    const { user } = span.dataset;
    const isKnown = user === visit.person || mentions.includes(user);
    span.textContent = `@${(isKnown && userById(user)?.name) || "unknown-user"}`;
  }
  return drawn;
}
