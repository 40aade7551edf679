// A select's options, in a sheet from the bottom of the screen.

import { byId, element } from "./dom.js";
import { emoji } from "./markdown.js";

const sheet = byId("sheet");

export function choiceRow({ label, description, emoji: icon }, attributes) {
  const words = element("span", {}, element("span", {}, label), description && element("small", {}, description));
  return element("button", { class: "choice", type: "button", role: "option", ...attributes }, icon && emoji(icon), words);
}

/** Calls `onChosen` with the values, unless the sheet is closed first. */
export function openSheet(select, onChosen) {
  const { min_values: fewest = 1, max_values: most = 1 } = select;
  const rows = select.options.map((option) =>
    choiceRow(option, { value: option.value, lang: option.lang, "aria-selected": String(Boolean(option.default)) }),
  );
  const chosen = () => rows.filter((row) => row.ariaSelected === "true").map((row) => row.value);
  const confirm = element("button", { class: "button style-1", hidden: most === 1 }, "Select");
  const checkCount = () => (confirm.disabled = chosen().length < fewest || chosen().length > most);
  const finish = (values) => {
    sheet.close();
    onChosen(values);
  };
  for (const row of rows) {
    row.onclick = () => {
      if (most === 1) return finish([row.value]);
      row.ariaSelected = String(row.ariaSelected !== "true");
      checkCount();
    };
  }
  confirm.onclick = () => finish(chosen());
  checkCount();
  sheet.replaceChildren(
    element("h2", {}, select.placeholder ?? "Make a selection"),
    element("div", { class: "choices", role: "listbox" }, rows),
    confirm,
  );
  sheet.showModal();
}

sheet.onclick = ({ target }) => {
  if (target === sheet) sheet.close(); // Its backdrop.
};
