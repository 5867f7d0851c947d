"""JUnit XML: one test for each case, and one for each stray file."""

from collections.abc import Iterable
from xml.etree import ElementTree

from casewright.diagnostics import Diagnostic
from casewright.formatters.common import full_message, printable, repository_path
from casewright.workflow.result import Result


def render(result: Result) -> str:
    tests = [(case.name, case.file, case.diagnostics) for case in result.cases]
    owned = {each for case in result.cases for each in case.diagnostics}
    tests += [
        (each.file.name, each.file, (each,)) for each in result.diagnostics if each not in owned
    ]
    failures = sum(any(map(result.fails_on, diagnostics)) for _, _, diagnostics in tests)
    totals = {"name": "casewright", "tests": str(len(tests)), "failures": str(failures)}
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals, errors="0", skipped="0")
    for name, file, diagnostics in tests:
        path = printable(repository_path(file))
        test = ElementTree.SubElement(
            suite, "testcase", name=printable(name), classname=path, file=path
        )
        if failing := [each for each in diagnostics if result.fails_on(each)]:
            message = printable(failing[0].message)
            failure = ElementTree.SubElement(test, "failure", type=failing[0].rule, message=message)
            failure.text = _listing(failing)
        if passing := [each for each in diagnostics if not result.fails_on(each)]:
            ElementTree.SubElement(test, "system-out").text = _listing(passing)
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="us-ascii").decode()
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _listing(diagnostics: Iterable[Diagnostic]) -> str:
    return "\n\n".join(
        f"{printable(repository_path(each.file))}:{each.line}:{each.column}: "
        f"{each.severity}[{each.rule}]: {full_message(each)}"
        for each in diagnostics
    )
