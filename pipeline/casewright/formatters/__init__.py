"""A result in each of the forms that people and CI services read."""

from importlib import import_module

from casewright.workflow.result import Result

FORMATS = ("text", "json", "github", "sarif", "gitlab", "junit")


def render(result: Result, form: str) -> str:
    text: str = import_module(f"casewright.formatters.as_{form}").render(result)
    return text
