# conda-forge's Emscripten pins Binaryen 117, which is too old for its own optimised link. This one
# goes in a prefix of its own.
channels:
  - conda-forge
dependencies:
  - binaryen=121
