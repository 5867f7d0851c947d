"""`make schemas`: write schemas/ from the models."""

from pathlib import Path

from casewright.schemas import schema_files

if __name__ == "__main__":
    for name, text in schema_files().items():
        (Path(__file__).parent.parent / "schemas" / name).write_text(text, encoding="utf-8")
