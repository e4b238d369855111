#pragma once

#include <fulcrum/import/draft.hpp>

namespace fulcrum::importing {

struct PlayerGuess {
    Value::Map body;  ///< For a player that has to be added.
    Value::Map feel;  ///< For every player, where it has no such field of its own.
    Aabb region;      ///< Where to look for a place to stand.
    float stride = 1;
};

/// Stands the players and the walkers on the ground, and adds a player if there is none. The draft's entities
/// must be valid.
void stand_characters(Draft& draft, const PlayerGuess& guess);

}  // namespace fulcrum::importing
