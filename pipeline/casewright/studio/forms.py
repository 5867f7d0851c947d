"""What the studio's forms are made from: a model's shape, and a case's values as typed."""

from typing import Any

from casewright.diagnostics import KeyPath
from casewright.loading.loaded import Loaded
from casewright.loading.shapes import Shape
from casewright.loading.validation import value_at
from casewright.model.scalars import tidy_text


def shape_data(shape: Shape) -> dict[str, Any]:
    """Returns a shape as JSON data, without the members that are empty or false."""
    is_entry = shape.form == "entry"
    data = {
        "form": shape.form,
        "required": shape.required,
        "unless": next(iter(shape.unless), None),
        "description": shape.description,
        "default": shape.default,
        "noun": is_entry and shape.noun,
        "fields": {key: shape_data(each) for key, each in shape.fields.items()},
        "item": shape.item and shape_data(shape.item),
        "choices": shape.choices,
        "kinds": shape.refers_to,
        "prose": shape.marked is not None,
        "links": shape.marked and shape.marked.links,
        "picture": shape.in_project and shape.in_project.image,
        "setting": shape.from_file and shape.from_file.kind,
    }
    return {key: value for key, value in data.items() if value}


def main_key(shape: Shape) -> str | None:
    """The key that a bare word stands for in the place of this entry, as `card` in an arrow."""
    return next((key for key, field in shape.fields.items() if field.required), None)


def typed_values(loaded: Loaded, shape: Shape) -> dict[str, Any]:
    """Returns the case as typed, mistakes included, in the form that its shape expects.

    Included files are filled in, one item becomes a list of one, and a bare word becomes its entry.
    """
    places = loaded.state.source_map
    meant = {(*path[:-1], typed): str(path[-1]) for path, typed in places.misspelt.items()}

    def read(typed: Any, shape: Shape | None, path: KeyPath) -> Any:
        if shape is None:
            return typed
        if (shape.from_file or not path) and (mount := places.mounts.get(path)):
            typed = value_at(mount.document.data, mount.inner)
        if isinstance(typed, str):
            typed = tidy_text(typed)
            if shape.from_file or not typed:
                return typed or None
        if shape.item and typed is not None:
            items = typed if isinstance(typed, list) else [typed]
            return [read(each, shape.item, (*path, n)) for n, each in enumerate(items)]
        if shape.form == "entry" and isinstance(typed, str) and (main := main_key(shape)):
            return {main: typed}
        if shape.form == "entry" and isinstance(typed, dict):
            named = {str(meant.get((*path, key), key)): each for key, each in typed.items()}
            return {
                key: read(each, shape.fields.get(key), (*path, key)) for key, each in named.items()
            }
        if shape.form == "text" and isinstance(typed, list) and path not in loaded.state.damaged:
            # To YAML, a text that is only a [[link]] is a list in a list.
            return value_at(loaded.data, path)
        return typed

    values: dict[str, Any] = read(None, shape, ())
    return values
