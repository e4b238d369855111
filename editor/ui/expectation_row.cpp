#include <editor/core/references.hpp>
#include <editor/ui/expectation_row.hpp>
#include <editor/ui/widgets.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

// The widths of the sentence's parts, and of the gap before each.
constexpr float wanted_part = 78;
constexpr float bound_part = 46;
constexpr float type_part = 78;
constexpr float time_part = 56;
constexpr float part_gap = 3;

}  // namespace

std::optional<Expectation> ExpectationRow::draw(App& app, const Run& run, const Expectation& expectation,
                                                const std::string& name, float width) {
    constexpr float widest_signal = 190;
    const float bounds = expectation.wanted.on ? 0 : 2 * (bound_part + part_gap) + 2 * part_gap + 14;
    const float time = expectation.has_time() ? time_part + part_gap : 0;
    const float rest = px(wanted_part + type_part + 2 * part_gap + bounds + time);

    Expectation edited = expectation;
    ImGui::SetNextItemWidth(std::clamp(width - rest, px(60), px(widest_signal)));
    const auto signal = choose_signal(app, expectation.signal, theme::text, name + "/signal");
    edited.signal = signal.value_or(expectation.signal);
    const bool wants_other = edit_wanted(app, edited.wanted, name);
    const bool has_other_time = edit_time(app, run, edited, name);
    const bool is_changed = edited.signal != expectation.signal || wants_other || has_other_time;
    return is_changed ? std::optional(edited) : std::nullopt;
}

std::optional<std::string> ExpectationRow::choose_signal(App& app, const std::string& shown, Color color,
                                                         const std::string& name) {
    const Level& level = app.document().committed();
    const Kinds& kinds = app.workspace.kinds();
    const Chooser signals{.shown = shown,
                          .options = [&] { return signals_of(level, kinds); },
                          .color = color,
                          .help = [&](const std::string& it) { return signal_help(level, kinds, it); }};
    ImGui::PushID("signal");
    std::optional<std::string> chosen = choose(signals, name, app.report, search_);
    ImGui::PopID();
    return chosen;
}

std::optional<std::size_t> ExpectationRow::choose_word(App& app, const std::vector<std::string>& words,
                                                       std::size_t shown, const std::string& name,
                                                       float width) {
    ImGui::SameLine(0, px(part_gap));
    ImGui::SetNextItemWidth(px(width));
    ImGui::PushID(name.c_str());
    const auto chosen =
        choose({.shown = words.at(shown), .options = [&] { return words; }}, name, app.report, search_);
    ImGui::PopID();
    if (!chosen || *chosen == words.at(shown)) {
        return std::nullopt;
    }
    return std::ranges::find(words, *chosen) - words.begin();
}

bool ExpectationRow::edit_wanted(App& app, Wanted& wanted, const std::string& name) {
    const double least = wanted.on ? 0 : std::min(std::max(0.0, wanted.low), wanted.high);
    const std::array<Wanted, 4> forms{
        {{.on = true}, {.on = false}, {.low = least, .high = least + 1}, {.low = least, .high = least}}};
    const bool is_exact = !wanted.on && wanted.low == wanted.high;
    const std::size_t as_flag = wanted.on == true ? 0 : 1;
    const std::size_t as_number = is_exact ? 3 : 2;
    if (const auto other = choose_word(app, {"is on", "is off", "is from", "is"},
                                       wanted.on ? as_flag : as_number, name + "/is", wanted_part)) {
        wanted = forms.at(*other);
        return true;
    }
    if (wanted.on) {
        return false;
    }
    ImGui::SameLine(0, px(part_gap));
    const std::optional<double> low = number_.draw("##low", wanted.low, "%.7g", px(bound_part));
    app.report.add_widget("number", name + "/low");
    if (is_exact) {
        wanted.low = wanted.high = low.value_or(wanted.low);
        return low.has_value();
    }
    ImGui::SameLine(0, px(2 * part_gap));
    text("to", theme::dim);
    ImGui::SameLine(0, px(2 * part_gap));
    const std::optional<double> high = number_.draw("##high", wanted.high, "%.7g", px(bound_part));
    app.report.add_widget("number", name + "/high");
    // An end that passes the other takes it along.
    if (low) {
        wanted = {.low = *low, .high = std::max(*low, wanted.high)};
    } else if (high) {
        wanted = {.low = std::min(*high, wanted.low), .high = *high};
    }
    return low || high;
}

bool ExpectationRow::edit_time(App& app, const Run& run, Expectation& expectation, const std::string& name) {
    std::vector<std::string> types;
    types.reserve(expectation_types.size());
    for (const Expectation::Type type : expectation_types) {
        types.emplace_back(key_of(type));
    }
    const auto type = static_cast<std::size_t>(expectation.type);
    if (const auto other = choose_word(app, types, type, name + "/when", type_part)) {
        expectation.time = expectation.has_time() ? expectation.time : run.duration;
        expectation.type = expectation_types.at(*other);
        return true;
    }
    if (!expectation.has_time()) {
        return false;
    }
    ImGui::SameLine(0, px(part_gap));
    const std::optional<double> time = number_.draw("##time", expectation.time, "%.7g s", px(time_part));
    app.report.add_widget("number", name + "/time");
    tooltip("Seconds from the start", "", "A time after the run's end makes the run longer.");
    expectation.time = std::clamp(time.value_or(expectation.time), 0.0, max_run_duration);
    return time.has_value();
}

}  // namespace fulcrum::editor
