name: Test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
      - name: Keep the screenshots and recordings of failures
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: failures
          path: |
            build/test-failures
            build/tests.xml

  # Each job takes a quarter of the seeds, and plays them on all its cores.
  random-play:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - run: tools/play sim --level meadow --input random --seeds 0..3999 --shard ${{ matrix.shard }}/4 > summaries.jsonl
      - name: Keep the shrunk scenarios
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: random-play-${{ matrix.shard }}
          path: test-failures
