target_sources(NVPTXArchCore PRIVATE
  Declarations.cpp
  Directives.cpp
  File.cpp
  InlineAsm.cpp
  Instructions.cpp
  Lexer.cpp
  Scanner.cpp
  Symbols.cpp)
