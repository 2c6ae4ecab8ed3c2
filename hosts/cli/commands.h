#pragma once

#include "cli/cli.h"

// Each adds a command to the program, and is defined in the file of its name.

namespace tsumeru::cli {

void add_sim(Command& program, const Common& common);
void add_rules(Command& program, const Common& common);
void add_replay(Command& program, const Common& common);
void add_scores(Command& program, const Common& common);
void add_bot(Command& program, const Common& common);
void add_online(Command& program, const Common& common);
void add_pc(Command& program, const Common& common);
void add_perft(Command& program, const Common& common);
void add_fumen(Command& program, const Common& common);
void add_puzzle(Command& program, const Common& common);
void add_pack(Command& program, const Common& common);
void add_words(Command& program, const Common& common);
void add_romaji(Command& program, const Common& common);

/// `bot duel`.
void add_duel(Command& bot, const Common& common);

}  // namespace tsumeru::cli
