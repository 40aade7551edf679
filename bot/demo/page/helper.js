// The panel above the input: commands, then a command's options, then an option's values.
// Each entry carries the text that the input will hold once it is tapped.

import { ATTACHMENT, availableCommands, choicesOf, exactChoice, matchingChoices, parse } from "./commands.js";
import { element } from "./dom.js";
import { choiceRow } from "./sheet.js";

const listOf = (rows) => element("div", { class: "choices", role: "listbox" }, rows);
const heading = (name, description) =>
  element("p", {}, element("b", {}, name), element("small", {}, description));
export const written = (command, given) =>
  [`/${command.name}`, ...given.map(([{ name }, typed]) => `${name}:${typed}`)].join(" ");

/** Goes on to the next required option, if there is one. */
export function advanced(text) {
  const next = parse(text).left?.find(({ required }) => required);
  return `${text.trimEnd()} ${next ? `${next.name}:` : ""}`;
}

/** The option that is being typed, as `[option, typed]`. */
export function activeOption(text) {
  const last = parse(text).given?.at(-1);
  return last && !(last[1] && text.endsWith(" ")) ? last : [];
}

function commandList(text) {
  const typed = text.slice(1).trim().toLowerCase();
  const found = availableCommands().filter(({ name }) => name.includes(typed));
  found.sort((a, b) => b.name.startsWith(typed) - a.name.startsWith(typed));
  if (!found.length) return [heading("No such command here", "Type / to see them all.")];
  const row = ({ name, description }) =>
    choiceRow({ label: `/${name}`, description }, { "data-draft": advanced(`/${name}`) });
  return [listOf(found.map(row))];
}

function valueList({ command, given }, [option, typed], suggestions) {
  const draft = (value) => ({ "data-draft": advanced(written(command, [...given.slice(0, -1), [option, value]])) });
  if (option.type === ATTACHMENT) return [choiceRow({ label: "Choose a file…" }, { "data-upload": true })];
  if (option.autocomplete) return suggestions.map(({ name, value }) => choiceRow({ label: name }, draft(value)));
  const matching = matchingChoices(choicesOf(option) ?? [], typed);
  return matching.map(({ name }) => choiceRow({ label: name }, draft(name)));
}

/** Drops the start of the option's name, if the visitor had begun to type it. */
function withOption({ command, given }, option) {
  const finished = given.filter(([, typed]) => typed).map(([other, typed]) => {
    const [, value, begun] = typed.match(/^(.+) (\S+)$/) ?? [];
    const isName = begun && option.name.startsWith(begun) && exactChoice(choicesOf(other) ?? [], value);
    return [other, isName ? value : typed];
  });
  return written(command, [...finished, [option, ""]]);
}

function optionChips(parsed) {
  const chip = (option) => {
    const look = option.required ? "chip required" : "chip";
    const attributes = { class: look, type: "button", "data-draft": withOption(parsed, option) };
    return element("button", attributes, option.name);
  };
  const begun = parsed.left.filter(({ name }) => name.startsWith(parsed.stray));
  return element("div", { class: "chips" }, (begun.length ? begun : parsed.left).map(chip));
}

export function drawHelper(text, suggestions) {
  if (!text.startsWith("/")) return [];
  const parsed = parse(text);
  if (!parsed.command) return commandList(text);
  const active = activeOption(text);
  const { name, description } = active[0] ?? parsed.command;
  return [
    heading(active[0] ? name : `/${name}`, description),
    listOf(active[0] && valueList(parsed, active, suggestions)),
    optionChips(parsed),
  ];
}
