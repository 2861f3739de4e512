# The C++ toolchain. `npm start` and `npm test` install it in .toolchain/build.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - catch2=3.16.0
  - clang-tools=21.1.8
  - clangxx=21.1.8
  - cmake=4.4.4
  - compiler-rt=21.1.8
  - eigen=5.0.1
  - emscripten=4.0.9
  - libboost-headers=1.91.0
  - nanoflann=1.6.1
  - ninja=1.13.2
  - xsimd=14.2.0
