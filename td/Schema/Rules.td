//===- Rules.td - Classes that map spellings to capabilities --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// A spelling is split at its dots into words. A pattern is a list of terms,
// separated by spaces, that must all hold:
//   a.b     the word a directly before the word b
//   a|b.c   a or b, directly before c
//   m64n*   one * in a word matches any run of characters
//   !a.b    no a directly before b
//   arg3=1  a fact about the operands, which the caller appends as a word
// The first term must match at the start, and its first word has no *. Every
// rule that matches applies. A spelling that none matches is unchecked.
class Rule<string table, string pattern, list<Capability> needs> {
  string Table = table;
  string Pattern = pattern;
  list<Capability> Needs = needs;
}

// PTX instructions, directives and special registers.
class PTXRule<string pattern, list<Capability> needs>
    : Rule<"PTX", pattern, needs>;

// Intrinsic names after "llvm.nvvm.", with their overload suffixes.
class NVVMRule<string pattern, list<Capability> needs>
    : Rule<"NVVM", pattern, needs>;

// Other intrinsics and IR constructs.
class IRRule<string pattern, list<Capability> needs>
    : Rule<"IR", pattern, needs>;

// Modifiers of `opcodes` (separated by |) that need nothing. A PTX spelling is
// unchecked if it has a word that neither these nor the opcode's rules mention.
class PTXWords<string opcodes, string words> {
  string Opcodes = opcodes;
  string Words = words;
}
