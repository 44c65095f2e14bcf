# Drives Firefox in tests/smoke.
channels:
  - conda-forge
dependencies:
  - geckodriver=0.37
