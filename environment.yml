name: hatchery
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9 # the wasm preset names this version too; it brings clang 21
  - nodejs=26
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  - clang-tools=21.1
  - compiler-rt=21.1
  - shellcheck=0.11
  - glm=1.0.3
  - xsimd=14.2.0
  - eigen=5.0.1
  - cli11=2.7.2
  - libutf8proc=2.11.3
  - gtest=1.17.0
  - rapidcheck=2023.4.13
  - sel(linux): libegl-devel=1.7
  - sel(linux): libgles-devel=1.7
