nvptx_arch_add_test_tool(nvptx-arch-compile Compile.cpp)

# A judge, so it links none of the product.
add_executable(nvptx-arch-backend EXCLUDE_FROM_ALL Backend.cpp)
nvptx_arch_configure(nvptx-arch-backend)
nvptx_arch_llvm_libraries(libraries AsmParser NVPTXCodeGen NVPTXDesc NVPTXInfo)
target_link_libraries(nvptx-arch-backend PRIVATE ${libraries})
target_compile_definitions(nvptx-arch-backend PRIVATE
  LLC_PATH="${LLVM_TOOLS_BINARY_DIR}/llc")
add_dependencies(nvptx-arch-test-tools nvptx-arch-backend)
