target_sources(NVPTXArchCore PRIVATE File.cpp InlineAsm.cpp)
