#!/usr/bin/env bash
# Installs the action's own copy of Casewright, with pinned dependencies, outside the workspace.
set -euo pipefail

venv=$RUNNER_TEMP/casewright
# -I keeps Python from importing anything out of the repository that is being checked.
if [ ! -x "$venv/bin/casewright" ]; then
    "$PYTHON" -I -m venv "$venv"
    install=("$venv/bin/python" -I -m pip install --quiet --disable-pip-version-check)
    "${install[@]}" -r "$GITHUB_ACTION_PATH/requirements/runtime.txt"
    "${install[@]}" --no-deps "$GITHUB_ACTION_PATH"
fi

if [ "$NEEDS_PANGO" = true ] && ! "$venv/bin/python" -I -c 'import weasyprint' >/dev/null 2>&1; then
    if command -v apt-get >/dev/null; then
        apt=(apt-get -qq)
        [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
        "${apt[@]}" update
        "${apt[@]}" install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
    else
        brew install pango
    fi
fi
