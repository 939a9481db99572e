//===- IndexSet.h - Table entries as values, and sets of them ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef NVPTXARCH_INDEXSET_H
#define NVPTXARCH_INDEXSET_H

#include "llvm/ADT/bit.h"
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace nvptx_arch {

using IndexBits = __uint128_t;
inline constexpr unsigned IndexSetCapacity = 128;

/// A row of a constant table. Rows are ordered from oldest to newest. An index
/// holds for one build of the table only: store names.
template <typename Derived> class Indexed {
public:
  static constexpr Derived fromIndex(unsigned Index) {
    Derived Result;
    Result.Index = Index;
    return Result;
  }
  constexpr unsigned getIndex() const { return Index; }

  friend bool operator==(Derived A, Derived B) { return A.Index == B.Index; }
  friend bool operator!=(Derived A, Derived B) { return A.Index != B.Index; }
  friend bool operator<(Derived A, Derived B) { return A.Index < B.Index; }
  friend bool operator<=(Derived A, Derived B) { return A.Index <= B.Index; }
  friend bool operator>(Derived A, Derived B) { return A.Index > B.Index; }
  friend bool operator>=(Derived A, Derived B) { return A.Index >= B.Index; }

private:
  uint16_t Index = 0;
};

/// A set of rows that never allocates. It iterates from oldest to newest.
template <typename T> class IndexSet {
public:
  class Iterator {
  public:
    using iterator_category = std::input_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = const T *;
    using reference = T;

    explicit Iterator(IndexBits Left) : Left(Left) {}
    T operator*() const { return IndexSet(Left).front(); }
    Iterator &operator++() {
      Left &= Left - 1;
      return *this;
    }
    bool operator==(Iterator Other) const { return Left == Other.Left; }
    bool operator!=(Iterator Other) const { return Left != Other.Left; }

  private:
    IndexBits Left;
  };

  constexpr IndexSet() = default;
  constexpr explicit IndexSet(IndexBits Bits) : Bits(Bits) {}
  IndexSet(std::initializer_list<T> Members) {
    for (T Member : Members)
      insert(Member);
  }

  static IndexSet all() { return firstN(T::count()); }
  static IndexSet upTo(T Last) { return firstN(Last.getIndex() + 1); }
  static IndexSet from(T First) { return all() - firstN(First.getIndex()); }

  Iterator begin() const { return Iterator(Bits); }
  Iterator end() const { return Iterator(0); }
  bool empty() const { return !Bits; }
  unsigned size() const {
    return llvm::popcount(low()) + llvm::popcount(high());
  }
  bool contains(T Member) const { return Bits >> Member.getIndex() & 1; }
  bool includes(IndexSet Other) const { return (Other - *this).empty(); }
  void insert(T Member) { Bits |= IndexBits(1) << Member.getIndex(); }

  T front() const {
    assert(!empty());
    return T::fromIndex(low() ? llvm::countr_zero(low())
                              : 64 + llvm::countr_zero(high()));
  }
  T back() const {
    assert(!empty());
    return T::fromIndex(high() ? 127 - llvm::countl_zero(high())
                               : 63 - llvm::countl_zero(low()));
  }

  template <typename Predicate> IndexSet filter(Predicate Keep) const {
    IndexSet Kept;
    for (T Member : *this)
      if (Keep(Member))
        Kept.insert(Member);
    return Kept;
  }

  IndexSet operator&(IndexSet Other) const {
    return IndexSet(Bits & Other.Bits);
  }
  IndexSet operator|(IndexSet Other) const {
    return IndexSet(Bits | Other.Bits);
  }
  IndexSet operator-(IndexSet Other) const {
    return IndexSet(Bits & ~Other.Bits);
  }
  IndexSet &operator&=(IndexSet Other) { return *this = *this & Other; }
  IndexSet &operator|=(IndexSet Other) { return *this = *this | Other; }
  bool operator==(IndexSet Other) const { return Bits == Other.Bits; }
  bool operator!=(IndexSet Other) const { return Bits != Other.Bits; }

private:
  static IndexSet firstN(unsigned Count) {
    return IndexSet((IndexBits(1) << Count) - 1);
  }
  uint64_t low() const { return uint64_t(Bits); }
  uint64_t high() const { return uint64_t(Bits >> 64); }

  IndexBits Bits = 0;
};

} // namespace nvptx_arch

#endif // NVPTXARCH_INDEXSET_H
