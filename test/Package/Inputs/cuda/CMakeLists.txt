cmake_minimum_required(VERSION 3.20)
project(Kernels LANGUAGES NONE)

find_package(NVPTXArch REQUIRED)
nvptx_arch_set_architectures(CUDA 12.9 GPUS A100 "RTX 4090" H100)
message(STATUS "Architectures: ${CMAKE_CUDA_ARCHITECTURES}")
enable_language(CUDA)

add_library(kernels OBJECT "${EXAMPLES}/warp_sum.cu")
target_link_libraries(kernels PRIVATE NVPTXArch::ClangFlags)
set_target_properties(kernels PROPERTIES NVPTX_ARCH_DRIVER "${DRIVER}")
