"""Chicago in Chromium, held to play.py at every step."""

from itertools import product
from random import Random

import pytest
from ruamel.yaml import YAML

from casewright.games.chicago.play import Play
from casewright.games.registry import game_for
from casewright.proof.budget import DEFAULT_BUDGET
from tests.support.browser import CASES, DESKTOP, showcase
from tests.support.cases import as_yaml, mission, model
from tests.support.checking import changed, found

pytest_plugins = ["tests.support.browser"]

LEVELS = ["intern", "reporter", "journalist"]
SEEN = """() => {
  const { visits, read } = casewright.session.state;
  const tokens = document.querySelector('[data-key="tokens"]')?.textContent.slice(1) ?? 0;
  return {
    visits: visits.length,
    read: [...read].sort(),
    tokens: Number(tokens),
    over: !document.querySelector("#address"),
  };
}"""
PLAYED = f"""([level, steps, right]) => {{
  const find = (key) => document.querySelector(`[data-key="${{key}}"]`);
  const isFree = (address) => {{
    const {{ visits, read }} = casewright.session.state;
    return address === visits.at(-1)?.address || (level === "intern" && read.includes(address));
  }};
  casewright.session.seek(0);
  find("tab-papers").click();
  find(`begin-${{level}}`).click();
  const seen = steps.map((step) => {{
    if (step === "play-on") find(step).click();
    else if (isFree(step)) {{
      // The page offers no visit to what is free to read, but a replayed route may hold one.
      casewright.session.play({{ do: "visit", address: step }});
      find("tab-papers").click();
    }} else {{
      find("address").value = step;
      find("go").click();
      (find("visit") ?? find("close")).click();
    }}
    return ({SEEN})();
  }});
  const route = casewright.game.routes.write(casewright.session);
  const marks = right.flatMap((is, index) => (is ? [`right-${{index}}`] : []));
  for (const key of ["finish", "confirm", "reveal", "confirm", ...marks]) find(key).click();
  const verdict = document.querySelector(".result .prose");
  const rating = [verdict?.textContent, verdict?.checkVisibility()];
  return [seen, route, parseInt(find("score").textContent.replace("−", "-")), rating];
}}"""


def expected(play, state):
    return {
        "visits": state.visits,
        "read": sorted(state.read),
        "tokens": state.tokens,
        "over": play.why_closed(state, "") == "out-of-time",
    }


def go(player, *addresses):
    for address in addresses:
        player["address"].fill(address)
        player.page.keyboard.press("Enter")
        player.page.keyboard.press("Enter")


def random_game(play, random, length):
    """Its steps, the state after each, and the route that it should export."""
    city = play.mission.city
    houses = [f"{each.letter}{n + 1}" for each in city.districts for n in range(each.houses)]
    state, steps, states = play.start(), [], []
    route = {"level": play.level, "solves": False, "steps": [], "guesses": []}
    for _ in range(length):
        if play.why_closed(state, "") and state.overtime:
            break
        if play.why_closed(state, ""):
            step, state = "play-on", play.play_on(state)
        else:
            unread = sorted(play.known(state) - state.read) or houses
            pools = [unread, unread, houses, sorted(play.articles), sorted(play.experts)]
            step = random.choice(random.choice(pools))
            if not play.why_closed(state, step):
                guessed = step not in play.known(state) and step not in route["guesses"]
                state = play.visit(state, step)
                if not state.overtime:
                    route["steps"].append(step)
                    route["guesses"] += [step] * guessed
                    route["solves"] = all(play.answered(state))
        steps.append(step)
        states.append(state)
    return steps, states, route


def test_the_solvers_route_solves_a_real_mission_by_directory_and_map(player):
    case = showcase("chicago/the-wrong-man-on-the-pole/case.yaml")
    play = Play(case)
    state = play.start()
    names = {entry.address: entry.name for entry in case.city.listings}
    player.open(case, DESKTOP).click("begin-journalist")
    for step in game_for(case.kind).solve(case, DEFAULT_BUDGET, None).route:
        address = step["address"]
        if address in names and state.visits % 3:
            player.click("tab-directory")
            player["search"].fill(names[address])
            player.page.locator(f".entry:has(b:text-is('{address}'))").first.click()
        else:
            player.click("tab-map", f"house-{address}")
        player.click("visit")
        state = play.visit(state, address)
        assert player.page.evaluate(SEEN) == expected(play, state)
    player.click("finish", "confirm", "reveal", "confirm", "right-0")
    assert player.text().count("You had the evidence") == len(case.questions)
    right = [index == 0 for index in range(len(case.questions))]
    assert player["score"].text_content().split()[0] == str(play.score(state, right))


