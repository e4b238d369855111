#pragma once

#include <editor/ui/level_cards.hpp>

namespace fulcrum::editor {

/// What the window shows in place of a level: work to recover, projects, recent files, templates and samples.
class StartScreen {
public:
    /// Fills the window that it is drawn in.
    void draw(App& app, Renderer& renderer);

private:
    struct RecentFile {
        std::string path;
        bool missing = false;
    };

    /// One that a recent file belongs to.
    struct RecentProject {
        std::filesystem::path file;
        std::string title;
    };

    void look_at_disk(const App& app);
    void draw_lost_work(App& app, const LostWork& work);
    void note_project_of(const std::filesystem::path& level, const Schema& schema);
    void draw_projects(App& app);
    void draw_recent_files(App& app);

    LevelCards cards_;
    std::vector<LostWork> lost_work_;
    std::vector<RecentFile> recent_;
    std::vector<RecentProject> projects_;
    std::filesystem::path doomed_;  ///< The recovery file whose Delete has been pressed once.
    double next_look_ = 0;
};

/// "Untitled, 5 minutes ago".
std::string describe(const LostWork& work);

}  // namespace fulcrum::editor
