# Checks a pull request, and lists the dates that it moves on the run's summary page.
# It writes nothing and needs no secret, so it is the same for a pull request from a fork.
name: Review

on: pull_request

permissions: {}

concurrency:
  group: review-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@df4cb1c069e1874edd31b4311f1884172cec0e10 # v6.0.3
        with:
          persist-credentials: true # to fetch the deployed lock
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.13"
      - name: Install Puzzlepress
        run: |
          python -m pip install --quiet --requirement .github/puzzlepress.txt || {
            echo "::error file=.github/puzzlepress.txt::Puzzlepress could not be installed. If its source is private or gone, run \"puzzlepress publish pin --copy\" and commit the result."
            exit 1
          }
      - name: Check, and list the dates that move
        run: puzzlepress publish review --format github --summary "$GITHUB_STEP_SUMMARY"
