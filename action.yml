name: Casewright
description: Checks detective board-game cases, proves that they can be solved, and builds their PDFs.
branding: {icon: search, color: gray-dark}

inputs:
  paths:
    description: Case files, or folders to search for them, one on each line.
    default: cases
  strict:
    description: Fail on warnings too.
    default: "false"
  print:
    description: Also check that all text fits and all characters print.
    default: "false"
  changed:
    description: Check only the cases that differ from `base`. Without a base, all are checked.
    default: "false"
  diff:
    description: Add to the job summary what has changed in the game since `base`.
    default: "false"
  base:
    description: The branch, tag or commit to compare with. By default, a pull request's target.
    default: ""
  shard:
    description: Check only the I-th of N equal shares of the cases, written I/N.
    default: ""
  build:
    description: If the check passes, write the PDFs, bundles and players to build/.
    default: "false"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
      with:
        python-version: "3.13"
        update-environment: false

    - name: Install Casewright
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        NEEDS_PANGO: ${{ inputs.print == 'true' || inputs.build == 'true' || inputs.diff == 'true' }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/install.sh"

    # Inputs reach the script as variables only, so that none can become a command.
    - name: Check the cases
      shell: bash
      env:
        CASEWRIGHT: ${{ runner.temp }}/casewright/bin/casewright
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_PRINT: ${{ inputs.print }}
        INPUT_CHANGED: ${{ inputs.changed }}
        INPUT_DIFF: ${{ inputs.diff }}
        INPUT_BASE: ${{ inputs.base || github.base_ref }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_BUILD: ${{ inputs.build }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/gate.sh"
