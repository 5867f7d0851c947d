"""Black Stories in Chromium, held to play.py at every step."""

from random import Random

from casewright.games.black_stories.play import Sheet, deal, scores, winners
from tests.support.browser import showcase
from tests.support.cases import box, model

pytest_plugins = ["tests.support.browser"]

PLAYED = """([symbol, seed, sheets]) => {
  const press = (...keys) => keys.forEach((key) => {
    const control = document.querySelector(`[data-key="${key}"]`);
    control.click();
  });
  const texts = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent);
  const read = (selector) => [texts(selector), press("next")][0];
  const pieces = [0, 1, 2, 3, 4, 5, 6];
  Math.random = () => seed / 2 ** 32;
  press(`symbol-${symbol}`, `players-${sheets.length}`, "deal");
  const seen = { suspects: read(".line-up h3") };
  seen.reports = sheets.map(() => (press("lift"), read(".lines li")));
  seen.evidence = pieces.flatMap(() => read(".red-side .prose"));
  for (const [guesses, accused] of sheets) {
    const marks = guesses.map((seat, piece) => `guess-${piece}-${seat}`);
    press("lift", ...marks, ...accused.map((seat) => `accuse-${seat}`), "hand-in");
  }
  seen.owners = pieces.flatMap(() => read('[data-key="owner"]'));
  seen.totals = sheets.flatMap((_, seat) => texts(`[data-key="total-${seat}"]`));
  seen.winners = texts(".winner h3 b").length;
  const [culprits] = texts(".culprit h2");
  seen.culprits = seen.suspects.filter((name) => culprits.includes(name));
  press("again", "confirm");
  return seen;
}"""


def random_sheet(dealt, random):
    seats = range(len(dealt.hands))
    guesses = [owner if random.random() < 0.3 else random.choice(seats) for owner in dealt.owners]
    return Sheet(tuple(guesses), frozenset(random.sample(seats, random.randint(1, 2))))


def test_random_games_agree_with_python(player):
    case = showcase("hotel-immortelle/case.yaml")
    cards = {card.number: card for card in case.cards}
    random, ties, penalties = Random(2), 0, 0
    player.open(case)
    for players in [3, 4, 5, 6] * 2:
        symbol, seed = random.choice(case.cases).symbol, random.getrandbits(32)
        dealt = deal(case, symbol, players, seed)
        suspects = [case.suspects[index] for index in dealt.suspects]
        sheets = [random_sheet(dealt, random) for _ in suspects]
        results = scores(dealt, sheets)
        filled = [[list(sheet.guesses), sorted(sheet.accused)] for sheet in sheets]
        assert player.page.evaluate(PLAYED, [symbol, seed, filled]) == {
            "suspects": [suspect.name for suspect in suspects],
            "reports": [
                [cards[number].lines[suspect.letter].plain for number in hand]
                for suspect, hand in zip(suspects, dealt.hands, strict=True)
            ],
            "evidence": [cards[number].evidence.plain for number in dealt.evidence],
            "owners": [suspects[seat].name for seat in dealt.owners],
            "totals": [str(score.total).replace("-", "−") for score in results],
            "winners": len(winners(results)),
            "culprits": [suspects[seat].name for seat in sorted(dealt.culprits)],
        }
        ties += len(dealt.culprits) > 1
        penalties += any(score.unrecognised_cards for score in results)
    assert ties and penalties


def test_secrets_stay_behind_the_curtain_over_undo_and_reload(player):
    player.open(model(box()))
    player["name-0"].fill("Ada")
    player.click("deal", "next", "lift")
    line = player.page.locator(".lines li").first.text_content()
    player.click("next", "undo")
    assert "Pass the phone toAda" in player.text()
    player.click("lift")
    assert line in player.text()
    player.page.reload()
    assert line not in player.text()


def test_a_sheet_must_be_complete_and_outlasts_a_reload(player):
    player.open(model(box())).click("deal")
    player.page.evaluate("for (let i = 0; i < 10; i++) casewright.session.play({do: 'next'})")
    player.click("next", "lift", *(f"guess-{piece}-1" for piece in range(5)), "hand-in")
    assert player.text(".problem") == "Still without a suspect: 6 and 7."
    player.page.reload()
    player.click("lift", "guess-5-0", "guess-6-2", "hand-in")
    assert player.text(".problem") == "Name at least one culprit."
    player.click("accuse-1", "hand-in", "lift")
    assert player.state["sheets"][0]["guesses"] == [1, 1, 1, 1, 1, 0, 2]
    assert player.page.locator("input:checked").count() == 0
    played = player.state
    player.paste(player.export())
    player.click("replay-end")
    assert player.state == played


def test_a_draft_offers_only_the_tables_that_it_can_deal_to(player):
    cards = [card for card in box()["cards"] if "skull" in card["symbols"]]
    player.open(model(box() | {"cards": cards[:11]}), draft=True)
    assert [player[f"players-{count}"].is_enabled() for count in (5, 6)] == [True, False]
    player.click("deal")
    assert [len(hand) for hand in player.state["deal"]["hands"]] == [3, 3, 3]
    case = model(box() | {"cards": cards[:2]})
    assert "too few cards" in player.open(case, draft=True).text()


def test_names_differ_a_sheet_says_who_reported_and_stays_closed(player):
    player.open(model(box()))
    player["name-0"].fill("Ada")
    player["name-2"].fill(" ada")
    player.skip("deal")
    assert "Two of you are called ada" in player.text(".problem")
    player["name-2"].fill("Bo")
    player.skip("deal", "next", *["lift", "next"] * 3, *["next"] * 7, "lift")
    assert "told by Bo" in player.text('label:has([data-key="guess-0-2"])')
    player.skip(*(f"guess-{piece}-1" for piece in range(7)), "accuse-1", "hand-in")
    player.page.keyboard.press("Control+z")
    assert (player["undo"].is_disabled(), len(player.state["sheets"])) == (True, 1)
