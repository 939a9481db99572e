# For projects that compile CUDA; docs/packaging.md describes both parts.

if(NOT TARGET NVPTXArch::ClangFlags)
  add_library(NVPTXArch::ClangFlags INTERFACE IMPORTED GLOBAL)
  set(_flags "-fpass-plugin=$<TARGET_FILE:NVPTXArch::Plugin>")
  if(NVPTXArch_LLVM_MAJOR LESS 22)
    # These load a pass plugin only after they have parsed -mllvm.
    list(APPEND _flags "-fplugin=$<TARGET_FILE:NVPTXArch::Plugin>")
  endif()
  if(CMAKE_CUDA_COMPILER_TOOLKIT_VERSION)
    list(APPEND _flags
      "SHELL:-mllvm -nvptx-arch-cuda=${CMAKE_CUDA_COMPILER_TOOLKIT_VERSION}")
  endif()
  foreach(_name CUDA DRIVER GPU PTX)
    string(TOLOWER ${_name} _option)
    set(_value "$<JOIN:$<TARGET_PROPERTY:NVPTX_ARCH_${_name}>,+>")
    list(APPEND _flags
      "$<$<BOOL:${_value}>:SHELL:-mllvm \"-nvptx-arch-${_option}=${_value}\">")
  endforeach()
  target_compile_options(NVPTXArch::ClangFlags INTERFACE
    "$<$<COMPILE_LANG_AND_ID:CUDA,Clang>:${_flags}>")
endif()

function(nvptx_arch_set_architectures)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "CUDA;DRIVER;FILE" "GPUS")
  if(arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "nvptx_arch_set_architectures takes "
      "[CUDA release] [DRIVER version] [FILE module] [GPUS device...]")
  endif()
  get_target_property(is_installed NVPTXArch::Tool IMPORTED)
  if(NOT is_installed)
    message(FATAL_ERROR "nvptx_arch_set_architectures runs nvptx-target now, "
      "so NVPTXArch must be installed and found with find_package")
  endif()
  get_target_property(tool NVPTXArch::Tool LOCATION)

  if(arg_CUDA)
    set(flags "--cuda=${arg_CUDA}")
  elseif(CMAKE_CUDA_COMPILER_TOOLKIT_VERSION)
    set(flags "--cuda=${CMAKE_CUDA_COMPILER_TOOLKIT_VERSION}")
  else()
    set(flags --cuda=auto)
  endif()
  if(arg_DRIVER)
    list(APPEND flags "--driver=${arg_DRIVER}")
  endif()
  list(TRANSFORM arg_GPUS PREPEND --gpu=)
  if(arg_FILE)
    get_filename_component(arg_FILE "${arg_FILE}" ABSOLUTE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${arg_FILE}")
  endif()

  execute_process(
    COMMAND "${tool}" plan --format=cmake ${flags} ${arg_GPUS} ${arg_FILE}
    OUTPUT_VARIABLE architectures OUTPUT_STRIP_TRAILING_WHITESPACE
    ERROR_VARIABLE messages RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "nvptx-target plan failed:\n${messages}")
  elseif(messages)
    message(WARNING "${messages}")
  endif()
  set(CMAKE_CUDA_ARCHITECTURES "${architectures}" PARENT_SCOPE)
endfunction()
