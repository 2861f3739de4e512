file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(bindings ${bindings})
target_link_libraries(bindings PRIVATE kernel-smote::core embind)
target_compile_options(bindings PRIVATE -Oz -Wall -Wextra)
set(KERNEL_SMOTE_OUTPUT ${CMAKE_CURRENT_SOURCE_DIR}/generated CACHE PATH "Where the module is written")
set_target_properties(bindings PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${KERNEL_SMOTE_OUTPUT})
target_link_options(bindings PRIVATE
  -Os -msimd128 -fwasm-exceptions --no-entry --emit-tsd=core.d.ts
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  # The default steps, of up to 96 MB, would overshoot a worker's budget.
  -sMEMORY_GROWTH_GEOMETRIC_CAP=16MB
  # No eval, so that a strict content security policy allows the module.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  # Eigen puts temporaries on the stack and overflows the default 64 KB.
  -sSTACK_SIZE=1MB)
