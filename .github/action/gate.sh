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

# The repository is the one that holds the cases, which may be checked out in a subfolder.
folder=${paths[0]}
until [ -d "$folder" ]; do folder=$(dirname -- "$folder"); done
in_repository() { git -C "$folder" "$@"; }
commit_of() { in_repository rev-parse --quiet --verify --end-of-options "$1^{commit}"; }

# A checkout holds one commit, but a comparison needs the point where the branch began.
fetch() {
    local options=(--quiet --no-tags)
    [ "$(in_repository rev-parse --is-shallow-repository)" = false ] || options+=(--unshallow)
    GIT_TERMINAL_PROMPT=0 in_repository fetch "${options[@]}" --end-of-options origin "$@" 2>/dev/null
}

find_base() {
    local name=${INPUT_BASE#refs/remotes/}
    name=${name#origin/}
    if [ "$name" = HEAD ] && [ "$INPUT_BASE" = HEAD ]; then
        commit_of HEAD
    elif fetch "$name" || { [ "$name" != "$INPUT_BASE" ] && fetch "$INPUT_BASE"; }; then
        commit_of FETCH_HEAD
    else
        # A remote does not know a short SHA, so it is looked for in the history of all branches.
        [[ ! $name =~ ^[0-9a-fA-F]{4,}$ ]] || fetch "+refs/heads/*:refs/remotes/origin/*" || true
        # A checkout that kept no credentials cannot fetch, but may have the whole history.
        commit_of "refs/remotes/origin/${name#refs/heads/}" || commit_of "$INPUT_BASE"
    fi
}

base=""
if [[ $INPUT_BASE =~ ^0{7,}$ ]]; then
    # GitHub gives zeros as the commit before the first push of a branch.
    echo "::notice title=casewright::There is no earlier commit to compare with, so all cases are checked."
elif [ -n "$INPUT_BASE" ] && { [ "$INPUT_CHANGED" = true ] || [ "$INPUT_DIFF" = true ]; }; then
    git check-ref-format "refs/heads/$INPUT_BASE" || refuse "The input base is no branch, tag or commit."
    in_repository rev-parse --git-dir >/dev/null 2>&1 ||
        refuse "The input paths lies in no git repository. Run actions/checkout first."
    base=$(find_base) ||
        refuse "The base cannot be fetched. Check its name, or check out with fetch-depth: 0."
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
