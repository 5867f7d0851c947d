"""One interface for ruamel.yaml's C parser and its pure Python parser."""

from collections.abc import Callable, Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

Parser = Callable[[str], Iterator[Any]]

# The pure parser lets these out for an escape such as "\UFFFFFFFF" or an odd directive.
PARSER_ERRORS = (YAMLError, ValueError, OverflowError, AssertionError)


def pure_events(text: str) -> Iterator[Any]:
    events: Iterator[Any] = YAML(typ="base", pure=True).parse(text)
    return events


def parsers() -> tuple[Parser, ...]:
    """The parsers to try, the fastest first."""
    try:
        from _ruamel_yaml import CParser  # type: ignore[import-not-found]
    except ImportError:
        return (pure_events,)
    return (lambda text: iter(CParser(text).get_event, None), pure_events)
