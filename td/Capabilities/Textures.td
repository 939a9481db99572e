//===- Textures.td - Textures and surfaces --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def TextureHandles : Since<"texture and surface handles in registers", SM20>;
def TextureMultisample : Since<"multisample textures", SM30>;
def TextureGradientCube : Since<"gradients of cube textures", SM20, PTX43>;
// Offsets, depth comparison, and tld4 beyond two dimensions.
def TextureOperands : Since<"texture offsets, depth and layered gathers", SM30, PTX43>;
def TextureHalf : Since<"f16 texture results", SM53, PTX42>;
def TextureResidency : Since<"sparse texture residency", SM60, PTX71>;
def TextureQuerySizes : Since<"queries of array, mipmap and sample counts", SM20, PTX41>;
def TextureQueryLevel : Since<"txq.level", SM30, PTX43>;
def SurfaceStoreArrays : Since<"sust.p to surface arrays", SM20, PTX41>;
def SurfaceQueryLayout : Since<"suq.memory_layout", SM20, PTX42>;
def SurfaceReduce64 : Since<"64-bit sured.min and sured.max", SM50, PTX81>;
def IsTypeP : Since<"istypep", SM30, PTX40>;
