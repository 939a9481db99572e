//===- RuleEmitter.cpp - Compiles the patterns of rules -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Needs/Rules.cpp includes the output. Rules are grouped by their first word,
// and each group numbers the words that it mentions. A rule is compiled to
//   term count, terms, capability count, capabilities
// where a term is its flags, a step count and steps, and a step is a word count
// and word numbers. A step without words is a gap.

#include "TableGen/RuleFormat.h"
#include "TableGen/Table.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TableGen/Error.h"
#include <map>
#include <set>

using namespace llvm;
using namespace nvptx_arch;
using namespace nvptx_arch::tblgen;

namespace {

using Step = SmallVector<StringRef, 2>;

struct Term {
  unsigned Flags = 0;
  SmallVector<Step, 2> Steps;
};

struct ParsedRule {
  SmallVector<Term, 2> Terms;
  SmallVector<unsigned, 2> Needs;
};

struct Group {
  std::set<StringRef> ExactWords, GlobWords;
  std::vector<ParsedRule> Rules;

  void addWord(StringRef Word) {
    (Word.contains('*') ? GlobWords : ExactWords).insert(Word);
  }
  size_t numberOf(StringRef Word) const {
    if (Word.contains('*'))
      return ExactWords.size() +
             std::distance(GlobWords.begin(), GlobWords.find(Word));
    return std::distance(ExactWords.begin(), ExactWords.find(Word));
  }
};

/// Keyed by table, then by first word.
using Groups = std::map<StringRef, std::map<StringRef, Group>>;

} // namespace

static Step parseStep(const Record &R, StringRef Text) {
  Step Words;
  for (StringRef Word : split(Text, '|')) {
    if (Word.empty() || Word.count('*') > 1 || Word.contains('!'))
      PrintFatalError(&R, "malformed word in '" + Text + "'");
    if (!Word.consume_front("$")) {
      Words.push_back(Word);
      continue;
    }
    // A set names earlier ones only, which rules out cycles.
    const Record *Set = R.getRecords().getDef(Word);
    if (!Set || !Set->isSubClassOf("WordSet") || Set->getID() >= R.getID())
      PrintFatalError(&R, "no earlier WordSet is named '" + Word + "'");
    append_range(Words, parseStep(*Set, Set->getValueAsString("Words")));
  }
  return Words;
}

static ParsedRule parseRule(const Table &T, const Record &R) {
  ParsedRule Rule;
  SmallVector<StringRef> Terms;
  SplitString(R.getValueAsString("Pattern"), Terms);
  for (StringRef Text : Terms) {
    Term &New = Rule.Terms.emplace_back();
    if (Text.consume_front("!"))
      New.Flags |= TermIsNegated;
    if (Text.contains('='))
      New.Flags |= TermIsFact;
    if (Text.starts_with("address="))
      New.Flags |= TermIsAddress;
    for (StringRef StepText : split(Text, '.'))
      New.Steps.push_back(StepText.empty() ? Step() : parseStep(R, StepText));
    if (Text.empty() || Text.starts_with(".") || Text.ends_with("."))
      PrintFatalError(&R, "a term must start and end with a word");
  }
  if (Terms.empty() || Rule.Terms[0].Flags ||
      Terms[0].split('.').first.contains('*'))
    PrintFatalError(&R, "a pattern must start with plain words");
  Rule.Terms[0].Flags = TermIsAnchored;
  for (const Record *Need : R.getValueAsListOfDefs("Needs"))
    Rule.Needs.push_back(T.Capabilities.indexOf(Need));
  return Rule;
}

static Groups collectGroups(const Table &T) {
  Groups All = {{"PTX", {}}, {"NVVM", {}}, {"IR", {}}};
  std::vector<const Record *> Rules;
  append_range(Rules, T.Records.getAllDerivedDefinitions("Rule"));
  sort(Rules, LessRecordByID());
  for (const Record *R : Rules) {
    ParsedRule Rule = parseRule(T, *R);
    for (StringRef First : Rule.Terms[0].Steps[0]) {
      Group &G = All[R->getValueAsString("Table")][First];
      ParsedRule &Filed = G.Rules.emplace_back(Rule);
      Filed.Terms[0].Steps[0] = {First};
      for (const Term &Each : Filed.Terms)
        for (const Step &Words : Each.Steps)
          for (StringRef Word : Words)
            G.addWord(Word);
    }
  }

  for (const Record *R : T.Records.getAllDerivedDefinitions("PTXWords")) {
    SmallVector<StringRef> Listed, Words;
    SplitString(R->getValueAsString("Words"), Listed);
    for (StringRef Text : Listed)
      append_range(Words, parseStep(*R, Text));
    StringRef Opcodes = R->getValueAsString("Opcodes").split('.').first;
    for (StringRef Opcode : parseStep(*R, Opcodes)) {
      auto It = All["PTX"].find(Opcode);
      if (It == All["PTX"].end())
        PrintFatalError(R, "no rule starts with '" + Opcode + "'");
      for (StringRef Word : Words)
        It->second.addWord(Word);
    }
  }
  return All;
}

static void compile(const Group &G, const ParsedRule &Rule,
                    std::vector<std::string> &Code) {
  auto Push = [&](size_t Value) { Code.push_back(utostr(Value)); };
  Push(Rule.Terms.size());
  for (const Term &Each : Rule.Terms) {
    Push(Each.Flags);
    Push(Each.Steps.size());
    for (const Step &Words : Each.Steps) {
      Push(Words.size());
      for (StringRef Word : Words)
        Push(G.numberOf(Word));
    }
  }
  Push(Rule.Needs.size());
  for_each(Rule.Needs, Push);
}

void nvptx_arch::tblgen::emitRules(const Table &T, raw_ostream &OS) {
  StringPool Strings;
  std::vector<std::string> Words, Code;
  for (const auto &[TableName, ByFirstWord] : collectGroups(T)) {
    std::vector<std::string> Rows;
    for (const auto &[First, G] : ByFirstWord) {
      Rows.push_back(formatv("{{{0}, {1}, {2}, {3}, {4}, {5}}",
                             Strings.add(First), Words.size(), Code.size(),
                             G.ExactWords.size(), G.GlobWords.size(),
                             G.Rules.size()));
      for (StringRef Word : concat<const StringRef>(G.ExactWords, G.GlobWords))
        Words.push_back(Strings.add(Word));
      for (const ParsedRule &Rule : G.Rules)
        compile(G, Rule, Code);
    }
    emitArray(OS, "GroupRow", (TableName + "Groups").str(), Rows);
  }
  Strings.emit(OS);
  emitArray(OS, "Text", "Words", Words);
  emitArray(OS, "uint16_t", "Code", Code);
}
