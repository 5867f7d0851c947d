// The dialog before every visit: who is listed there, and what going would cost.

function openPlace(address) {
  const state = session.state;
  const closed = state.phase === "playing" ? whyClosed(state, address) : "finished";
  const again = state.read.includes(address);
  const names = listedAt(address).map((entry) =>
    h("li", {}, entry.name, entry.category && h("small", {}, entry.category)),
  );
  const go = () => {
    closeDialog();
    play({ do: "visit", address });
  };
  const onMap = () => {
    closeDialog();
    showOnMap(address);
  };
  openDialog(
    [plate(address), districtOf(address)?.name],
    names.length > 0
      ? h("ul", { class: "residents" }, names)
      : h("p", { class: "nothing" }, t("nobodyListed")),
    h(
      "p",
      { class: closed ? "problem" : "aside" },
      closed ? t(`closed-${closed}`) : costText(state, address),
    ),
    h(
      "div",
      { class: "actions" },
      housesByAddress.has(address) && button("on-map", t("showOnMap"), onMap),
      !closed && button("visit", t(again ? "readAgain" : "visit"), go, "primary"),
    ),
  );
}

function costText(state, address) {
  if (state.level === "intern") return "";
  const before = state.visits.some((visit) => visit.address === address);
  const cost = visitsLeft(state) === 1 ? t("lastVisit") : t("visitCost", { n: visitsLeft(state) });
  return before ? `${t("beenHere")} ${cost}` : cost;
}
