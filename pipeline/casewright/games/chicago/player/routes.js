// A playthrough as a saved route under `expect: routes:`, and back.

function writeRoute({ states, position, played }) {
  const steps = [];
  const guesses = new Set();
  let last = states[Math.min(position, 1)];
  played.forEach((move, index) => {
    // A saved route ends at the Time Crunch.
    if (move.do !== "visit" || states[index].overtime) return;
    if (!knownAddresses(states[index]).includes(move.address)) guesses.add(move.address);
    steps.push(move.address);
    last = states[index + 1];
  });
  return routeSnippet({
    level: last.level,
    solves: answerable(last.read).every(Boolean),
    steps: `[${steps.join(", ")}]`,
    ...(guesses.size > 0 && { guesses: `[${[...guesses].join(", ")}]` }),
  });
}

function readRoute(text) {
  const addresses = routeSteps(text).map((step) => asAddress(step.address ?? String(step)));
  if (!addresses.some(Boolean)) return [];
  const typed = searchForm(routeField(text, "level") ?? "journalist");
  const level = LEVELS.find((each) => each === typed || searchForm(t(each)) === typed);
  return [{ do: "begin", level }, ...addresses.map((address) => ({ do: "visit", address }))];
}
