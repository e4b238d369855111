#pragma once

#include <game/page.hpp>

#include <span>

// What each screen holds, and where.

namespace fulcrum::game {

inline constexpr int cards_to_a_leaf = 8;

struct LevelCard {
    std::string name;
    std::optional<Score> best;
};

/// `bookmark` is the name of the level that Continue goes to, or empty.
Page title_page(const std::string& title, std::span<const LevelCard> levels, const std::string& bookmark);
Page levels_page(std::span<const LevelCard> levels, int leaf);
Page settings_page(const GameSettings& settings);
Page controls_page(const PlayPreferences& play, int leaf);
/// More than one only for a game with many actions of its own.
int controls_leaf_count(const ActionTable& table);
/// A level that is played by itself has no others to go to.
Page pause_page(const std::string& level, bool has_other_levels);
Page results_page(const std::string& level, const Score& score, const std::optional<Score>& best_before,
                  bool is_last);
Page ending_page(const std::string& title, std::span<const LevelCard> levels);

int leaf_count(std::size_t levels);

}  // namespace fulcrum::game
