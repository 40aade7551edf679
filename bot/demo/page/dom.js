// Makes and updates elements. Strings only ever become text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") made.style.cssText = value; // The page's policy forbids the attribute.
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value != null) made.setAttribute(name, value);
  }
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

export const classes = (...names) => names.filter(Boolean).join(" ");

/** Changes only what differs, so that nothing flickers and a finger keeps its target. */
export function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName) {
    old.replaceWith(fresh);
  } else if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
  } else {
    for (const name of old.getAttributeNames()) {
      if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (name === "style") old.style.cssText = value;
      else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    morphChildren(old, [...fresh.childNodes]);
  }
}

export function morphChildren(parent, children) {
  const old = [...parent.childNodes];
  children.forEach((child, at) => (old[at] ? morph(old[at], child) : parent.append(child)));
  for (const extra of old.slice(children.length)) extra.remove();
}

/** Listens on `root`, so that the elements inside it can come and go. */
export function onTap(root, selector, handler) {
  root.addEventListener("click", (event) => {
    const target = event.target.closest(selector);
    if (!target) return;
    event.preventDefault();
    handler(target);
  });
}
