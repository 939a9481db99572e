add_custom_target(nvptx-arch-test-tools)
add_dependencies(nvptx-arch-test-tools nvptx-target NVPTXArchPlugin)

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

find_package(Python3 COMPONENTS Interpreter)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
