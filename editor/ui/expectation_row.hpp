#pragma once

#include <editor/ui/check_widgets.hpp>
#include <fulcrum/look/color.hpp>
#include <fulcrum/run/run.hpp>

namespace fulcrum::editor {

/// An expectation as a sentence whose parts can be changed: "exit.reached, is on, by, 8 s".
class ExpectationRow {
public:
    /// It takes `width`. Its parts are reported under `name`. Returns the expectation if it has been changed.
    std::optional<Expectation> draw(App& app, const Run& run, const Expectation& expectation,
                                    const std::string& name, float width);

    /// A list of the level's signals, as wide as the next item.
    std::optional<std::string> choose_signal(App& app, const std::string& shown, Color color,
                                             const std::string& name);

private:
    bool edit_wanted(App& app, Wanted& wanted, const std::string& name);
    bool edit_time(App& app, const Run& run, Expectation& expectation, const std::string& name);
    std::optional<std::size_t> choose_word(App& app, const std::vector<std::string>& words, std::size_t shown,
                                           const std::string& name, float width);

    NumberBox number_;
    std::string search_;
};

}  // namespace fulcrum::editor
