//===- Instructions.cpp - Opcodes and operands ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Needs/Builtins.h"
#include "Needs/PTX/Scanner.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace nvptx_arch;
using namespace nvptx_arch::ptx;

static StringRef dropNumber(StringRef Name) {
  while (!Name.empty() && isDigit(Name.back()))
    Name = Name.drop_back();
  return Name;
}

void Scanner::declareRegister(StringRef Name, StringRef Type) {
  Registers[Name] = Type == ".pred"        ? RegisterKind::Predicate
                    : Type.ends_with("32") ? RegisterKind::Bits32
                                           : RegisterKind::Other;
}

std::optional<Scanner::RegisterKind>
Scanner::findRegister(StringRef Name) const {
  auto It = Registers.find(Name);
  if (It == Registers.end())
    It = Registers.find(dropNumber(Name));
  if (It == Registers.end())
    return std::nullopt;
  return It->second;
}

void Scanner::readRegister(StringRef Name) {
  // Nearly all are like %rd12, and no special register of that shape has needs.
  if (!Name.starts_with("%") || dropNumber(Name).size() <= strlen("%rd"))
    return;
  Meaning Special = lookUp(Name, Name);
  if (Special.IsCovered || !findRegister(Name))
    use(Special.Needed);
}

Symbols::Kind Scanner::readReference(StringRef Name, Symbols::Access How) {
  if (Gathered)
    return Symbols::Kind::Unknown;
  Symbols::Kind Found = Declared.addReference(Name, Here.Routine, How);
  if (Found == Symbols::Kind::Kernel)
    use(builtin::KernelAddress, "taking the address of a kernel");
  return Found;
}

void Scanner::readOperands(Symbols::Access How) {
  bool NamesFunction = false;
  for (size_t Braces = 0; !In.consume(';');) {
    char Next = In.peek();
    if (Next == '%') {
      readRegister(In.takeName());
    } else if (isDigit(Next)) {
      In.takeName();
    } else if (Lexer::isNameChar(Next)) {
      NamesFunction |=
          readReference(In.takeName(), How) == Symbols::Kind::Function;
    } else if (Next == '.') {
      In.takeWord();
    } else if (In.atEnd() || (Next == '}' && !Braces)) {
      // Inline assembly may leave the last semicolon out.
      if (!Gathered)
        In.fail("a statement lacks its ';'");
      break;
    } else {
      Braces += (Next == '{') - (Next == '}');
      In.skip();
    }
  }
  if (How == Symbols::Access::Call && !NamesFunction && !Gathered)
    Declared.addIndirectCall(Here.Routine);
}

/// Skips the rest of an operand, and returns whether it is a pair such as d|p.
static bool skipOperand(Lexer &Text) {
  bool IsPair = false;
  for (size_t Nesting = 0; !Text.atEnd(); Text.skip()) {
    char Next = Text.peek();
    bool Closes = Next == '}' || Next == ']' || Next == ')';
    if (Next == ';' || (!Nesting && (Next == ',' || Closes)))
      break;
    Nesting += (Next == '{' || Next == '[' || Next == '(') - Closes;
    IsPair |= Next == '|' && !Nesting;
  }
  return IsPair;
}

/// td/Schema/Rules.td lists the facts.
void Scanner::describeOperands(Lexer Operands, raw_ostream &Facts) const {
  constexpr unsigned MostDescribed = 12;
  unsigned Count = 0;
  do {
    bool IsVector = Operands.peek() == '{';
    Operands.consume('!');
    StringRef Name = Operands.takeName();
    std::optional<RegisterKind> Kind = findRegister(Name);
    auto Describe = [&](const auto &Value) {
      Facts << ".arg" << Count << '=' << Value;
    };
    if (skipOperand(Operands))
      Describe("pair");
    else if (IsVector)
      Describe("vector");
    else if (Name == "_")
      Describe("sink");
    else if (Kind == RegisterKind::Predicate)
      Describe("pred");
    else if (Kind == RegisterKind::Bits32)
      Describe("reg32");
    else if (std::optional<uint64_t> Value = parseInteger(Name))
      Describe(*Value);
  } while (++Count < MostDescribed && Operands.consume(','));
  Facts << ".args=" << Count;
}

void Scanner::readInstruction() {
  StringRef Opcode = In.takeSpelling();
  if (In.consume(':'))
    return;

  // Blanks may stand between modifiers.
  SmallString<128> Joined;
  if (In.peek() == '.') {
    for (Joined = Opcode; In.peek() == '.';)
      Joined += In.takeSpelling();
    Opcode = Joined;
  }

  Meaning Found = lookUp(Opcode, Opcode);
  if (Found.DependsOnFacts) {
    SmallString<256> Spelling = Opcode;
    raw_svector_ostream Facts(Spelling);
    describeOperands(In, Facts);
    Found = lookUp(Spelling, Opcode);
    if (Gathered)
      Gathered->DependsOnOperands = true;
  }
  use(Found.Needed);
  bool IsCall = Opcode == "call" || Opcode.starts_with("call.");
  readOperands(IsCall ? Symbols::Access::Call : Symbols::Access::Address);
}
