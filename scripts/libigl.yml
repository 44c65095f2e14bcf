# The peer of the skin weights benchmark. Only that benchmark installs it.
channels:
  - conda-forge
dependencies:
  - igl=2.6.1
  - numpy
  - scipy
