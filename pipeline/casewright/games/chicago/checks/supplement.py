"""A mission's own directory entries."""

from collections.abc import Iterator

from casewright.diagnostics import Finding, Related
from casewright.diagnostics.wording import quoted
from casewright.games.chicago.checks.city import Houses
from casewright.games.chicago.lints import (
    EXPERT_SHARES_ADDRESS,
    REVEALING_SUPPLEMENT,
    UNPLACED_HOUSE,
)
from casewright.games.chicago.resolved import Listing, Mission


def check_supplement(mission: Mission) -> Iterator[Finding]:
    city = mission.city
    houses = Houses(city)
    pinned = {house.address for house in city.map.houses} if city.map else None
    for listing in mission.directory:
        address, path = listing.address, (*listing.path, "address")
        yield from houses.off_map(address, path)
        if pinned is not None and address in houses and address not in pinned:
            message = f"Players cannot find {address} on the city's map."
            hint = (
                "Choose a house that the map has. Address fields in the studio offer the free "
                "ones, as does `casewright address --free`."
            )
            yield Finding(UNPLACED_HOUSE, path, message, hint)
        yield from _at_an_expert(listing, mission)
    yield from _revealing(mission)


def _at_an_expert(listing: Listing, mission: Mission) -> Iterator[Finding]:
    for expert in mission.city.experts:
        if expert.address == listing.address and expert.name != listing.name:
            theirs = (*expert.path, "address")
            yield Finding(
                EXPERT_SHARES_ADDRESS,
                (*listing.path, "address"),
                f"{quoted(listing.name)} shares {expert.address} with the expert "
                f"{quoted(expert.name)}, so a Journalist cannot visit.",
                "Choose another house.",
                (Related(theirs, "the expert"),),
                relies_on=(theirs,),
            )


def _revealing(mission: Mission) -> Iterator[Finding]:
    with_article = {article.address for article in mission.articles}
    total = len(mission.directory)
    matter = sum(listing.address in with_article for listing in mission.directory)
    if (lacking := 2 * matter - total) <= 0:
        return
    if total == 1:
        share = "The only entry of this mission's directory has"
    else:
        share = f"{matter} of the {total} entries in this mission's directory have"
    yield Finding(
        REVEALING_SUPPLEMENT,
        ("directory",),
        f"{share} an article, so the printed supplement tells players where to go.",
        f"Add at least {lacking} more, wherever this mission has no article.",
        on_key=True,
        relies_on=(("directory", "*", "address"), ("articles", "*", "address")),
    )
