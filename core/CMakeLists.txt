include(GNUInstallDirs)

# Found by header, not by package: nanoflann's package would bring -pthread into the WebAssembly build.
find_path(EIGEN_HEADERS Eigen/Core PATH_SUFFIXES eigen3 REQUIRED)
find_path(XSIMD_HEADERS xsimd/xsimd.hpp REQUIRED)
find_path(NANOFLANN_HEADERS nanoflann.hpp REQUIRED)
find_path(BOOST_HEADERS boost/math/distributions.hpp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
# Compilers and clang-tidy take longer over Eigen than over any one file, so a folder is compiled as one.
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE name)
  if(name MATCHES "^(dense|kernel|sampling|solve/(dual|primal|trees))/")
    list(APPEND inner_loops ${source})
  elseif(name MATCHES "^(data|model|screen|solve|validate|learn/adaptive)/")
    list(APPEND passes_over_rows ${source})
  else()
    list(APPEND the_rest ${source})
  endif()
endforeach()

# A browser must download the module, so a folder is compiled for speed only as far as time is spent in it.
add_library(core-passes OBJECT ${passes_over_rows})
add_library(core-rest OBJECT ${the_rest})
if(EMSCRIPTEN)
  target_compile_options(core-passes PRIVATE -Os)
  target_compile_options(core-rest PRIVATE -Oz)
endif()
add_library(core STATIC ${inner_loops} $<TARGET_OBJECTS:core-passes> $<TARGET_OBJECTS:core-rest>)
add_library(kernel-smote::core ALIAS core)
set_target_properties(core PROPERTIES OUTPUT_NAME kernel-smote)

foreach(target core core-passes core-rest)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_features(${target} PUBLIC cxx_std_23)
  # A fused multiply-add would make results depend on the processor.
  target_compile_options(${target} PRIVATE -Wall -Wextra -ffp-contract=off)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_include_directories(${target} SYSTEM PUBLIC
    "$<BUILD_INTERFACE:${EIGEN_HEADERS};${XSIMD_HEADERS};${NANOFLANN_HEADERS};${BOOST_HEADERS}>")
endforeach()

# The entry points (study/study.hpp, model/predict.hpp, stats/) need only the standard library.
install(TARGETS core EXPORT kernel-smote)
# Installed headers name each other under kernel_smote/, so that none can shadow a program's own.
install(CODE "set(core_source \"${CMAKE_CURRENT_SOURCE_DIR}\")
              set(core_headers \"${CMAKE_CURRENT_BINARY_DIR}/kernel_smote\")")
install(CODE [[
  file(REMOVE_RECURSE ${core_headers})
  file(GLOB_RECURSE headers RELATIVE ${core_source} ${core_source}/*.hpp)
  foreach(header IN LISTS headers)
    file(READ ${core_source}/${header} text)
    string(REPLACE "#include \"" "#include \"kernel_smote/" text "${text}")
    file(WRITE ${core_headers}/${header} "${text}")
  endforeach()]])
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/kernel_smote DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT kernel-smote NAMESPACE kernel-smote:: FILE kernel-smote-config.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/kernel-smote)
