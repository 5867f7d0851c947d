"""The public functions. `casewright` exports them, and docs/api.md describes them."""
