cmake_minimum_required(VERSION 3.25)
project(kernel-smote VERSION 0.1.0 LANGUAGES CXX)

option(KERNEL_SMOTE_TESTS "Build the Catch2 tests" OFF)
option(KERNEL_SMOTE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(KERNEL_SMOTE_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
elseif(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

if(EMSCRIPTEN)
  # The dependencies are all headers, so the host's copies serve.
  set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE BOTH)
  set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)
  # Eigen vectorises only when an SSE flag is given.
  add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions)
endif()

add_subdirectory(core)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
elseif(KERNEL_SMOTE_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()
