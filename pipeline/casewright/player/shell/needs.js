// Conditions on what players hold: `requires` and `evidence` in a bundle.

function isMet(needs, held) {
  const met = [
    ...needs.items.map((item) => held.includes(item)),
    ...(needs.groups ?? []).map((group) => isMet(group, held)),
  ];
  return needs.need === "all" ? met.every(Boolean) : met.some(Boolean);
}

// The items held that meet a condition.
function heldPart(needs, held) {
  const groups = (needs.groups ?? []).filter((group) => isMet(group, held));
  const items = needs.items.filter((item) => held.includes(item));
  return [...new Set([...items, ...groups.flatMap((group) => heldPart(group, held))])];
}

// What is left of a condition that is not met.
function missingPart(needs, held) {
  const groups = (needs.groups ?? []).filter((group) => !isMet(group, held));
  const items = needs.items.filter((item) => !held.includes(item));
  return { need: needs.need, items, groups: groups.map((group) => missingPart(group, held)) };
}

function needsText(needs, nameOf, nested = false) {
  const groups = needs.groups ?? [];
  const several = needs.items.length + groups.length > 1;
  const parts = [
    ...needs.items.map(nameOf),
    ...groups.map((group) => needsText(group, nameOf, nested || several)),
  ];
  const text = listed(parts, needs.need === "all" ? "conjunction" : "disjunction");
  return nested && several ? `(${text})` : text;
}

// A draft may hold a number or an id twice. The first one counts.
function indexBy(entries, key) {
  return new Map(entries.map((entry) => [entry[key], entry]).reverse());
}
