"""The rules that customers get, with the city's experts on the back."""

from casewright.games.chicago.directory_order import order_directory
from casewright.games.chicago.printed.guides import play_steps
from casewright.games.chicago.printed.house_style import template_set, wording
from casewright.games.chicago.resolved import City, Mission
from casewright.printing.printable import Section
from casewright.printing.product.content import Rules


def rules_of(case: Mission | City) -> Rules:
    t = wording(case.catalogue)
    city = case.city if isinstance(case, Mission) else case
    context = {"experts": list(order_directory(city, case.catalogue).experts)}
    back = Section("experts", "rules_experts.html", context, sizes=(11,), bookmark=t["experts"])
    return Rules(
        template_set("guide.css", "rules.css"),
        t["product_kind"],
        t["product_idea"],
        t["rules_parts"],
        play_steps(case),
        has_hints=isinstance(case, Mission) and any(each.hints for each in case.questions),
        legend="levels.html",
        context={**context, "card_legend": "rules_card.html"},
        back=[back] if city.experts else [],
    )
