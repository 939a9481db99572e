//===- Capabilities.td - Classes for what exists where --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// One alternative under which a capability exists. Bounds are inclusive, and
// open where they are left out.
//
// A processor in `processors` stands for all that inherit its features:
//   SM80    every processor numbered 80 or more, with any suffix
//   SM100f  the f and a forms of its family, from 100 up
//   SM90a   itself
// A form of a renamed chip includes the forms of its new name. `below` removes
// that number and all higher ones; `except` removes exactly those listed.
//
// `atMost` is the number of a Limit. The LLVM bounds are major versions.
class On<list<Processor> processors, PTXBound firstPTX = Open,
         PTXBound lastPTX = Open, ProcessorBound below = Open,
         list<Processor> except = [], CudaBound firstCuda = Open,
         CudaBound lastCuda = Open, int firstLLVM = 0, int lastLLVM = 9999,
         int atMost = 0> {
  list<Processor> Processors = processors;
  ProcessorBound Below = below;
  list<Processor> Except = except;
  PTXBound FirstPTX = firstPTX;
  PTXBound LastPTX = lastPTX;
  CudaBound FirstCuda = firstCuda;
  CudaBound LastCuda = lastCuda;
  int FirstLLVM = firstLLVM;
  int LastLLVM = lastLLVM;
  int AtMost = atMost;
}

// Something that code may need. It exists wherever one of `alternatives` holds,
// so nowhere if there is none. `hint` tells the user how to do without it.
//
// With neither a toolkit nor a driver named, CUDA bounds are judged by the
// newest release that takes the processor.
class Capability<string name, list<On> alternatives, string hint = ""> {
  string Name = name;
  list<On> Alternatives = alternatives;
  string Hint = hint;
  string Effect = "Required";
  // The device must have it too, whichever older processor the code is for.
  bit BindsDevice = false;
  // Only a warning until a toolkit or a driver is named.
  bit AwaitsRelease = false;
  // C++ refers to the record by its name, as builtin::Name.
  bit IsBuiltin = false;
}

// What LLVM drops or weakens, without an error, where it does not exist. It is
// a need if the declared target has it, and otherwise a warning.
class Preserved<string name, list<On> alternatives, string hint>
    : Capability<name, alternatives, hint> {
  let Effect = "Preserved";
}

// Never a need; a warning where the chosen target lacks it.
class Advised<string name, list<On> alternatives, string hint>
    : Capability<name, alternatives, hint> {
  let Effect = "Advised";
}

// A capability with a number, which each alternative gives as `atMost`.
class Limit<string name, list<On> alternatives, string hint = "">
    : Capability<name, alternatives, hint>;
