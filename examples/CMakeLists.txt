nvptx_arch_add_test_tool(nvptx-arch-jit-example Jit.cpp)
