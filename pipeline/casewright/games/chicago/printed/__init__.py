"""Everything on paper for Chicago."""

from casewright.games.chicago.printed.answers import answers
from casewright.games.chicago.printed.book import book
from casewright.games.chicago.printed.directory import directory, supplement
from casewright.games.chicago.printed.guides import city_guide, mission_guide
from casewright.games.chicago.printed.handouts import handouts
from casewright.games.chicago.printed.house_style import TEMPLATES
from casewright.games.chicago.printed.map_pages import city_map
from casewright.games.chicago.printed.rules import rules_of
from casewright.games.chicago.resolved import City, Mission
from casewright.printing.hints import hint_decks
from casewright.printing.options import PrintOptions
from casewright.printing.printable import Printable
from casewright.printing.product.content import is_product
from casewright.printing.product.pages import product_printables


def print_mission(case: Mission, options: PrintOptions) -> list[Printable]:
    printables: list[Printable] = [book(case, options), *handouts(case, options)]
    printables += [answers(case, options), *hint_decks(case, case.questions, TEMPLATES)]
    if case.directory:
        printables.append(supplement(case, options))
    if case.city.own_file is None:
        printables.append(directory(case.city, case.catalogue, options))
        printables.append(city_map(case.city, case.catalogue, options, case.design))
    return [*printables, mission_guide(case, options), *_product(case, options)]


def print_city(case: City, options: PrintOptions) -> list[Printable]:
    return [
        directory(case, case.catalogue, options),
        city_map(case, case.catalogue, options, case.design),
        city_guide(case, options),
        *_product(case, options),
    ]


def _product(case: Mission | City, options: PrintOptions) -> list[Printable]:
    return product_printables(case, rules_of(case)) if is_product(case, options) else []