@pytest.mark.parametrize("name", ["small", "gudok-chibisa", "chicago/not-a-hair-of-him"])
def test_random_games_agree_with_python_at_each_level(player, name):
    case = model(mission()) if name == "small" else showcase(f"{name}/case.yaml")
    random, overtime = Random(name), False
    player.open(case, DESKTOP).click("begin-intern")
    for level, length in product(LEVELS, [3, 10, 36]):
        play = Play(case, level)
        steps, states, route = random_game(play, random, length)
        right = [random.random() < 0.7 for _ in case.questions]
        seen, exported, score, rating = player.page.evaluate(PLAYED, [level, steps, right])
        assert seen == [expected(play, state) for state in states]
        (saved,) = YAML(typ="safe").load(exported)
        assert {key: saved.get(key, []) for key in route} == route
        assert score == play.score(states[-1], right)
        assert rating[0][:12] == play.rating(score).text.replace("*", "")[:12]
        assert rating[1] == any(right)
        overtime |= states[-1].overtime
    assert overtime


def test_a_name_is_looked_up_and_a_false_lead_is_not_there(player):
    player.open(model(mission())).click("begin-reporter")
    player.page.get_by_role("link", name="Opal Finch").click()
    assert player.text(".entry") == "Finch, OpalN3"
    player.click("entry-0", "visit")
    player.page.get_by_role("link", name="Captain Bly").click()
    assert player.text(".found") == "“Captain Bly” is not in the directory."
    assert len(player.state["visits"]) == 1


def test_search_ignores_case_accents_and_word_order(player):
    data = changed(mission(), "city.directory.1", {"name": "Фёкла Müller-Weiß", "address": "N9"})
    player.open(model(data)).click("begin-intern", "tab-directory")
    for typed, address in [
        ("weiss MULLER", "N9"),
        ("фекла", "N9"),
        ("с 7", "C7"),
        ("laundries", "C2"),
    ]:
        player["search"].fill(typed)
        assert player.text(".entry b") == address


@pytest.mark.parametrize(("level", "visits"), [("intern", 2), ("reporter", 3)])
def test_reading_again_costs_a_visit_unless_an_intern(player, level, visits):
    player.open(model(mission())).click(f"begin-{level}")
    go(player, "N3", "C7")
    assert "She took it to" not in player.text()
    player.click("log-N3", *["visit"] * (level != "intern"))
    assert "She took it to" in player.text()
    assert len(player.state["visits"]) == visits


def test_an_address_outside_the_city_costs_nothing(player):
    player.open(model(mission())).click("begin-journalist")
    go(player, "N13")
    assert player.text(".problem") == "The city has no such address. It has C1–12 and N1–12."
    assert player.state["visits"] == []


def test_a_first_game_can_go_on_after_seeing_the_questions(player):
    player.open(model(mission())).click("begin-reporter")
    go(player, "N1", "N2", "N3", "C7", "C8")
    assert "It bears a five-pointed mark." in player.text(".clue")
    player.click("to-questions", "play-on")
    go(player, "C2")
    assert "A basket of sheets" in player.text()


def test_the_map_works_by_keyboard(player):
    player.open(model(mission()), DESKTOP).click("begin-reporter", "tab-map")
    player["tab-notes"].press("Tab")
    first = player.focused
    player.page.keyboard.press("ArrowRight")
    second = player.focused
    assert player[second].bounding_box()["x"] > player[first].bounding_box()["x"]
    player.page.keyboard.press("Enter")
    player.page.keyboard.press("Enter")
    assert [f"house-{visit['address']}" for visit in player.state["visits"]] == [second]


def test_an_authors_map_has_its_houses_where_they_were_put(player, tmp_path):
    picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"/>'
    (tmp_path / "map.svg").write_text(picture)
    own = {"image": "map.svg", "houses": [{"address": "N3", "x": 25, "y": 60}]}
    player.open(model(changed(mission(), "city.map", own))).click("begin-intern", "tab-map")
    player.click("house-N3", "close")
    image, pin = player.page.locator(".own-map").bounding_box(), player["house-N3"].bounding_box()
    assert (pin["x"] + pin["width"] / 2 - image["x"]) / image["width"] == pytest.approx(0.25, 0.02)
    assert (pin["y"] + pin["height"] / 2 - image["y"]) / image["height"] == pytest.approx(0.6, 0.02)


def test_a_game_with_guesses_exports_a_test_that_notices_a_lost_link(player, project):
    player.open(model(mission())).click("begin-reporter")
    go(player, "N1", "N3", "C7", "N3", "C2")
    exported = player.export_route()
    routes = f"expect:\n  routes:\n{exported}"
    assert found(project, as_yaml(mission()) + routes) == []
    unlinked = changed(mission(), "articles.0.text", "She has no idea.")
    assert ("expectation-failed", "C7") in found(project, as_yaml(unlinked) + routes)
    played = player.state
    player.paste(exported)
    player.click("replay-end")
    assert player.state == played


