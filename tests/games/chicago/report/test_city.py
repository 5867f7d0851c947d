from casewright.games.chicago.report import report_city
from casewright.reports.files import report_files
from tests.support.cases import city, model


def test_entries_houses_and_shared_addresses_are_counted():
    data = city()
    data["directory"].append({"name": "Hotel Perch", "address": "C11", "category": "Hotels"})
    told = report_city(model(data), 0, 0, 1).figures
    assert told["entries"] == {"residents": 2, "organisations": 3, "experts": 1}
    assert told["districts"][0] == {"letter": "C", "entries": 4, "houses": 12, "in_use": 3}
    assert told["categories"][0] == {"name": "Hotels", "entries": 2}
    assert told["shared_addresses"] == [{"address": "C11", "names": ["Hotel Perch", "Ida Rusk"]}]


def test_an_empty_city_has_a_page_and_no_graph():
    report = report_city(model(city() | {"directory": [], "experts": []}), 0, 0, 1)
    assert list(report_files(report)) == ["report.html", "report.json"]
    assert "0 of the city's 24 houses" in report.summary[1]
