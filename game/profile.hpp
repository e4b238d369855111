#pragma once

#include <fulcrum/base/system.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/level/settings_file.hpp>
#include <fulcrum/view/coin_count.hpp>
#include <game/game_settings.hpp>

namespace fulcrum::game {

/// How a level was finished. As a record, the time and the coins may be from different goes.
struct Score {
    double time = 0;
    CoinCount coins;
};

/// What one person has set and achieved in one game. Levels go by their paths from the project's folder.
/// Nothing here throws: what goes wrong with the files becomes a remark.
class Profile {
public:
    /// With empty folders it keeps nothing.
    Profile(const UserFolders& folders, std::string_view title, const ActionTable& actions = {});

    GameSettings settings;

    /// Nothing if the level has never been finished.
    std::optional<Score> best(const std::string& level) const;
    void note_finish(const std::string& level, const Score& score);

    /// Where the run of its best time is kept. Empty if nothing is.
    std::filesystem::path ghost_file(const std::string& level) const;

    /// Where Continue goes. Empty if nowhere.
    std::string bookmark() const;
    /// The level also keeps the variables, to start with whenever it is chosen.
    void set_bookmark(const std::string& level, const Variables& variables);
    void clear_bookmark();
    /// The last level that was entered of those in the project's list, which goes on from there.
    std::string last_listed() const;
    void set_last_listed(const std::string& level);
    /// `fresh`, with the values that they had when the level was last entered.
    Variables variables_at(const std::string& level, Variables fresh) const;

    /// Writes what has changed.
    void save();

    /// What the person should be told, each thing once.
    std::vector<std::string> take_remarks();

private:
    /// One file and what it holds.
    struct Store {
        std::optional<SettingsFile> file;
        Settings values;
    };

    void open(Store& store, const std::filesystem::path& root, const std::filesystem::path& name);
    void note_remark(std::optional<std::string> remark);

    Store stored_settings_;
    Store progress_;
    std::filesystem::path ghosts_;
    GameSettings saved_settings_;
    std::vector<std::string> remarks_;
    std::size_t remarks_taken_ = 0;
};

/// The name of a game's own folder. It depends on the title alone, so a game can be moved or exported.
std::string folder_name_for(std::string_view title);

}  // namespace fulcrum::game