def test_the_output_of_solve_replays_with_cyrillic_addresses(player, cli):
    path = "gudok-chibisa/case.yaml"
    _, solved, _ = cli("solve", CASES / path, "--format", "json", "--level", "reporter")
    player.open(showcase(path)).paste(solved)
    player.click("replay-end")
    (saved,) = YAML(typ="safe").load(player.export_route())
    assert (saved["level"], saved["solves"], "guesses" in saved) == ("reporter", True, False)


def test_a_draft_with_broken_links_plays(player):
    data = changed(mission(), "intro", "Take [[clue 9]], ask [[Nobody]] and go to [[X5]].")
    player.open(model(data), DESKTOP, draft=True).click("begin-journalist")
    for name in ("clue 9", "Nobody", "X5"):
        player.page.get_by_role("link", name=name).click()
    player.click("visit")
    assert player.state["tokens"] == 1


def test_search_finds_near_matches_and_nothing_across_words(player):
    data = mission()
    data["city"]["directory"] += [
        {"name": "Wilfred Millbrook", "address": "N5", "sort_as": "Millbrook, Wilfred"},
        {"name": "Lavinia Orcutt", "address": "N6", "sort_as": "Orcutt, Lavinia"},
        {"name": "County Morgue", "address": "N7", "category": "Offices"},
        {"name": "Аптека Гольдфарба", "address": "N8", "category": "Здоровье"},
        {"name": "Löwenapotheke", "address": "N10", "category": "Ärzte"},
    ]
    player.open(model(data)).skip("begin-intern", "tab-directory")
    for typed, addresses, remark in [
        ("Red Mill", [], "is not in the directory"),
        ("Mrs. Gray", [], "is not in the directory"),
        ("mill wil", ["N5"], "MMillbrook"),
        ("Mrs. Orcutt", ["N6"], "come close"),
        ("Widow Orcut", ["N6"], "come close"),
        ("the county morgue", ["N7"], "come close"),
        ("аптеку Гольдфарба", ["N8"], "come close"),
        ("Apotheke", ["N10"], "come close"),
        ("N12", ["N12"], "A house with no entry"),
    ]:
        player["search"].fill(typed)
        assert player.page.locator(".entry b").all_text_contents() == addresses, typed
        assert remark in player.text(".found"), typed
    player.skip("entry-0", "visit")
    assert player.state["visits"][0]["address"] == "N12"
    player.skip("menu", "restart", "confirm", "begin-intern", "tab-directory")
    assert player["search"].input_value() == ""


def test_a_latin_keyboard_reaches_a_cyrillic_district(player):
    data = mission()
    data["city"]["districts"] += [
        {"letter": "П", "name": "Порт", "houses": 9},
        {"letter": "Р", "name": "Рынок", "houses": 3},
    ]
    player.open(model(data)).skip("begin-intern")
    for typed in ("P7", "g7"):
        player["address"].fill(typed)
        player.skip("go")
        assert player.text("dialog .plate") == "П7"
        player.skip("close")
    player["address"].fill("P2")
    player.skip("go")
    assert player.page.locator(".entry b").all_text_contents() == ["Р2", "П2"]


def test_the_latest_article_is_free_from_the_map_whose_numbers_are_readable(player):
    player.open(model(mission()), DESKTOP).skip("begin-reporter", "tab-map", "house-N3", "visit")
    player.skip("log-intro", "house-N3", "read")
    assert ("She took it to" in player.text(), len(player.state["visits"])) == (True, 1)
    size = "(it) => parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a"
    assert player["house-N3"].locator("text").evaluate(size) >= 12


def test_an_interns_help_has_no_clock_and_missed_evidence_can_be_read(player):
    player.open(model(mission())).skip("begin-intern", "menu", "help")
    assert not any(word in player.text("dialog") for word in ("division", "token", "Crunch"))
    player.skip("close", "finish", "confirm", "reveal", "confirm", "missed-C2")
    assert "A basket of sheets" in player.text("dialog")


def test_a_bold_first_line_is_a_headline_as_in_print(player):
    text = "**Bird flown**\nPolice are *baffled*.\n\n**Sale** of hats\nat noon.\n\n**Weather**"
    player.open(model(changed(mission(), "newspapers.0.text", text)))
    player.skip("begin-intern", "tab-papers")
    assert player.page.locator("h4").all_text_contents() == ["Bird flown", "Weather"]
    assert player.text(".newspaper h4 + p") == "Police are baffled."


def test_no_line_ends_between_a_handout_and_its_number(player):
    links = " ".join(f"{'i' * length} [[newspaper 1]]" for length in range(30))
    player.open(model(mission() | {"intro": f"[[Opal Finch]] {links}"})).skip("begin-intern")
    lines = "all => all.map(it => new Set([...it.getClientRects()].map(box => box.top)).size)"
    assert player.page.locator(".intro .link").evaluate_all(lines) == [1] * 31
