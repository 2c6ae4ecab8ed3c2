#include "play/generated_games.h"

int main() {
  namespace generated = tsumeru::play::generated;
  const std::uint64_t hash = generated::hash_of_games();
  fmt::print("{:#x}\n", hash);
  return hash == generated::golden_hash ? 0 : 1;
}
