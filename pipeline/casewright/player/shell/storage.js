// Browsers may refuse storage, or run out of it. The game then lasts as long as the page.

function storageKey(part) {
  return `casewright:${bundle.kind}:${bundle.name}:${part}`;
}

function remember(part, value) {
  try {
    localStorage.setItem(storageKey(part), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function recall(part) {
  try {
    const value = JSON.parse(localStorage.getItem(storageKey(part)));
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

function canRemember() {
  return remember("jottings", jottings);
}
