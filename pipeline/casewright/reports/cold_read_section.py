"""The section of a report that holds the cold reads."""

from casewright.diagnostics.wording import counted
from casewright.reports.cold_read import ColdReads
from casewright.reports.model import Basis, Block, Section
from casewright.reports.sections import MORE_BUDGET


def cold_read_section(block: ColdReads, players: str) -> Section:
    """`players` is a sentence that says whose playthroughs count."""
    reads = block.reads
    basis: list[Basis] = ["proved"]
    if not all(it.earliest.proved and it.latest.proved and it.least_proved for it in reads):
        basis.append("sampled")
    blocks: list[Block] = [
        "Read each text as someone who knows only what stands beside it. If it speaks of anything "
        "else as known, it is wrong for some players. " + players
    ]
    outcomes = [verdict.outcome for read in reads for verdict in read.verdicts]
    if outcomes:
        kinds = ("proved", "broken", "undecided")
        tally = ", ".join(f"{outcomes.count(kind)} {kind}" for kind in kinds if kind in outcomes)
        blocks.append(f"These texts make {counted(len(outcomes), 'claim')}: {tally}.")
    if "undecided" in outcomes or any(read.undecided for read in reads):
        basis.append("undecided")
        blocks.append(f"Some of this is undecided. {MORE_BUDGET}")
    return Section("cold-read", "A cold read", basis, [*blocks, block])
