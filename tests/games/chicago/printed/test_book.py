import pytest
from PIL import Image

from benchmarks.generators import generated_mission
from tests.support.cases import mission
from tests.support.chicago_pages import numbered_words, printables, printed


def long_mission():
    data = mission()
    data["intro"] = numbered_words("intro", 520)
    data["articles"][0]["text"] = numbered_words("article", 700)
    return data


@pytest.fixture(scope="module")
def book():
    data = mission() | {"subtitle": "A talkative affair"}
    data["city"]["districts"].reverse()
    data["city"]["districts"].append({"letter": "S", "name": "Saltings", "houses": 3})
    data["articles"][0] |= {"text": "Go to [[Hotel Marlin]] <b>{{ 6 * 7 }}</b>.", "notes": "Psst"}
    data["articles"][2]["text"] = "A boy found [[clue 1|a scrap]] and talks of [[?clue 2]]."
    return printed(data, "book")["book"]


@pytest.fixture(scope="module")
def long_book():
    return printed(long_mission(), "book", paper="letter")["book"]


def all_text(pdf):
    return " ".join(word for page in pdf for word in page.words)


def test_the_intro_opens_the_book_with_its_time_crunch(book):
    assert "Case No. 1" in book[0] and "The Lost Parrot" in book[0]
    assert "The parrot of Opal Finch is gone" in book[1]
    assert "Tuesday, division 2" in book[1] and "Visits allowed: 5" in book[1]


def test_articles_run_by_district_and_then_by_the_value_of_their_number(book):
    text = all_text(book)
    openings = ["Go to", "A basket", "You are shown", "A boy found", "Ask who"]
    assert sorted(openings, key=text.index) == openings


def test_each_article_stands_beside_its_address_under_a_running_head(book):
    page = book[3]
    for address, opening in (("C2", "A basket"), ("C7", "You are"), ("C8", "A boy")):
        assert page.places(address)[0][1] == pytest.approx(page.places(opening)[0][1], abs=2)
    # The page ends with the empty district S.
    heads = [[y for _, y in page.places(address) if y < 25] for address in ("N3", "C7", "S")]
    assert list(map(len, heads)) == [1, 0, 1]


def test_tokens_and_clues_are_spelt_out_but_a_mention_gives_nothing(book):
    page = book[3]
    assert page.places("C7")[0][1] < page.places("Negative")[0][1] < page.places("C8")[0][1]
    assert "Take clue 1" in page and "Take clue 2" not in page


def test_a_linked_name_prints_without_its_address_and_text_stays_text(book):
    assert "Go to Hotel Marlin <b>{{ 6 * 7 }}</b>." in all_text(book)
    assert "N3" not in book[1].words


def test_the_book_tells_neither_who_lives_where_nor_any_secret(book):
    assert book.pages_with("Opal Finch") == [2]
    for secret in ("In the wash", "five-pointed", "Front page", "Psst"):
        assert book.pages_with(secret) == []


def test_bookmarks_name_every_district_and_no_address(book):
    districts = ["Northside (N)", "Downtown (C)", "Saltings (S)"]
    assert book.bookmarks == [
        "Introduction",
        "Articles",
        *districts,
        "Ending the game",
        "Questions",
    ]


def test_the_contents_give_true_pages(long_book):
    [number] = long_book.pages_with("Read only the address")
    contents = long_book[number - 1]
    assert f"Articles {long_book.pages_with('A basket')[0]} Ending" in contents
    assert f"Questions {len(long_book)}" in contents


def test_long_texts_lose_no_word(long_book):
    data = long_mission()
    assert long_book.lacks(f"{data['intro']} {data['articles'][0]['text']}") == []
    assert (long_book[0].width, long_book[0].height) == pytest.approx((215.9, 279.4), abs=0.1)


