// A playthrough as a saved route under `expect: routes:`, and back.

function writeRoute({ state }) {
  return routeSnippet({
    solves: answerable(state.held).every(Boolean),
    steps: state.route.map(
      ({ source, card, minutes }) => `{source: ${source}, card: ${card}, minutes: ${minutes}}`,
    ),
  });
}

function readRoute(text) {
  const whole = (typed) => (typed === undefined ? undefined : parseInt(typed, 10));
  const moves = routeSteps(text).map((step) => {
    const { card, source, minutes } = typeof step === "string" ? { card: step } : step;
    return { do: "follow", card: whole(card), source: whole(source), minutes: whole(minutes) };
  });
  return moves.some((move) => move.card >= 0) ? [{ do: "begin" }, ...moves] : [];
}
