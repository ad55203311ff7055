# Publishes the site on GitHub Pages. Set Settings > Pages > Source to "GitHub Actions" once.
# The deployed schedule lock is kept on the branch puzzlepress-lock: leave that to this workflow.
name: Publish

on:
  push:
    branches: ["**"]
  schedule:
    - cron: "23 0 * * *" # off the hour, when fewer runs are delayed or dropped
  workflow_dispatch:
    inputs:
      new_schedule:
        description: Plan afresh. This changes published dates.
        type: boolean
        default: false

permissions: {}

jobs:
  # One job, so that running it again builds again, and never deploys an old build.
  publish:
    if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency:
      group: publish
      cancel-in-progress: false
    permissions:
      contents: write # to save the lock
      pages: write # to deploy
      id-token: write # to prove to Pages where the deployment comes from
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@df4cb1c069e1874edd31b4311f1884172cec0e10 # v6.0.3
        with:
          ref: ${{ github.ref }} # the newest commit, even if this run has waited
          persist-credentials: true # to push the lock
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.13"
      - name: Install Puzzlepress
        run: |
          python -m pip install --quiet --requirement .github/puzzlepress.txt || {
            echo "::error file=.github/puzzlepress.txt::Puzzlepress could not be installed. If its source is private or gone, run \"puzzlepress publish pin --copy\" and commit the result."
            exit 1
          }
      - id: pages
        uses: actions/configure-pages@45bfe0192ca1faeb007ade9deae92b16b8254a0d # v6.0.0
      - name: Build, and save the lock
        env:
          URL: ${{ steps.pages.outputs.base_url }}
          # Running an old run again must not plan afresh a second time.
          AFRESH: ${{ inputs.new_schedule && github.run_attempt == 1 && 'yes' || '' }}
        run: puzzlepress publish prepare --format github --url "$URL" ${AFRESH:+--new-schedule}
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          name: site-${{ github.run_attempt }}
          path: dist
      - id: deploy
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
        with:
          artifact_name: site-${{ github.run_attempt }}
      - name: Record the deployed lock
        run: puzzlepress publish confirm

  # GitHub turns a public repository's schedule off after 60 idle days. Enabling it resets the count.
  keep-alive:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write # to enable this workflow
    steps:
      - name: Keep the schedule on
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          workflow=$(basename "${GITHUB_WORKFLOW_REF%%@*}")
          gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/$workflow/enable"
