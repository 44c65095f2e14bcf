name: hatchery
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - cmake
  - ninja
  - ccache
  - clang-tools=21
  - compiler-rt=21
  - glm
  - xsimd
  - eigen
  - nlohmann_json
  - cli11
  - libutf8proc
  - gtest
  - rapidcheck
  - shellcheck
  - sel(linux): libegl-devel
  - sel(linux): libgles-devel
