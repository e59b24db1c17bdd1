name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # The script installs Debian's packages, as root. Debian's own Go is too old for it.
    container:
      image: golang:1.26-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 60
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            /root/.m2/repository
            ~/.cache/sillok/models/hub
          key: ${{ runner.arch }}-${{ hashFiles('**/pom.xml') }}
          restore-keys: ${{ runner.arch }}-
      - run: .ci/run
