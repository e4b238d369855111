#include <fulcrum/view/hud.hpp>
#include <game/pages.hpp>

#include <fmt/core.h>

namespace fulcrum::game {

namespace {

using ItemStyle = MenuItem::Style;

constexpr float sheet_margin = 40;
constexpr float button_height = 50;
constexpr int actions_to_a_leaf = 20;
constexpr float row_pitch = 58;

struct ButtonRow {
    Command command;
    std::string label;
    std::string value;
};

Patch centred_sheet(vec2 size) {
    return {(page_size - size) / 2.0F, size};
}

void add_column(Page& page, vec2 corner, float width, const std::vector<ButtonRow>& buttons) {
    for (const ButtonRow& button : buttons) {
        page.items.push_back({ItemStyle::button,
                              button.command,
                              {corner, {width, button_height}},
                              button.label,
                              button.value});
        corner.y += row_pitch;
    }
}

/// One of `count` equal parts across a sheet.
Patch part_across(const Patch& sheet, std::size_t index, std::size_t count, float top, float height) {
    constexpr float gap = 14;
    const float pitch = (sheet.size.x - 2 * sheet_margin + gap) / static_cast<float>(count);
    return {sheet.corner + vec2{sheet_margin + pitch * static_cast<float>(index), top},
            {pitch - gap, height}};
}

void add_bottom_row(Page& page, const std::vector<ButtonRow>& buttons) {
    const float top = page.sheet.size.y - button_height - 28;
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        page.items.push_back({ItemStyle::button, buttons[index].command,
                              part_across(page.sheet, index, buttons.size(), top, button_height),
                              buttons[index].label});
    }
}

void add_tallies(Page& page, std::vector<Tally> tallies) {
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        tallies[index].patch = part_across(page.sheet, index, tallies.size(), 128, 132);
    }
    page.tallies = std::move(tallies);
}

Tally coin_tally(CoinCount coins) {
    const bool all = coins.taken == coins.total;
    return {{}, "Coins", fmt::format("{} / {}", coins.taken, coins.total), all ? "Every one!" : "", all};
}

struct Totals {
    std::size_t finished = 0;
    Score sum;
};

Totals totals_of(std::span<const LevelCard> levels) {
    Totals totals;
    for (const LevelCard& level : levels) {
        if (level.best) {
            ++totals.finished;
            totals.sum.time += level.best->time;
            totals.sum.coins.taken += level.best->coins.taken;
            totals.sum.coins.total += level.best->coins.total;
        }
    }
    return totals;
}

std::string progress_line(std::span<const LevelCard> levels) {
    const Totals totals = totals_of(levels);
    const char* noun = levels.size() == 1 ? "level" : "levels";
    if (totals.finished == 0) {
        return fmt::format("{} {}", levels.size(), noun);
    }
    std::string line = fmt::format("{} of {} {} finished", totals.finished, levels.size(), noun);
    if (const int coins = totals.sum.coins.taken; coins > 0) {
        line += fmt::format("  ·  {} {}", coins, coins == 1 ? "coin" : "coins");
    }
    return line;
}

}  // namespace

Page title_page(const std::string& title, std::span<const LevelCard> levels, const std::string& bookmark) {
    Page page{Screen::title, {{0, 0}, {480, page_size.y}}, title, progress_line(levels)};
    std::vector<ButtonRow> buttons{{Command::new_game, bookmark.empty() ? "Play" : "New game"},
                                   {Command::open_levels, "Levels"},
                                   {Command::open_settings, "Settings"},
                                   {Command::quit, "Quit"}};
    if (!bookmark.empty()) {
        buttons.insert(buttons.begin(), {Command::carry_on, "Continue", bookmark});
    }
    add_column(page, {60, 330}, 360, buttons);
    return page;
}

int leaf_count(std::size_t levels) {
    return std::max(1, (static_cast<int>(levels) + cards_to_a_leaf - 1) / cards_to_a_leaf);
}

