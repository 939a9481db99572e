//===- Rules.td - Classes that map spellings to capabilities --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// A spelling is split at its dots into words. A pattern is a list of terms,
// separated by spaces, that must all hold:
//   a.b     the word a directly before the word b
//   a..b    a anywhere before b
//   a|b.c   a or b, directly before c
//   $Set    any word of that WordSet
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

// A name for `words`, which are separated by | and may name other sets.
class WordSet<string words> {
  string Words = words;
}

// PTX instructions and special registers as they are written, and directives
// as td/PTX/Directives.td describes. The facts about an instruction are
//   args=3       the number of operands
//   arg0=pair    the first is d|p; other values are vector, sink, pred, reg32
//                and the value of an integer
//   address=reg32  the first address is in a 32-bit register; a rule with this
//                fact has no other
class PTXRule<string pattern, list<Capability> needs>
    : Rule<"PTX", pattern, needs>;

// Intrinsic names after "llvm.nvvm.", with their overload suffixes.
class NVVMRule<string pattern, list<Capability> needs>
    : Rule<"NVVM", pattern, needs>;

// Other intrinsics and IR constructs.
class IRRule<string pattern, list<Capability> needs>
    : Rule<"IR", pattern, needs>;

// Modifiers of `opcodes` that need nothing, separated by spaces. A PTX
// spelling is unchecked if it has a word that neither these nor the rules with
// its first word mention.
class PTXWords<string opcodes, list<string> words> {
  string Opcodes = opcodes;
  string Words = !interleave(words, " ");
}

// Instructions, their harmless modifiers, and what every form of them needs.
class Instruction<string opcodes, list<string> words = [],
                  list<Capability> needs = []>
    : PTXRule<opcodes, needs>, PTXWords<opcodes, words>;
