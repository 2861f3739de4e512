cmake_minimum_required(VERSION 3.25)
project(app LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(kernel-smote REQUIRED)
add_executable(app main.cpp)
target_link_libraries(app PRIVATE kernel-smote::core)
