//===- Textures.td - Textures and surfaces --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def Geometries : WordSet<"1d|2d|3d|a1d|a2d">;

def : Instruction<"tex", ["$Geometries base level cube acube v2 v4 u32 s32 f32"]>;
def : PTXRule<"tex 2dms|a2dms", [TextureMultisample]>;
def : PTXRule<"tex grad cube|acube", [TextureGradientCube]>;
def : PTXRule<"tex $F16s", [TextureHalf]>;
def : Instruction<"tld4", ["r g b a 2d v4 u32 s32 f32"]>;
def : PTXRule<"tld4 a2d|cube|acube", [TextureOperands]>;
def : PTXRule<"tex|tld4 arg0=pair", [TextureResidency]>;

// The offset and the depth follow the level or the two gradients.
def : PTXRule<"tex|tld4 !level|grad !args=2", [TextureOperands]>;
def : PTXRule<"tex level !args=3", [TextureOperands]>;
def : PTXRule<"tex grad !args=4", [TextureOperands]>;

def : Instruction<"txq|suq", ["b32 width height depth channel_data_type channel_order"]>;
def : PTXWords<"txq", ["normalized_coords force_unnormalized_coords filter_mode",
                       "addr_mode_0 addr_mode_1 addr_mode_2"]>;
def : PTXRule<"txq|suq array_size|num_mipmap_levels|num_samples", [TextureQuerySizes]>;
def : PTXRule<"txq num_samples", [TextureMultisample]>;
def : PTXRule<"txq level", [TextureQueryLevel]>;
def : PTXRule<"suq memory_layout", [SurfaceQueryLayout]>;
def : Instruction<"istypep", ["texref samplerref surfref"], [IsTypeP]>;

def : Instruction<"suld|sust|sured", ["$Geometries $Bits b p b8 v2 v4 trap clamp zero"]>;
def : PTXWords<"suld|sust", ["ca cg cs cv wb wt"]>;
def : PTXWords<"sured", ["add and or u32 s32"]>;
def : PTXRule<"sured min|max b64|u64|s64", [SurfaceReduce64]>;
def : PTXRule<"sust p a1d|a2d", [SurfaceStoreArrays]>;
