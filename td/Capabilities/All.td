//===- All.td - The features of PTX, by topic -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// The bounds are those of the PTX ISA manual, corrected where ptxas disagrees.
// A leniency starts at CUDA 12.0 if no older ptxas was asked. What sm_20 has with
// PTX 3.2 needs no record, since no older target is ever chosen.

// A feature that every later processor and version keeps.
class Since<string name, Processor first, PTXBound version = Open,
            string hint = "">
    : Capability<name, [On<[first], version>], hint>;

// A feature of some suffixed processors and their heirs.
class Only<string name, list<Processor> processors, PTXBound version = Open>
    : Capability<name, [On<processors, version>]>;

// A feature that some releases take in `more` places than `base`.
class Also<string name, Capability base, list<On> more>
    : Capability<name, !listconcat(base.Alternatives, more), base.Hint>;

defvar DataCenterBlackwell = [SM100f, SM101f];
defvar AnyBlackwell = [SM100f, SM101f, SM120f];

include "Capabilities/Arithmetic.td"
include "Capabilities/Conversions.td"
include "Capabilities/Memory.td"
include "Capabilities/AsyncCopy.td"
include "Capabilities/Synchronization.td"
include "Capabilities/Matrix.td"
include "Capabilities/Textures.td"
include "Capabilities/Program.td"
