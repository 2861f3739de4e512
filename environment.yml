name: kernel-smote
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - eigen=5
  - nanoflann
  - catch2=3
  - xsimd
  - libboost-headers
  - cmake
  - ninja
  - clang-tools=21
  - clangxx=21
  - compiler-rt=21
