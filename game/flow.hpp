#pragma once

#include <game/best_run.hpp>
#include <game/journey.hpp>
#include <game/menu.hpp>
#include <game/menu_sound.hpp>
#include <game/settings_editor.hpp>

namespace fulcrum::game {

struct FlowOptions {
    UserFolders folders;  ///< Left empty, nothing is read or kept.
    PlayOptions play;     ///< Its mixer, if it has one, plays the menus' sounds too.
    bool keeps = true;    ///< Whether what changes is saved.
    /// Optional. They are given a line when a level begins or a goal is reached, and whatever goes wrong.
    std::function<void(const std::string&)> report;
    std::function<void(const std::string&)> complain;
};

/// The whole game but its window: which screen is up, and the level behind it. Each frame, give it the
/// events, then `advance` it.
class Flow {
public:
    /// Starts at the title. Throws FileError if there are no levels.
    Flow(const Project& project, const Kinds& kinds, FlowOptions options);
    /// Plays one level at once, and keeps no score. Throws FileError if it has mistakes.
    Flow(const Level& level, const Kinds& kinds, FlowOptions options);
    Flow(const Flow&) = delete;
    Flow& operator=(const Flow&) = delete;
    /// Saves.
    ~Flow();

    void set_window_size(ivec2 size);
    void handle(const WindowEvent& event);
    void advance(double elapsed);

    /// Goes straight to a screen, for a picture of it. Throws std::invalid_argument for one that needs a
    /// project, if there is none.
    void jump_to(Screen screen);

    Screen screen() const { return trail_.back().screen; }
    /// Not while playing.
    const Page& page() const { return page_; }
    const Menu& menu() const { return menu_; }
    bool is_listening() const { return settings_editor_.is_listening(); }
    /// The seconds since this screen came up.
    double age() const { return age_; }
    /// A message to show for now, or empty.
    const std::string& notice() const { return notice_; }

    const std::string& title() const { return title_; }
    const GameSettings& settings() const { return profile_.settings; }
    /// Null for a level that is played by itself.
    const Project* project() const { return journey_ ? &journey_->project() : nullptr; }
    /// What is played, or else what plays itself behind the title. Null if that level has mistakes.
    PlaySession* scene() const { return session_ ? session_.get() : showing_.get(); }

    /// Of the best time on the level that is played. Null if there is none, or it is turned off.
    std::shared_ptr<Ghost> ghost() const;

    bool wants_mouse_captured() const;
    bool has_quit() const { return has_quit_; }

private:
    /// A screen that is open, and where its focus was when another opened over it.
    struct Visit {
        Screen screen;
        std::size_t focus = 0;
    };

    void handle_in_play(const WindowEvent& event);
    void handle_in_menu(const WindowEvent& event);
    void advance_play(double elapsed);
    void keep_if_best(double time);
    void loop_showing(double elapsed);
    void answer(const std::optional<Order>& order, std::size_t focus_before);
    void obey(const Order& order);

    void begin(const Destination& destination);
    void begin(const Level& level);
    void go_onward();
    void resume();
    void open_title();
    void open_levels();
    void turn_leaf(int way);
    void open(Screen screen);
    void replace_all(Screen screen);
    void go_back();
    void arrive(std::size_t focus);
    Page make_page();
    /// Throws std::invalid_argument if there is none.
    Journey& journey();

    void save();
    void tell(std::string notice);
    void complain(const std::string& message);

    const Kinds& kinds_;
    FlowOptions options_;
    MenuSound sound_{options_.play.mixer};
    std::string title_;
    Profile profile_;
    std::optional<Journey> journey_;
    std::optional<BestRun> best_run_;
    std::unique_ptr<PlaySession> session_;
    std::unique_ptr<PlaySession> showing_;
    double showing_still_for_ = 0;
    PlaySession::Pads pads_;
    std::optional<Journey::Outcome> outcome_;
    double since_goal_ = 0;

    std::vector<Visit> trail_;  ///< Never empty. The last is on top.
    Page page_;
    Menu menu_;
    SettingsEditor settings_editor_;
    int leaf_ = 0;
    ivec2 window_size_{page_size};
    double age_ = 0;
    std::string notice_;
    double notice_left_ = 0;
    bool has_quit_ = false;
};

}  // namespace fulcrum::game
