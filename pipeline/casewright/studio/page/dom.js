export const byId = (id) => document.getElementById(id);

// Strings among the children become text, so nothing that an author typed is ever markup.
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

const drawn = new WeakMap();

// Redraws only when the data differ, so that focus, selection and open details survive.
export function draw(parent, data, children) {
  const key = JSON.stringify(data);
  if (drawn.get(parent) === key) return;
  drawn.set(parent, key);
  parent.replaceChildren(...children().flat().filter(Boolean));
}

// Messages set what is to be typed between backticks.
export function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function caseLink(key, tab) {
  return `#${encodeURIComponent(key)}${tab ? `/${tab}` : ""}`;
}

export function caseFile(key, name) {
  return `/cases/${encodeURIComponent(key)}/${name}`;
}
