#pragma once

#include <malloc.h>

#include <algorithm>
#include <cstdlib>

// Including this replaces the program's `new` and `delete` with ones that keep count.

namespace tsumeru::heap {

inline std::size_t allocations = 0;
inline std::size_t bytes = 0;
inline std::size_t peak_bytes = 0;

}  // namespace tsumeru::heap

// Once either is inlined, GCC warns that `new` and `free` do not match.
[[gnu::noinline]] void* operator new(std::size_t size) {
  using namespace tsumeru;
  void* block = std::malloc(size);
  if (block == nullptr) std::abort();
  ++heap::allocations;
  heap::bytes += malloc_usable_size(block);
  heap::peak_bytes = std::max(heap::peak_bytes, heap::bytes);
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  tsumeru::heap::bytes -= malloc_usable_size(block);
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }
