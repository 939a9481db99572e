# Finds LLVM: the one that LLVM_DIR or CMAKE_PREFIX_PATH names, or else the
# newest supported one among the distribution's.

set(NVPTX_ARCH_LLVM_VERSIONS 22 21 20 19 18)

list(TRANSFORM NVPTX_ARCH_LLVM_VERSIONS PREPEND /usr/lib/llvm-
  OUTPUT_VARIABLE llvm_prefixes)
find_package(LLVM CONFIG HINTS ${llvm_prefixes})
if(NOT LLVM_FOUND OR NOT LLVM_VERSION_MAJOR IN_LIST NVPTX_ARCH_LLVM_VERSIONS)
  list(JOIN NVPTX_ARCH_LLVM_VERSIONS ", " supported)
  unset(LLVM_DIR CACHE)
  message(FATAL_ERROR "NVPTXArch needs the development files of LLVM "
    "${supported}. Run utils/quickstart, or set LLVM_DIR.")
endif()
if(NOT "NVPTX" IN_LIST LLVM_TARGETS_TO_BUILD)
  message(FATAL_ERROR "The LLVM in ${LLVM_DIR} lacks the NVPTX back end.")
endif()
message(STATUS "NVPTXArch: LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")

# Sets `result` to what provides the components: two copies of LLVM in one
# process do not work, so the shared library where there is one.
function(nvptx_arch_llvm_libraries result)
  if(TARGET LLVM)
    set(libraries LLVM)
  else()
    llvm_map_components_to_libnames(libraries ${ARGN})
  endif()
  set(${result} ${libraries} PARENT_SCOPE)
endfunction()