def test_no_article_faces_the_intro_or_the_questions(book, long_book):
    assert long_book.pages_with("intro519x") != long_book.pages_with("intro0x")
    for pdf in (book, long_book):
        articles = {n // 2 for n, page in enumerate(pdf, 1) if {"C2", "C11", "N3"} & {*page.words}}
        intro = {n // 2 for n in range(2, pdf.pages_with("Visits allowed")[0] + 1)}
        assert pdf.pages_with("Where is the parrot") == [len(pdf)]
        assert articles and not articles & {*intro, len(pdf) // 2}
        # On the right, the questions are inside the book and not its back cover.
        assert len(pdf) % 2 == 1


def test_a_booklet_has_half_size_pages_with_type_of_full_size():
    sheets = printed(mission(), "book", booklet=True)["book"]
    assert (sheets[0].width, sheets[0].height) == pytest.approx((297, 210), abs=0.1)
    assert len(sheets) % 2 == 0 and "The Lost Parrot" in sheets[0]
    assert sheets.lacks("A basket of sheets is swearing. Where is the parrot?") == []
    assert printables(mission(), booklet=True)[0].sections[1].size == (148.5, 210)


def test_a_draft_prints_with_dangling_links_and_articles_off_the_map(tmp_path):
    data = mission()
    Image.new("RGB", (1200, 600), "#00ff00").save(tmp_path / "photo.png")
    data["articles"] = [{"address": "X5", "text": "Ask [[Nobody]].", "image": "photo.png"}]
    book = printed(data, "book", root=tmp_path, draft=True)["book"]
    assert "Ask Nobody" in book[3] and all("DRAFT" in page for page in book)
    assert (0, 255, 0) in {colour for _, colour in book[3].picture().getcolors(100_000)}


def test_editing_an_article_of_a_long_book_changes_one_small_section():
    data = generated_mission(600, 2000)
    before = printables(data)[0].sections
    data["articles"][300]["text"] += " And a good deal more." * 200
    after = printables(data)[0].sections
    [changed] = [new for old, new in zip(before, after, strict=True) if old != new]
    assert sum(len(stretch.articles) for stretch in changed.context["stretches"]) < 25


def test_only_a_page_that_ends_inside_an_article_says_that_it_continues(book, long_book):
    [first], [last] = long_book.pages_with("article0x"), long_book.pages_with("article699x")
    assert long_book.pages_with("Continued on") == list(range(first, last)) != []
    assert book.pages_with("Continued on") == []


def test_the_tail_of_an_article_stands_under_its_own_address(book, long_book):
    [first], [last] = long_book.pages_with("article0x"), long_book.pages_with("article699x")
    address = long_mission()["articles"][0]["address"]
    resumed = [number for number, page in enumerate(long_book, 1) if "(continued)" in page.text]
    assert all(f"{address} (continued)" in long_book[number - 1].text for number in resumed)
    assert resumed == list(range(first + 1, last + 1))
    assert book.pages_with("continued") == []


def test_an_article_that_fits_a_page_is_never_split():
    data = mission()
    for index, article in enumerate(data["articles"]):
        article["text"] = numbered_words(f"a{index}w", 160)
    pdf = printed(data, "book")["book"]
    starts = [pdf.pages_with(f"a{index}w0x") for index in range(len(data["articles"]))]
    assert starts == [pdf.pages_with(f"a{index}w159x") for index in range(len(starts))]
    assert min(starts) < max(starts)


def test_the_week_stays_inside_its_box_on_the_narrowest_page():
    intro = printed(mission(), "book", booklet=True, paper="letter", flip="short")["book"][1]
    [(monday, _)], [(sunday, _)] = intro.places("Mon"), intro.places("Sun")
    assert (monday + sunday) / 2 == pytest.approx(intro.width / 4, abs=1.5)


@pytest.mark.parametrize(("length", "pages"), [(10, 7), (360, 11)])
def test_a_booklets_questions_are_inside_the_back_cover(length, pages):
    data = mission()
    data["articles"] = [data["articles"][0] | {"text": numbered_words("a", length)}]
    sides = printed(data, "book", booklet=True, flip="short")["book"]
    assert len(sides) == (pages + 1) // 2
    # The first sheet holds the covers, and the second side of it their insides.
    assert sides.pages_with("Where is the parrot") == [2]
    assert all(x > sides[1].width / 2 for x, _ in sides[1].places("Questions"))
    assert f"Ending the game {pages - 2} Questions {pages}" in sides[2]
    assert "Your story" in sides[2] and "Stop the presses" in sides[3]


def many_questions(count):
    data = mission()
    asks = (f"{numbered_words('why', 14)} number{index}x?" for index in range(count))
    data["questions"] = [data["questions"][0] | {"ask": ask} for ask in asks]
    return data


def test_questions_on_two_pages_do_not_end_on_the_back_of_the_book():
    book = printed(many_questions(20), "book")["book"]
    assert book.pages_with("number0x") == [len(book) - 1]
    assert book.pages_with("number19x") == [len(book)] and len(book) % 2 == 1


def test_the_score_sheet_joins_questions_when_it_has_too_few_rows():
    book = printed(many_questions(31), "book")["book"]
    [score] = book.pages_with("Points for right answers")
    assert "1–2" in book[score - 1] and "29–30" in book[score - 1] and "31" in book[score - 1]


def test_a_kerned_comma_at_the_end_of_a_line_causes_no_early_break():
    data = mission() | {"language": "de"}
    data["articles"][0]["text"] = (
        "Nachtportier, schwerem niemand fragte der der Frau mit, mit sah mit Hafenmeisterbüro "
        "Koffer **Mitternacht**, *das* **schwerem** **Frau** Hafenmeisterbüro und sah und, "
        "Mitternacht verlassen"
    )
    book = printed(data, "book")["book"]
    page = book[book.pages_with("Nachtportier")[0] - 1]
    [(_, line)] = page.places("das")
    assert any(y == pytest.approx(line, abs=1) for _, y in page.places("Hafenmeisterbüro"))


def test_a_very_long_word_in_a_heading_is_hyphenated():
    data = mission() | {"language": "de", "title": "Die Donaudampfschifffahrtsgesellschaftsmütze"}
    intro = printed(data, "book")["book"][1]
    # PDFium gives a hyphen at the end of a line as U+FFFE.
    assert any(word.startswith("Donau") and "\ufffe" in word for word in intro.words)


def test_the_cover_has_the_subtitle(book):
    assert "A talkative affair" in book[0]
