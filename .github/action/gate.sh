#!/usr/bin/env bash
# The work of action.yml, which passes its inputs as INPUT_* and the program as CASEWRIGHT.
set -euo pipefail

refuse() {
    echo "::error title=casewright::$1"
    exit 2
}

# A misspelt switch must not open the gate.
for switch in STRICT PRINT CHANGED DIFF BUILD; do
    variable=INPUT_$switch
    case ${!variable} in
    true | false) ;;
    *) refuse "The input $(echo "$switch" | tr '[:upper:]' '[:lower:]') must be true or false." ;;
    esac
done

paths=()
while read -r path; do
    [ -z "$path" ] || paths+=("$path")
done <<<"$INPUT_PATHS"
[ ${#paths[@]} -gt 0 ] || refuse "The input paths is empty."

# A checkout holds one commit, but a comparison needs the point where the branch began.
base=""
if [ -n "$INPUT_BASE" ] && { [ "$INPUT_CHANGED" = true ] || [ "$INPUT_DIFF" = true ]; }; then
    git check-ref-format "refs/heads/$INPUT_BASE" || refuse "The input base is no branch, tag or commit."
    fetch=(git fetch --quiet --no-tags)
    [ "$(git rev-parse --is-shallow-repository)" = false ] || fetch+=(--unshallow)
    if "${fetch[@]}" --end-of-options origin "$INPUT_BASE"; then
        base=$(git rev-parse FETCH_HEAD)
    else
        # A checkout that kept no credentials cannot fetch, but may have the whole history.
        base=$(git rev-parse --quiet --verify "refs/remotes/origin/$INPUT_BASE") ||
            refuse "The base cannot be fetched. Check its name, or check out with fetch-depth: 0."
    fi
fi

check=(check --format github)
[ "$INPUT_STRICT" = false ] || check+=(--strict)
[ "$INPUT_PRINT" = false ] || check+=(--print)
[ -z "$INPUT_SHARD" ] || check+=("--shard=$INPUT_SHARD")
[ "$INPUT_CHANGED" = false ] || [ -z "$base" ] || check+=("--changed=$base")
status=0
"$CASEWRIGHT" "${check[@]}" -- "${paths[@]}" || status=$?

# What follows quotes the authors' text, which the runner must not take for commands.
resume=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$resume"
if [ "$INPUT_DIFF" = true ] && [ -n "$base" ]; then
    "$CASEWRIGHT" diff --format markdown -- "$base" "${paths[@]}" >>"$GITHUB_STEP_SUMMARY" || status=$?
fi
if [ "$INPUT_BUILD" = true ] && [ "$status" = 0 ]; then
    "$CASEWRIGHT" build -- "${paths[@]}" || status=$?
fi
echo "::$resume::"
exit "$status"
