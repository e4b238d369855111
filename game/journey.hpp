#pragma once

#include <fulcrum/view/play_session.hpp>
#include <game/pages.hpp>

namespace fulcrum::game {

/// A level to go to, and the variables to start it with.
struct Destination {
    std::filesystem::path file;
    Variables variables;
};

/// A way through a project's levels: which one is being played, what comes next, and what has been achieved.
class Journey {
public:
    /// The kinds and the profile must outlive it.
    Journey(Project project, const Kinds& kinds, Profile& profile);

    const Project& project() const { return project_; }
    std::vector<LevelCard> cards() const;

    /// The first level, with the project's own variables.
    Destination beginning() const;
    /// With the variables that it was last entered with.
    Destination listed(std::size_t index) const;
    /// Nothing if there is none, or its level has gone.
    std::optional<Destination> bookmark() const;
    std::string name_of(const std::filesystem::path& level) const;

    /// Loads a level, and makes it the present one and the bookmark. Throws FileError, and changes nothing.
    Level enter(const Destination& destination);

    /// As the profile knows it.
    const std::string& present() const { return present_; }

    /// Where the present level leads, as things stand in it. Nothing after the last.
    std::optional<Destination> onward(const Simulation& sim) const;

    struct Outcome {
        Score score;
        std::optional<Score> best_before;
        std::optional<Destination> onward;
    };
    /// How the present level would end now.
    Outcome outcome(const Simulation& sim, double time) const;
    /// Keeps the score, and moves the bookmark on.
    void record(const Outcome& outcome);

private:
    std::string key_of(const std::filesystem::path& level) const;

    Project project_;
    const Kinds& kinds_;
    Profile& profile_;
    std::vector<std::string> names_;
    std::string present_;
};

/// A level's own name, or else its file's.
std::string display_name(const Level& level);

/// A project's title, or else its folder's name.
std::string display_name(const Project& project);

}  // namespace fulcrum::game
