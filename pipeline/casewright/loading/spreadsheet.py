"""A sheet as a list of entries: one row each, under a header of keys."""

import re
from collections import Counter
from dataclasses import replace
from itertools import count, islice
from typing import Any

from casewright.diagnostics import Diagnostic, KeyPath, Label, Rule, Span
from casewright.diagnostics.lints import DUPLICATE, MISREAD_TEXT, SCHEMA, SYNTAX
from casewright.diagnostics.wording import listed, quoted
from casewright.loading.cells import example, read_cell, splits_a_name
from casewright.loading.columns import Column, column_for, header_score, key_of_part
from casewright.loading.keys import code, own_keys, with_article
from casewright.loading.shapes import Shape
from casewright.model.invalid import Invalid
from casewright.source.document import Ambiguity, Excerpt, Unreadable, diagnose
from casewright.source.grid import ROWS_ABOVE_HEADER, Cell, Grid

_SHOWN_OF_A_CELL = 70
_OWN_COLUMN = "For remarks of your own, use `notes` or a heading that starts with `x-`."


class Sheet:
    def __init__(self, grid: Grid, entry: Shape) -> None:
        """Raises Unreadable if no row is a header."""
        self.grid = grid
        self.entry = entry
        self._required = [key for key in own_keys(entry) if entry.fields[key].required]
        self.ambiguities: list[Ambiguity] = []
        self.data: list[dict[str, Any]] = []
        self.row_numbers: list[int] = []
        # The key of each column whose heading stands twice, and the message about that.
        self._repeated: dict[int, tuple[KeyPath, Diagnostic]] = {}
        self.header = self._find_header()
        self.columns = self._read_header()
        self._numbers = {column.path: number for number, column in self.columns.items()}
        headed = {str(path[0]) for path in self._numbers}
        self._required = [
            key for key in self._required if key in headed or entry.needs(key, headed)
        ]
        # The number in the heading of each nested entry, such as a lead, by its path.
        self.slots: dict[KeyPath, int] = {}
        self._read_rows()
        self._report_absent_columns()
        self._report_rows_above()

    def span(self, path: KeyPath, on_key: bool = False, part: Excerpt | None = None) -> Span:
        if not path or not isinstance(path[0], int) or path[0] >= len(self.data):
            return self.grid.span((self.header, min(self.columns, default=1)))
        inner = path[1:]
        if path[:3] in self.slots:
            inner = (path[1], self.slots[path[:3]], *path[3:])
        starts = (inner[:depth] for depth in range(len(inner), -1, -1))
        candidates = (
            number
            for start in starts
            for key, number in self._numbers.items()
            if key[: len(start)] == start
        )
        span = self.grid.span((self.row_numbers[path[0]], next(candidates, 1)))
        if part and part.end > _SHOWN_OF_A_CELL:
            # A cell has no columns to point at, so a long one is shown from near the place.
            return replace(span, excerpt=f"…{part.text[max(0, part.start - 20) :]}")
        return span

    def _report(
        self,
        path: KeyPath | None,
        cell: Cell,
        message: str,
        hint: str,
        rule: Rule = SCHEMA,
        *related: Label,
    ) -> None:
        diagnostic = diagnose(rule, self.grid.span(cell), message, hint, *related)
        whole_row = path is not None and len(path) == 1 and cell[0] in self.grid.rows
        typed = " | ".join(self.grid.rows[cell[0]]) if whole_row else self.grid.text(cell)
        self.ambiguities.append(Ambiguity(path, diagnostic, typed=typed))

    def _find_header(self) -> int:
        first_rows = islice(self.grid.rows.items(), ROWS_ABOVE_HEADER)
        scores = {number: header_score(self.entry, cells) for number, cells in first_rows}
        if not any(scores.values()):
            span = self.grid.span((next(iter(scores), 1), 1))
            message = "This sheet has no header row." if scores else "This sheet is empty."
            keys = listed(map(code, self._required))
            hint = f"Start it with a row of keys, in English, such as {keys}."
            raise Unreadable(diagnose(SCHEMA, span, message, hint))
        return max(scores, key=scores.__getitem__)

    def _read_header(self) -> dict[int, Column]:
        columns: dict[int, Column] = {}
        first: dict[KeyPath, int] = {}
        headings = [
            (number, heading, column_for(heading, self.entry, guess=True))
            for number, heading in enumerate(self.grid.rows[self.header], 1)
            if heading.strip()
        ]
        for number, heading, column in sorted(
            headings, key=lambda each: bool(each[2] and each[2].misspelt)
        ):
            cell = self.header, number
            if column and column.path[1:] and not re.search(r"\d", heading):
                # A second `lead text` is meant for the second lead.
                key, _, *inner = column.path
                paths = ((key, slot, *inner) for slot in count(1))
                column = replace(column, path=next(each for each in paths if each not in first))
            if column is None or column.misspelt:
                message = f"{code(heading)} is not a key of {with_article(self.entry.noun)}."
                self._report((-1, heading), cell, message, self._heading_hint(heading, column))
            if column and first.setdefault(column.path, number) == number:
                columns[number] = column
            elif column and not column.misspelt:
                other = Label(self.grid.span((self.header, first[column.path])), "first here")
                message = f"The heading {code(heading)} stands twice."
                self._report(
                    (-1, heading), cell, message, "Join the two columns.", DUPLICATE, other
                )
                self._repeated[number] = column.path[:1], self.ambiguities[-1].diagnostic
        return dict(sorted(columns.items()))

    def _heading_hint(self, heading: str, guess: Column | None) -> str:
        if key := key_of_part(heading, self.entry):
            cell = example(self.entry.fields[key])
            return f"Have one column `{key}`, and write its cells like {cell}"
        return f"Did you mean `{guess.heading}`?" if guess else _OWN_COLUMN

    def _read_rows(self) -> None:
        header = self.grid.rows[self.header]
        rows = {
            n: cells for n, cells in self.grid.rows.items() if n > self.header and cells != header
        }
        widths = Counter(map(len, rows.values()))
        usual_width = max(len(header), max(widths, key=widths.__getitem__, default=0))
        headless: set[int] = set()
        for row, cells in rows.items():
            path = (len(self.data),)
            self.row_numbers.append(row)
            self.data.append(self._read_row(row, cells, path))
            self.ambiguities += [
                Ambiguity((*path, *key), diagnostic)
                for number, (key, diagnostic) in self._repeated.items()
                if self.grid.text((row, number)).strip()
            ]
            stray = [
                number
                for number, cell in enumerate(cells, 1)
                if number not in self.columns and cell.strip()
                if not self.grid.text((self.header, number)).strip()
            ]
            has_slipped = len(cells) > usual_width or (stray and stray[-1] > len(header))
            if self._is_csv and has_slipped and not self._has_open_quote(row):
                message = f"This row has {len(cells)} cells, but the header has {len(header)}."
                hint = "Put quotes around each cell that holds a comma or other separator."
                self._report(path, (row, len(header) + 1), message, hint)
            elif stray and not headless.issuperset(stray) and not self._has_open_quote(row):
                headless.update(stray)
                message = "This cell is in a column that has no heading."
                self._report((-1, ""), (row, stray[0]), message, f"Give it one. {_OWN_COLUMN}")
            elif len(self._required) > 1 and len(cells) - cells.count("") == 1:
                self._report_lone_cell(row, cells, path)

    @property
    def _is_csv(self) -> bool:
        return not self.grid.name

    def _has_open_quote(self, row: int) -> bool:
        columns = range(1, len(self.grid.rows[row]) + 1)
        flaws = (self.grid.flaws.get((row, column)) for column in columns)
        return any(flaw and flaw.spoils_row for flaw in flaws)

    def _report_lone_cell(self, row: int, cells: list[str], path: KeyPath) -> None:
        number = next(number for number, cell in enumerate(cells, 1) if cell)
        column = self.columns.get(number)
        if column and column.shape.form == "word" and len(cells[number - 1]) > 12:
            message = f"This row is not {with_article(self.entry.noun)}: it has only one cell."
            hint = "Move a title or remark above the header, or into a `notes` column."
            self._report(path, (row, number), message, hint)

    def _read_row(self, row: int, cells: list[str], path: KeyPath) -> dict[str, Any]:
        entry: dict[str, Any] = {}
        filled = [
            (number, column, text)
            for number, column in self.columns.items()
            if number <= len(cells) and (text := cells[number - 1].strip())
        ]
        for key, slot in sorted({column.path[:2] for _, column, _ in filled if column.path[1:]}):
            nested = entry.setdefault(str(key), [])
            self.slots[(*path, key, len(nested))] = int(slot)
            nested.append({})
        for number, column, text in filled:
            holder, place = entry, path
            if column.path[1:]:
                key, slot = column.path[:2]
                index = next(
                    n for n in range(len(entry[str(key)])) if self.slots[(*path, key, n)] == slot
                )
                holder, place = entry[str(key)][index], (*path, key, index)
            self._fill(holder, (*place, column.path[-1]), (row, number), column, text)
        for number, column, text in filled:
            if column.shape.item and splits_a_name(text, column, [each[2] for each in filled]):
                message = f"The comma splits {quoted(text)} into two names."
                hint = f"If it is one name, end it with a semicolon: {text};"
                self._report((*path, *column.path), (row, number), message, hint, MISREAD_TEXT)
        return entry

    def _fill(
        self, holder: dict[str, Any], path: KeyPath, cell: Cell, column: Column, text: str
    ) -> None:
        key = str(path[-1])
        flaw = self.grid.flaws.get(cell)
        if flaw and (flaw.spoils_row or column.shape.form != "anything"):
            self._report(
                path[:1] if flaw.spoils_row else path, cell, flaw.message, flaw.hint, SYNTAX
            )
        elif key in holder:
            message = f"This row has `{key}` both in this cell and in numbered columns."
            self._report(path, cell, message, "Keep one of the two.", DUPLICATE)
        else:
            try:
                holder[key] = read_cell(text, column)
            except Invalid as invalid:
                self._report(path, cell, invalid.message, invalid.hint)

    def _report_absent_columns(self) -> None:
        absent = [key for key in self._required if (key,) not in self._numbers]
        if not absent:
            return
        named = listed(map(code, absent), "or")
        span = self.grid.span((self.header, min(self.columns)))
        diagnostic = diagnose(
            SCHEMA, span, f"This sheet has no column {named}.", "Add it to the header."
        )
        unknown = [
            ambiguity for ambiguity in self.ambiguities if ambiguity.diagnostic.hint == _OWN_COLUMN
        ]
        if len(unknown) == len(absent) == 1:
            self.ambiguities.remove(unknown[0])
            wrong = unknown[0].diagnostic
            hint = f"The sheet has no column {named}: did you mean that?"
            diagnostic = diagnose(SCHEMA, wrong.span, wrong.message, hint)
        self.ambiguities.append(Ambiguity((-1, absent[0]), diagnostic))
        self.ambiguities += [
            Ambiguity((n, key), diagnostic) for n in range(len(self.data)) for key in absent
        ]

    def _report_rows_above(self) -> None:
        """Sorting a sheet can move its header down. A title has not the form of an entry."""
        numbers = [self._numbers[key,] for key in self._required if (key,) in self._numbers]
        words = [number for number in numbers if self.columns[number].shape.form == "word"]

        def form(row: int) -> list[object]:
            return [bool(self.grid.text((row, number)).strip()) for number in numbers] + [
                re.sub(r"\d+", "0", re.sub(r"[^\W\d]", "a", self.grid.text((row, number))))
                for number in words
            ]

        below = [form(row) for row in self.row_numbers[:20]]
        for row in self.grid.rows:
            if row >= self.header or not words:
                return
            if len(numbers) > 1 and (form(row) in below or not below) and all(form(row)):
                message = (
                    f"This looks like {with_article(self.entry.noun)}, but it is above the header."
                )
                other = Label(self.grid.span((self.header, numbers[0])), "the header")
                hint = "Move the header to the top."
                self._report((), (row, numbers[0]), message, hint, SCHEMA, other)
                return
