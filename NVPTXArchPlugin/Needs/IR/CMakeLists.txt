target_sources(NVPTXArchCore PRIVATE Constructs.cpp)
