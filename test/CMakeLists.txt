add_custom_target(nvptx-arch-test-tools)
add_dependencies(nvptx-arch-test-tools nvptx-target NVPTXArchPlugin NVPTXArchC)

# A program that only tests run.
function(nvptx_arch_add_test_tool name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  nvptx_arch_configure(${name})
  target_link_libraries(${name} PRIVATE NVPTXArch)
  add_dependencies(nvptx-arch-test-tools ${name})
endfunction()

nvptx_arch_add_test_tool(nvptx-arch-verdicts sweep/Verdicts.cpp)
foreach(sweep ir ptx)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/sweep/${sweep}/CMakeLists.txt")
    add_subdirectory(sweep/${sweep})
  endif()
endforeach()


add_library(nvptx-arch-stand-in-driver MODULE EXCLUDE_FROM_ALL Inputs/Driver.c)
set_target_properties(nvptx-arch-stand-in-driver PROPERTIES
  OUTPUT_NAME cuda SUFFIX .so.1 LIBRARY_OUTPUT_DIRECTORY driver)
add_dependencies(nvptx-arch-test-tools nvptx-arch-stand-in-driver)

find_package(GTest CONFIG QUIET)

# Debian ships lit with each LLVM, and any release of it will do.
find_program(NVPTX_ARCH_LIT NAMES lit lit.py HINTS ${llvm_prefixes}
  PATH_SUFFIXES bin build/utils/lit)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
if(NVPTX_ARCH_LIT AND GTest_FOUND)
  add_custom_target(check USES_TERMINAL DEPENDS nvptx-arch-test-tools
    COMMAND "${NVPTX_ARCH_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}")
else()
  add_custom_target(check
    COMMAND "${CMAKE_COMMAND}" -E echo "The tests need lit and GoogleTest: run utils/check"
    COMMAND "${CMAKE_COMMAND}" -E false)
endif()
