#pragma once

#include <editor/core/project_edits.hpp>
#include <editor/ui/app.hpp>

namespace fulcrum::editor {

/// The open level's project: its title, levels, variables and defaults.
class ProjectPanel {
public:
    void operator()(App& app);

private:
    void draw_header(App& app, const Project& project);
    void draw_export(App& app, const Project& project);
    void draw_executable(App& app, const Project& project);
    void draw_music(App& app, const Project& project);
    void draw_levels(App& app, const Project& project);
    void draw_variables(App& app, const Project& project);
    void draw_defaults(App& app, const Project& project);
    void offer_defaults(App& app);

    /// A text box that gives what was typed once the typing ends, unless Esc ends it.
    std::optional<std::string> typed_text(const char* hint, std::string shown);
    /// Saves the change once the panel has been drawn, as saving replaces the project that it shows.
    void request(std::function<void(Project&)> change) { requested_.push_back(std::move(change)); }

    ProjectEditor editor_;
    std::vector<std::function<void(Project&)>> requested_;
    bool wants_undo_ = false;
    std::filesystem::path wanted_level_;
    std::map<unsigned, std::string> typing_;  ///< By widget.
    std::string search_;
};

}  // namespace fulcrum::editor
