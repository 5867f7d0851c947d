from tests.support.browser import bundled
from tests.support.cases import deck, model


def test_times_past_midnight_are_minutes_since_the_start():
    data = deck()
    events = [{"at": "00:15", "card": 5}, {"at": "23:45", "card": 2}]
    data["timeline"] = {"start": "23:30", "end": "00:15", "events": events}
    data["cards"][0]["leads"][1] |= {"from": "23:45", "until": "00:00"}
    data["cards"][0]["leads"][1]["requires"] = [2, {"any": [3, 5]}]
    bundle, _ = bundled(model(data))
    assert bundle["timeline"]["spaces"] == ["23:30", "23:45", "00:00", "00:15"]
    assert [event["elapsed"] for event in bundle["timeline"]["events"]] == [15, 45]
    always, framed = bundle["cards"][0]["leads"]
    assert (always["opens"], always["closes"], "opens_at" in always) == (0, 45, False)
    assert framed == {
        "text": {"text": "Ask the steward"},
        "card": 4,
        "minutes": 30,
        "opens": 15,
        "closes": 30,
        "opens_at": "23:45",
        "closes_at": "00:00",
        "requires": {"need": "all", "items": [2], "groups": [{"need": "any", "items": [3, 5]}]},
    }