Page levels_page(std::span<const LevelCard> levels, int leaf) {
    constexpr int columns = 4;
    constexpr float card_height = 218;
    Page page{Screen::levels, centred_sheet({1160, 660}), "Levels", progress_line(levels)};
    const int first = leaf * cards_to_a_leaf;
    for (int place = 0; place < cards_to_a_leaf && first + place < std::ssize(levels); ++place) {
        const LevelCard& level = levels[first + place];
        const int row = place / columns;
        const float top = 114 + static_cast<float>(row) * (card_height + 14);
        page.items.push_back({.style = ItemStyle::card,
                              .command = Command::play_level,
                              .patch = part_across(page.sheet, place % columns, columns, top, card_height),
                              .label = level.name,
                              .index = first + place,
                              .best = level.best});
    }
    const auto add_button = [&](std::size_t column, Command command, const char* label, int index) {
        page.items.push_back({ItemStyle::button, command,
                              part_across(page.sheet, column, columns, 584, button_height), label, "",
                              index});
    };
    add_button(0, Command::back, "Back", 0);
    if (const int leaves = leaf_count(levels.size()); leaves > 1) {
        page.subheading += fmt::format("  ·  page {} of {}", leaf + 1, leaves);
        add_button(2, Command::turn_leaf, "←  Earlier", -1);
        add_button(3, Command::turn_leaf, "Later  →", 1);
    }
    return page;
}

Page settings_page(const GameSettings& settings) {
    constexpr std::array quality_labels{"Automatic", "Fast", "Fine"};
    Page page{Screen::settings, centred_sheet({700, 560 + 2 * row_pitch}), "Settings"};
    const auto add = [&page](ItemStyle style, Command command, const char* label, std::string value,
                             float amount) {
        const float top = 108 + row_pitch * static_cast<float>(page.items.size());
        page.items.push_back({style, command, part_across(page.sheet, 0, 1, top, button_height), label,
                              std::move(value), 0, amount});
    };
    const auto add_toggle = [&add](Command command, const char* label, bool on) {
        add(ItemStyle::toggle, command, label, on ? "On" : "Off", on ? 1 : 0);
    };
    const PlayPreferences& play = settings.play;
    add(ItemStyle::slider, Command::volume, "Volume", fmt::format("{:.0f}%", play.volume * 100), play.volume);
    add(ItemStyle::slider, Command::music_volume, "Music", fmt::format("{:.0f}%", play.music_volume * 100),
        play.music_volume);
    add(ItemStyle::slider, Command::sensitivity, "Look sensitivity", fmt::format("{:.1f}×", play.sensitivity),
        (play.sensitivity - least_sensitivity) / (most_sensitivity - least_sensitivity));
    add_toggle(Command::invert_y, "Invert up and down", play.invert_y);
    add_toggle(Command::invert_x, "Invert left and right", play.invert_x);
    add_toggle(Command::full_screen, "Full screen", settings.full_screen);
    add(ItemStyle::choice, Command::quality, "Quality",
        quality_labels.at(static_cast<std::size_t>(settings.quality)), 0);
    add_toggle(Command::ghost, "Ghost of your best time", settings.ghost);
    add_bottom_row(page, {{Command::open_controls, "Controls"}, {Command::back, "Back"}});
    return page;
}

int controls_leaf_count(const ActionTable& table) {
    return (static_cast<int>(table.actions.size()) - 1) / actions_to_a_leaf + 1;
}

