find_package(Catch2 3 REQUIRED)
include(Catch)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(core-tests ${sources})
# Parsing Eigen and Catch2 takes longer than any one file does.
set_target_properties(core-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
target_include_directories(core-tests PRIVATE .)
target_compile_options(core-tests PRIVATE -Wall -Wextra)
target_compile_definitions(core-tests PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(core-tests PRIVATE kernel-smote::core Catch2::Catch2WithMain)
catch_discover_tests(core-tests)
