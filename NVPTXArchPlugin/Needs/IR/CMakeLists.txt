target_sources(NVPTXArchCore PRIVATE
  Constructs.cpp Functions.cpp Intrinsics.cpp Spelling.cpp Symbols.cpp)
