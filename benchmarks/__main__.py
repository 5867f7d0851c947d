"""`make bench`, or `make bench ROWS="check_deck rebuild"`: print the table of figures."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.continuity import CONTINUITY_ROWS
from benchmarks.language_server import language_server
from benchmarks.proofs import PROOF_ROWS
from benchmarks.rows import ROWS, Row
from benchmarks.studio import studio


def _line(row: Row) -> str:
    ratio = row.ours.seconds / row.theirs.seconds
    condition, holds = row.also
    target = ", ".join(filter(None, (f"≤ {round(row.most, 2):g}", condition)))
    met = "yes" if ratio <= row.most and holds else "**no**"
    return (
        f"| {row.work} | {row.ours} | {row.other}: {row.theirs} | {ratio:.2f} | {target} | {met} |"
    )


def main() -> None:
    by_name = {
        rows.__name__: rows
        for rows in (*ROWS, *PROOF_ROWS, *CONTINUITY_ROWS, language_server, studio)
    }
    parser = argparse.ArgumentParser("make bench")
    parser.add_argument("names", nargs="*", metavar="ROWS", help=", ".join(by_name))
    names = parser.parse_args().names or by_name
    if unknown := set(names) - set(by_name):
        parser.error(f"no rows {', '.join(unknown)}; there are {', '.join(by_name)}")
    print("| Work | Casewright | Compared with | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            for row in by_name[name](Path(folder)):
                print(_line(row), flush=True)


if __name__ == "__main__":
    main()