Page controls_page(const PlayPreferences& play, int leaf) {
    constexpr int rows = actions_to_a_leaf / 2;
    constexpr float pitch = 43;
    Page page{Screen::controls, centred_sheet({1160, 660}), "Controls",
              "Choose one, then press what you want. If that is taken, the two swap."};
    const int first = leaf * actions_to_a_leaf;
    const int end = std::min(first + actions_to_a_leaf, static_cast<int>(play.table.actions.size()));
    for (int index = first; index < end; ++index) {
        const BindableAction& action = play.table.actions.at(index);
        const float top = 142 + pitch * static_cast<float>(index % rows);
        const Patch row = part_across(page.sheet, (index - first) / rows, 2, top, pitch - 6);
        const Patch key{row.corner + vec2{210, 0}, {170, row.size.y}};
        const Patch pad{row.corner + vec2{390, 0}, {110, row.size.y}};
        if (index % rows == 0) {
            page.texts.push_back({key.corner + vec2{4, -16}, "Keyboard, mouse", true});
            page.texts.push_back({pad.corner + vec2{4, -16}, "Gamepad", true});
        }
        page.texts.push_back({row.at(0.02F, 0.5F), std::string{action.label}});
        const auto add = [&](InputDevice device, Command command, const Patch& patch) {
            if (const auto control = main_control(play.bindings, action.action, device)) {
                page.items.push_back({ItemStyle::binding, command, patch, control_name(*control), "", index});
            }
        };
        add(InputDevice::keyboard_and_mouse, Command::bind_key, key);
        add(InputDevice::pad, Command::bind_pad, pad);
    }
    std::vector<ButtonRow> buttons{{Command::back, "Back"}, {Command::reset_bindings, "Reset to defaults"}};
    if (controls_leaf_count(play.table) > 1) {
        buttons.push_back({Command::turn_leaf, "More  →"});
    }
    add_bottom_row(page, buttons);
    if (page.items.back().command == Command::turn_leaf) {
        page.items.back().index = 1;
    }
    return page;
}

Page pause_page(const std::string& level, bool has_other_levels) {
    std::vector<ButtonRow> buttons{{Command::back, "Resume"}, {Command::restart, "Restart"}};
    if (has_other_levels) {
        buttons.push_back({Command::next_level, "Skip this level"});
    }
    buttons.push_back({Command::open_settings, "Settings"});
    buttons.push_back(has_other_levels ? ButtonRow{Command::open_title, "Quit to the title"}
                                       : ButtonRow{Command::quit, "Quit"});
    Page page{Screen::pause, centred_sheet({440, 150 + row_pitch * static_cast<float>(buttons.size())}),
              "Paused", level};
    add_column(page, page.sheet.corner + vec2{sheet_margin, 124}, page.sheet.size.x - 2 * sheet_margin,
               buttons);
    return page;
}

Page results_page(const std::string& level, const Score& score, const std::optional<Score>& best_before,
                  bool is_last) {
    Page page{Screen::results, centred_sheet({720, 366}), "Level complete", level};
    Tally best{{}, "Best", format_time(score.time), "First finish", true};
    if (best_before && score.time < best_before->time) {
        best.remark = fmt::format("New record by {:.2f} s", best_before->time - score.time);
    } else if (best_before) {
        best = {{}, "Best", format_time(best_before->time)};
    }
    std::vector<Tally> tallies{{{}, "Time", format_time(score.time)}, best};
    if (score.coins.total > 0) {
        tallies.push_back(coin_tally(score.coins));
    }
    add_tallies(page, std::move(tallies));
    add_bottom_row(page, {{Command::next_level, is_last ? "Finish" : "Next level"},
                          {Command::restart, "Play again"},
                          {Command::open_levels, "Levels"}});
    return page;
}

Page ending_page(const std::string& title, std::span<const LevelCard> levels) {
    Page page{Screen::ending, centred_sheet({760, 366}), "The end", "Thank you for playing " + title};
    const Totals totals = totals_of(levels);
    const bool all = totals.finished == levels.size();
    std::vector<Tally> tallies{
        {{}, "Levels", fmt::format("{} / {}", totals.finished, levels.size()), all ? "Every one!" : "", all},
        {{}, "Best times, in all", format_time(totals.sum.time)}};
    if (totals.sum.coins.total > 0) {
        tallies.push_back(coin_tally(totals.sum.coins));
    }
    add_tallies(page, std::move(tallies));
    add_bottom_row(page, {{Command::open_title, "Back to the title"}, {Command::open_levels, "Levels"}});
    return page;
}

}  // namespace fulcrum::game
