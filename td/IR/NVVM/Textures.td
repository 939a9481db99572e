//===- Textures.td - Textures and surfaces --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def : NVVMRule<"tex|tld4|txq|suq|suld|sust|texsurf", []>;
def : NVVMRule<"tex.unified.cube grad", [TextureGradientCube]>;
def : NVVMRule<"txq|suq array|num", [TextureQuerySizes]>;
def : NVVMRule<"txq samples", [TextureMultisample]>;
def : NVVMRule<"istypep", [IsTypeP]>;
def : NVVMRule<"sust.p !i32|v2i32|v4i32", [ValidPTX]>;

def FormattedSurfaceArrays : Since<"formatted stores to surface arrays", SM20, PTX41>;
def : NVVMRule<"sust.p array", [FormattedSurfaceArrays]>;

def LoweredHandle : Never<"llvm.nvvm.texsurf.handle",
  "call llvm.nvvm.texsurf.handle.internal">;
def : NVVMRule<"texsurf.handle !internal", [LoweredHandle]>;

// A module has one texturing mode, which follows its triple.
def UnifiedSamplers : Never<"unified textures under the OpenCL triple",
  "under the nvcl triple, call the form that takes a sampler">;
def IndependentSamplers : Never<"samplers under the CUDA triple",
  "call the 'unified' form, or build for nvptx64-nvidia-nvcl">;
def : NVVMRule<"tex|tld4.unified opencl=1", [UnifiedSamplers]>;
def : NVVMRule<"tex|tld4 !unified !opencl=1", [IndependentSamplers]>;
