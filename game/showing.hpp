#pragma once

#include <fulcrum/view/play_session.hpp>

#include <filesystem>

namespace fulcrum::game {

/// A silent level to look at. It plays the level's run, `runs/NAME.run.yaml` beside it, if there is one.
/// Null if the level cannot be played.
std::unique_ptr<PlaySession> make_showing(const std::filesystem::path& level, const Kinds& kinds);

/// As PlaySession::advance, but a run that no longer suits its level starts again.
void advance_showing(PlaySession& showing, double elapsed);

}  // namespace fulcrum::game
