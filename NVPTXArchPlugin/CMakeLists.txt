add_subdirectory(TableGen)

# Everything above Apply/: it links without LLVM's code generator.
add_library(NVPTXArchCore STATIC
  Subtarget/Capability.cpp
  Subtarget/Subtarget.cpp
  Subtarget/Targets.cpp
  Needs/CallGraph.cpp
  Needs/Guards.cpp
  Needs/Kernels.cpp
  Needs/Limits.cpp
  Needs/Module.cpp
  Needs/NeedsBuilder.cpp
  Needs/Rules.cpp)
nvptx_arch_configure(NVPTXArchCore)
add_dependencies(NVPTXArchCore nvptx-arch-tables)
add_subdirectory(Needs/IR)
add_subdirectory(Needs/PTX)
