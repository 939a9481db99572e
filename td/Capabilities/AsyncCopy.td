//===- AsyncCopy.td - Asynchronous copies and tensor maps -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def CpAsync : Since<"cp.async", SM80, PTX70>;
def CpAsyncIgnoreSource : Since<"cp.async with ignore-src", SM80, PTX75>;

def StoreAsync : Since<"st.async and red.async", SM90, PTX81>;
def StoreAsyncRelease : Since<"st.async and red.async to global memory", SM100, PTX87>;
def StoreAsyncScope : Since<"st.async and red.async beyond a cluster", SM100>;
def StoreAsync128 : Since<"st.async.b128", SM90, PTX92>;

def BulkCopy : Since<"bulk copies (TMA)", SM90, PTX80>;
def BulkCopyToCTA : Since<"bulk copies to shared::cta", SM90, PTX86>;
def BulkCopyMask : Since<"bulk copies with cp_mask", SM100, PTX86>;
def BulkCopyIgnoreBounds : Since<"bulk copies with ignore_oob", SM90, PTX92>;
def BulkCopyOrdered : Since<"bulk copies with an ordering", SM90, PTX93>;
def BulkCopyOrderedRemote : Only<"relaxed bulk loads into a cluster",
  [SM90a, SM100f, SM110f], PTX93>;
def Multicast16 : Since<"the 16b spelling of multicast", SM90, PTX94>;
// tile::gather4 and im2col::w, into shared::cta.
def TensorGather : Since<"tensor copies that gather", SM100, PTX86>;
// The same into shared::cluster or L2, tile::scatter4, im2col::w::128, cta_group.
def TensorCopyModes : Only<"Blackwell's tensor copy modes", DataCenterBlackwell, PTX86>;
def BulkCopyRubin : Only<"Rubin's bulk copy and multicast modes", [SM107f], PTX94>;

def TensorMapProxy : Since<"tensor map fences", SM90, PTX83>;
def TensorMapReplace : Only<"tensormap.replace",
  !listconcat([SM90a], AnyBlackwell), PTX83>;
def TensorMapAtomicity : Only<"tensor map swizzle atomicity", AnyBlackwell, PTX86>;
def TensorMapNarrowTypes : Only<"FP6 and FP4 tensor maps", AnyBlackwell, PTX87>;
def TensorMapSwizzle96 : Only<"96-byte tensor map swizzling", [SM103a, SM107a], PTX88>;
