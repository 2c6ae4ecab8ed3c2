#pragma once

#include "bot/cpu.h"
#include "bot/position.h"
#include "bot/weights.h"

namespace tsumeru::bot {

/// The attack that the position promises, less the risk that it runs. Only differences matter.
int evaluate(const Position& position, const Weights& weights,
             InstructionSet instructions = best_instruction_set());

/// How many times `evaluate` counts each weight.
std::array<int, weight_count> features_of(const Position& position);

}  // namespace tsumeru::bot
