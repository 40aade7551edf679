// Reads a typed command, such as `/mancala vs-ai:easy clock:5 minutes`.

import { here, me, scene, users } from "./state.js";

const [INTEGER, BOOLEAN, USER, CHANNEL, ROLE, MENTIONABLE, NUMBER] = [4, 5, 6, 7, 8, 9, 10];
export const ATTACHMENT = 11;

/** Something for the visitor to put right. */
export class Mistake extends Error {}

export function availableCommands() {
  const isUsable = (command) =>
    here().kind === "group" ? command.inGroup : command.inServer && (me().manages || !command.forManagers);
  return scene.commands.filter(isUsable);
}

/**
 * Gives the command, if the text names one, with the `[option, typed]` pairs that are `given` and
 * the options that are `left`. A value runs up to the next option's name, so it may hold spaces.
 */
export function parse(text) {
  const command = availableCommands().find(({ name }) => `${text.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return {};
  const { options } = command;
  const names = new RegExp(`\\s(${options.map(({ name }) => name).join("|") || "(?!)"}):`, "i");
  const [unnamed, ...parts] = text.slice(command.name.length + 1).split(names);
  const given = [];
  for (let at = 0; at < parts.length; at += 2) {
    given.push([options.find(({ name }) => name === parts[at].toLowerCase()), parts[at + 1].trim()]);
  }
  const isLeft = (option) => !given.some(([other]) => other === option);
  let stray = unnamed.trim();
  const implied = options.find((option) => isLeft(option) && (option.required || options.length === 1));
  if (stray && implied) {
    given.unshift([implied, stray]);
    stray = "";
  }
  return { command, given, stray, left: options.filter(isLeft) }; // Discord lists the required first.
}

const CHANNEL_TYPES = { text: 0, thread: 11 };

/** The people, roles or channels that an option can name, if it is of such a type. */
function nameable({ type, channel_types: wanted }) {
  const inServer = (things) => (here().kind === "group" ? [] : things);
  const isWanted = ({ kind }) => kind in CHANNEL_TYPES && (!wanted?.length || wanted.includes(CHANNEL_TYPES[kind]));
  const roles = inServer(scene.roles);
  const channels = inServer([...scene.channels.values()].filter(isWanted));
  return { [USER]: users(), [CHANNEL]: channels, [ROLE]: roles, [MENTIONABLE]: [...users(), ...roles] }[type];
}

/** The `{ name, value }` of all that an option can be, or undefined if it is free text. */
export function choicesOf(option) {
  if (option.type === BOOLEAN) return [{ name: "True", value: true }, { name: "False", value: false }];
  const things = nameable(option);
  if (things) return things.map(({ id, name }) => ({ name, value: { id } }));
  return option.choices?.length ? option.choices : undefined;
}

const plain = (typed) => String(typed).toLowerCase().replace(/^[@#]/, "");

/** What is shown comes first. English works too, so that the examples do in any language. */
export const exactChoice = (choices, typed) =>
  choices.find(({ name }) => plain(name) === plain(typed)) ??
  choices.find(({ value, english = value }) => [plain(value), plain(english)].includes(plain(typed)));

export const matchingChoices = (choices, typed) =>
  choices.filter(({ name }) => plain(name).includes(plain(typed)));

function chosen(option, choices, typed) {
  const matching = matchingChoices(choices, typed);
  const choice = exactChoice(choices, typed) ?? (matching.length === 1 && matching[0]);
  if (choice) return choice.value;
  if (!choices.length) throw new Mistake(`There is nothing here that ${option.name} could be.`);
  throw new Mistake(`${option.name} is one of: ${choices.map(({ name }) => name).join(", ")}.`);
}

function number({ name, type, min_value: least, max_value: most }, typed) {
  const value = Number(typed);
  if (type === INTEGER ? !Number.isSafeInteger(value) : !Number.isFinite(value)) {
    throw new Mistake(`${name} must be a ${type === INTEGER ? "whole " : ""}number.`);
  }
  if (value < (least ?? value)) throw new Mistake(`${name} must be at least ${least}.`);
  if (value > (most ?? value)) throw new Mistake(`${name} must be at most ${most}.`);
  return value;
}

/** `uploads` has the files that the visitor chose, by option. */
export function valueOf(option, typed, uploads) {
  const choices = choicesOf(option);
  if (choices) return chosen(option, choices, typed);
  if (option.type === INTEGER || option.type === NUMBER) return number(option, typed);
  if (option.type === ATTACHMENT) {
    if (!uploads.has(option.name)) throw new Mistake(`Choose a file for ${option.name}.`);
    return uploads.get(option.name);
  }
  const { name, min_length: shortest, max_length: longest } = option;
  if (typed.length < (shortest ?? 0)) throw new Mistake(`${name} needs ${shortest} characters.`);
  if (typed.length > (longest ?? Infinity)) throw new Mistake(`${name} may have ${longest} characters.`);
  return typed;
}

export function optionsOf({ command, given, stray }, uploads) {
  if (stray) throw new Mistake(`Name the option that “${stray}” is for, as in option:value.`);
  const filled = given.filter(([, typed]) => typed);
  const values = Object.fromEntries(filled.map(([option, typed]) => [option.name, valueOf(option, typed, uploads)]));
  const missing = command.options.find(({ name, required }) => required && !(name in values));
  if (missing) throw new Mistake(`/${command.name} needs ${missing.name}.`);
  return values;
}
