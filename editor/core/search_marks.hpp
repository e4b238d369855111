#pragma once

#include <editor/core/stage.hpp>
#include <fulcrum/solve/solve.hpp>

namespace fulcrum::editor {

/// A survey has at most one place in each cube of this side, so neighbours are at most two sides apart.
inline constexpr float survey_spacing = 0.5F;

/// A strip of ground that the player can stand on. It runs along x.
struct ReachedStrip {
    vec3 from{0};
    vec3 to{0};
    bool is_trap = false;
};

/// A place that a designer may want to look at.
struct SearchFinding {
    enum class Type { nearest, trap, missed, jump };
    /// How hard a jump is to time.
    enum class Timing { easy, tight, very_tight };

    Type type = Type::jump;
    std::string words;  ///< For a list.
    std::string label;  ///< For the viewport.
    vec3 at{0};
    Aabb bounds;  ///< What to bring into view.
    Timing timing = Timing::easy;
};

/// A jump with less slack than this, in seconds, is tight; and then very tight.
inline constexpr double tight_slack = 0.15;
inline constexpr double very_tight_slack = 0.07;

/// What a search found, in the form in which it is shown.
struct SearchMarks {
    std::vector<vec3> route;
    bool arrives = false;
    std::vector<ReachedStrip> strips;
    /// In the order of their types, and jumps in the order of the route.
    std::vector<SearchFinding> findings;
};

/// The places of `infill` are painted with those of the solution's own survey.
SearchMarks mark_search(const Solution& solution, const Stage& stage, Survey infill = {});

}  // namespace fulcrum::editor
