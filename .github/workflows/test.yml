name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  everything:
    runs-on: ubuntu-latest
    # The oldest Python that we support, on Debian and as root, so the suite can install browsers.
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@df4cb1c069e1874edd31b4311f1884172cec0e10 # v6.0.3
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: python3 run.py test

  python:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@df4cb1c069e1874edd31b4311f1884172cec0e10 # v6.0.3
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.13"
      - run: python -m pip install --quiet --no-deps --requirement requirements/dev.txt
      - run: python -m pip install --quiet --no-deps --editable .
      - run: npm ci --ignore-scripts
      - name: Run the tests that need no browser and no Linux program
        env:
          PYTHONPATH: .github
        run: >-
          python -m pytest --numprocesses auto -p without_browser
          --ignore tests/browser --ignore tests/publishing/linux
