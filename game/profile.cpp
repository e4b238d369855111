#include <fulcrum/base/hasher.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/run/run.hpp>
#include <game/profile.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fulcrum::game {

namespace {

constexpr std::string_view bookmark_key = "continue";
constexpr std::string_view last_listed_key = "last_listed";
constexpr float most_coins = 1e6;

std::string variable_key(const std::string& level, const std::string& variable) {
    return fmt::format("variable.{}@{}", variable, level);
}

}  // namespace

Profile::Profile(const UserFolders& folders, std::string_view title, const ActionTable& actions) {
    const std::filesystem::path own = std::filesystem::path{"games"} / folder_name_for(title);
    open(stored_settings_, folders.config, own / "settings.yaml");
    open(progress_, folders.state, own / "progress.yaml");
    ghosts_ = folders.state.empty() ? "" : folders.state / own / "ghosts";
    settings = read_game_settings(stored_settings_.values, actions);
    saved_settings_ = settings;
}

void Profile::open(Store& store, const std::filesystem::path& root, const std::filesystem::path& name) {
    if (!root.empty()) {
        note_remark(store.file.emplace(root / name).load(store.values));
    }
}

std::optional<Score> Profile::best(const std::string& level) const {
    const Settings& values = progress_.values;
    const double time = values.exact_number("time@" + level, -1, -1, max_run_duration);
    if (time < 0) {
        return std::nullopt;
    }
    const auto count = [&](const char* key) {
        return static_cast<int>(values.number(key + level, 0, 0, most_coins));
    };
    return Score{time, {count("coins@"), count("coins_of@")}};
}

void Profile::note_finish(const std::string& level, const Score& score) {
    const Score before = best(level).value_or(score);
    const int taken = std::min(std::max(before.coins.taken, score.coins.taken), score.coins.total);
    progress_.values.set_exact_number("time@" + level, std::min(before.time, score.time));
    progress_.values.set_exact_number("coins@" + level, taken);
    progress_.values.set_exact_number("coins_of@" + level, score.coins.total);
}

std::filesystem::path Profile::ghost_file(const std::string& level) const {
    return ghosts_.empty() ? "" : ghosts_ / (folder_name_for(level) + ".run.yaml");
}

std::string Profile::bookmark() const {
    return progress_.values.text(bookmark_key);
}

void Profile::set_bookmark(const std::string& level, const Variables& variables) {
    progress_.values.set_text(bookmark_key, level);
    for (const auto& [name, value] : variables) {
        progress_.values.set_exact_number(variable_key(level, name), value);
    }
}

void Profile::clear_bookmark() {
    progress_.values.forget(bookmark_key);
}

std::string Profile::last_listed() const {
    return progress_.values.text(last_listed_key);
}

void Profile::set_last_listed(const std::string& level) {
    progress_.values.set_text(last_listed_key, level);
}

Variables Profile::variables_at(const std::string& level, Variables fresh) const {
    for (auto& [name, value] : fresh) {
        value = progress_.values.exact_number(variable_key(level, name), value, -max_variable, max_variable);
    }
    return fresh;
}

void Profile::save() {
    if (settings != saved_settings_) {
        write_game_settings(settings, stored_settings_.values);
        saved_settings_ = settings;
    }
    for (Store* store : {&stored_settings_, &progress_}) {
        if (store->file) {
            note_remark(store->file->save(store->values));
        }
    }
}

void Profile::note_remark(std::optional<std::string> remark) {
    if (remark && std::ranges::find(remarks_, *remark) == remarks_.end()) {
        remarks_.push_back(std::move(*remark));
    }
}

std::vector<std::string> Profile::take_remarks() {
    const auto taken = static_cast<std::ptrdiff_t>(std::exchange(remarks_taken_, remarks_.size()));
    return {remarks_.begin() + taken, remarks_.end()};
}

std::string folder_name_for(std::string_view title) {
    constexpr std::size_t longest = 40;
    std::string name;
    for (const char letter : lower_case(title.substr(0, longest))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            name += letter;
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    Hasher hasher;
    for (const char letter : title) {
        hasher.add(letter);
    }
    const char* dash = name.empty() || name.back() == '-' ? "" : "-";
    return fmt::format("{}{}{:08x}", name, dash, static_cast<std::uint32_t>(hasher.value()));
}

}  // namespace fulcrum::game
