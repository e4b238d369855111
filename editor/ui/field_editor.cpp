#include <editor/core/edits.hpp>
#include <editor/ui/field_editor.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/level/check_value.hpp>

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

/// The value as a T, or an empty T if it is something else, such as none.
template <typename T>
T as(const Value& value) {
    const T* held = value.get_if<T>();
    return held != nullptr ? *held : T{};
}

float width_left() {
    return ImGui::GetContentRegionAvail().x;
}

void beside() {
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
}

/// What is left once a row's remove button has its share.
float width_beside_button() {
    return width_left() - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemInnerSpacing.x;
}

/// How much one pixel of a drag changes the number.
double drag_speed(const FieldSpec& spec) {
    constexpr double finest = 0.01;
    if (spec.type == FieldType::triangles) {
        return 0.1;
    }
    if (spec.type == FieldType::rotation || spec.unit.starts_with("°")) {
        return 1;
    }
    // About a hundredth of the default, as a power of ten.
    const double typical = std::max(std::abs(as<double>(spec.fallback)), 1.0);
    return finest * std::pow(10, std::floor(std::log10(typical)));
}

}  // namespace

bool needs_full_width(FieldType type) {
    return type == FieldType::points || type == FieldType::outline || type == FieldType::triangles ||
           type == FieldType::text;
}

std::optional<Value> FieldEditor::draw() {
    ImGui::SetNextItemWidth(width_left());
    switch (spec_.type) {
    case FieldType::flag:
        return flag(as<bool>(row_.value));
    case FieldType::number:
    case FieldType::vector:
    case FieldType::rotation:
        if (const auto* list = row_.value.get_if<Value::List>()) {
            return numbers(*list, width_left());
        }
        return number(as<double>(row_.value), spec_.min, spec_.max);
    case FieldType::text:
    case FieldType::file:
        return free_text();
    case FieldType::choice:
    case FieldType::entity:
    case FieldType::layer:
        return name();
    case FieldType::entities:
    case FieldType::layers:
        return names();
    case FieldType::choices:
        return choices();
    case FieldType::range:
        return range();
    case FieldType::points:
    case FieldType::outline:
    case FieldType::triangles:
        return rows_of_numbers();
    case FieldType::color:
        return color();
    case FieldType::input:
        return input();
    case FieldType::lines:
    case FieldType::table:
        break;
    }
    return std::nullopt;
}

std::optional<Value> FieldEditor::flag(bool on) {
    const bool changed = ImGui::Checkbox("##flag", &on);
    app_.report.add_widget("field", spec_.name);
    return changed ? std::optional<Value>(on) : std::nullopt;
}

std::optional<Value> FieldEditor::number(double value, double low, double high, std::string_view part) {
    const bool changed =
        ImGui::DragScalar("##number", ImGuiDataType_Double, &value, static_cast<float>(drag_speed(spec_)),
                          &low, &high, "%.7g", ImGuiSliderFlags_NoRoundToFormat);
    app_.report.add_widget("field", spec_.name + std::string(part));
    if (!changed || !std::isfinite(value)) {
        return std::nullopt;
    }
    if (spec_.type == FieldType::triangles) {
        // A drag gathers parts of a step, which rounding to the nearest would throw away.
        value = std::max(ImGui::GetIO().MouseDelta.x > 0 ? std::ceil(value) : std::floor(value), 0.0);
    } else if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        value = tidy(value);
    }
    return std::clamp(value, low, high);
}

std::optional<Value> FieldEditor::numbers(Value::List values, float width) {
    constexpr float stripe_width = 2;
    const auto count = static_cast<float>(values.size());
    const float each = std::floor((width - ImGui::GetStyle().ItemInnerSpacing.x * (count - 1)) / count);
    bool changed = false;
    for (int index = 0; index < std::ssize(values); ++index) {
        if (index > 0) {
            beside();
        }
        ImGui::PushID(index);
        ImGui::SetNextItemWidth(each);
        if (auto edited =
                number(as<double>(values[index]), spec_.min, spec_.max, fmt::format("/{}", index))) {
            values[index] = std::move(*edited);
            changed = true;
        }
        ImGui::PopID();
        if (spec_.type != FieldType::triangles && spec_.type != FieldType::range) {
            const ItemBox box;
            const float inset = ImGui::GetStyle().FrameRounding;
            ImGui::GetWindowDrawList()->AddRectFilled({box.low.x, box.low.y + inset},
                                                      {box.low.x + stripe_width, box.high.y - inset},
                                                      packed(colors::axes.at(index)));
        }
    }
    return changed ? std::optional<Value>(std::move(values)) : std::nullopt;
}

std::optional<Value> FieldEditor::free_text() {
    constexpr std::ptrdiff_t most_lines = 8;
    auto words = as<std::string>(row_.value);
    const auto lines = std::clamp<std::ptrdiff_t>(std::ranges::count(words, '\n') + 1, 2, most_lines);
    const float height = ImGui::GetFrameHeight() + ImGui::GetFontSize() * static_cast<float>(lines - 1);
    const bool changed = ImGui::InputTextMultiline("##text", &words, {width_left(), height},
                                                   ImGuiInputTextFlags_CtrlEnterForNewLine);
    app_.report.add_widget("field", spec_.name);
    return changed ? std::optional<Value>(words) : std::nullopt;
}

std::vector<std::string> FieldEditor::name_options() const {
    const Level& level = app_.document().level();
    if (spec_.type == FieldType::choice) {
        return spec_.options;
    }
    if (spec_.type == FieldType::layer || spec_.type == FieldType::layers) {
        return layers_of(level, app_.workspace.kinds());
    }
    const Selection barred = spec_.name == "parent" ? with_descendants(level, {owner_}) : Selection{owner_};
    std::vector<std::string> options;
    for (const auto& entity : level.entities) {
        const bool suits = spec_.target_kind.empty() || entity->kind == spec_.target_kind;
        if (suits && !barred.contains(entity->name)) {
            options.push_back(entity->name);
        }
    }
    return options;
}

std::optional<Value> FieldEditor::name() {
    const auto current = as<std::string>(row_.value);
    const bool optional = spec_.type == FieldType::entity || row_.inherited.is_none();
    const auto chosen = choose({.shown = current.empty() ? "None" : current,
                                .options = [this] { return name_options(); },
                                .none = optional ? "None" : nullptr,
                                .takes_new_names = spec_.type == FieldType::layer,
                                .color = current.empty() ? theme::dim : theme::text},
                               spec_.name, app_.report, search_);
    if (!chosen) {
        return std::nullopt;
    }
    return chosen->empty() ? Value() : Value(*chosen);
}

std::optional<Value> FieldEditor::names() {
    auto items = as<Value::List>(row_.value);
    std::optional<int> removed;
    for (int index = 0; index < std::ssize(items); ++index) {
        ImGui::PushID(index);
        ImGui::Dummy({width_beside_button(), ImGui::GetFrameHeight()});
        const ItemBox box;
        const float margin = ImGui::GetStyle().FramePadding.x;
        paint_text(as<std::string>(items[index]), box.left(margin), box.width() - margin, theme::text);
        beside();
        if (icon_button(icons::remove)) {
            removed = index;
        }
        ImGui::PopID();
    }
    const auto unused = [&] {
        std::vector<std::string> options = name_options();
        std::erase_if(options,
                      [&](const std::string& it) { return std::ranges::count(items, Value(it)) > 0; });
        return options;
    };
    ImGui::SetNextItemWidth(width_left());
    const auto added = choose({.shown = "Add",
                               .options = unused,
                               .takes_new_names = spec_.type == FieldType::layers,
                               .color = theme::dim},
                              spec_.name, app_.report, search_);
    if (added) {
        items.emplace_back(*added);
    } else if (removed) {
        items.erase(items.begin() + *removed);
    } else {
        return std::nullopt;
    }
    return items;
}

std::optional<Value> FieldEditor::choices() {
    Value::List chosen;
    bool changed = false;
    for (const std::string& option : spec_.options) {
        bool on = holds(row_.value, option);
        ImGui::PushID(option.c_str());
        changed = ImGui::Checkbox("##option", &on) || changed;
        app_.report.add_widget("field", spec_.name + "/" + option);
        ImGui::PopID();
        beside();
        text(option);
        if (on) {
            chosen.emplace_back(option);
        }
    }
    return changed ? std::optional<Value>(std::move(chosen)) : std::nullopt;
}

std::optional<Value> FieldEditor::optional_switch(Value first) {
    if (!default_value(spec_, app_.workspace.space()).is_none()) {
        return std::nullopt;
    }
    const bool toggled = flag(!row_.value.is_none()).has_value();
    beside();
    if (row_.value.is_none()) {
        text("None", theme::dim);
    }
    if (!toggled) {
        return std::nullopt;
    }
    return row_.value.is_none() ? std::move(first) : Value();
}

std::optional<Value> FieldEditor::range() {
    constexpr double first_reach = 90;
    auto switched = optional_switch(
        Value::List{std::clamp(0.0, spec_.min, spec_.max), std::clamp(first_reach, spec_.min, spec_.max)});
    if (row_.value.is_none()) {
        return switched;
    }
    const auto before = as<Value::List>(row_.value);
    const auto edited = numbers(before, width_left());
    if (!edited) {
        return switched;
    }
    // The end that is being changed stops at the other.
    auto ends = as<Value::List>(*edited);
    if (as<double>(ends[0]) > as<double>(ends[1])) {
        const int moved = ends[0] == before[0] ? 1 : 0;
        ends[moved] = ends[1 - moved];
    }
    return ends;
}

std::optional<Value> FieldEditor::color() {
    auto switched = optional_switch("#c0c0c0");
    const auto written = as<std::string>(row_.value);
    if (written.empty()) {
        return switched;
    }
    constexpr int hexadecimal = 16;
    const Color was =
        Color::hex(static_cast<std::uint32_t>(std::stoul(written.substr(1), nullptr, hexadecimal)));
    std::array<float, 3> channels{was.r, was.g, was.b};
    ImGui::SetNextItemWidth(width_left());
    if (!ImGui::ColorEdit3("##color", channels.data(),
                           ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions)) {
        return switched;
    }
    const auto byte = [&](int channel) {
        return std::lround(std::clamp(channels[channel], 0.0F, 1.0F) * 255);
    };
    return fmt::format("#{:02x}{:02x}{:02x}", byte(0), byte(1), byte(2));
}

std::optional<Value> FieldEditor::input() {
    constexpr float constant_share = 0.38F;
    const auto signal = as<std::string>(row_.value);
    std::optional<Value> constant;
    if (signal.empty()) {
        ImGui::SetNextItemWidth(std::floor(width_left() * constant_share));
        const auto* on = row_.value.get_if<bool>();
        constant = on != nullptr ? flag(*on) : number(as<double>(row_.value), spec_.min, spec_.max);
        beside();
    }
    ImGui::SetNextItemWidth(width_left());
    const auto chosen =
        choose({.shown = signal.empty() ? fmt::format("{} Wire", icons::plug) : signal,
                .options = [this] { return signals_of(app_.document().level(), app_.workspace.kinds()); },
                .none = signal.empty() ? nullptr : "A constant",
                .color = signal.empty() ? theme::dim : colors::wire,
                .help =
                    [this](const std::string& it) {
                        return signal_help(app_.document().level(), app_.workspace.kinds(), it);
                    }},
               spec_.name, app_.report, search_);
    if (!chosen) {
        return constant;
    }
    return chosen->empty() ? default_value(spec_, app_.workspace.space()) : Value(*chosen);
}

Value::List FieldEditor::with_new_row(Value::List rows) const {
    if (spec_.type == FieldType::triangles) {
        rows.emplace_back(Value::List{0, 1, 2});
    } else if (spec_.type == FieldType::outline && rows.empty()) {
        rows = {Value::List{-1, 0}, Value::List{1, 0}, Value::List{0, 1}};
    } else if (spec_.type == FieldType::outline) {
        // Halfway along the closing edge, where it cannot make the outline cross itself.
        auto point = as<Value::List>(rows.back());
        const auto first = as<Value::List>(rows.front());
        for (std::size_t axis = 0; axis < std::min(point.size(), first.size()); ++axis) {
            point[axis] = tidy((as<double>(point[axis]) + as<double>(first[axis])) / 2);
        }
        rows.emplace_back(std::move(point));
    } else {
        constexpr double stride = 2;
        if (rows.empty()) {
            // A path starts where its owner was placed. With only the new point, it would stand still there.
            rows.push_back(tidy_value(vec3{0}, app_.workspace.space()));
        }
        auto point = as<Value::List>(rows.back());
        point[0] = std::min(as<double>(point[0]) + stride, spec_.max);
        rows.emplace_back(std::move(point));
    }
    return rows;
}

std::optional<Value> FieldEditor::rows_of_numbers() {
    auto rows = as<Value::List>(row_.value);
    // An outline in 3D may leave z out. It is shown as 0, and is written only once it is something else.
    const bool may_omit_z = spec_.type == FieldType::outline && app_.workspace.space() == Space::three_d;
    const float number_width = text_width(std::string(std::to_string(rows.size()).size(), '0')) + 2;
    bool changed = false;
    std::optional<int> removed;
    visible_rows(rows.size(), [&](int index) {
        ImGui::PushID(index);
        ImGui::Dummy({number_width, ImGui::GetFrameHeight()});
        paint_text(std::to_string(index + row_.first_number), ItemBox().left(), number_width, theme::dim);
        beside();
        auto shown = as<Value::List>(rows[index]);
        const bool omits_z = may_omit_z && shown.size() == 2;
        if (omits_z) {
            shown.emplace_back(0);
        }
        if (const auto edited = numbers(shown, width_beside_button())) {
            shown = as<Value::List>(*edited);
            if (omits_z && shown.back() == Value(0)) {
                shown.pop_back();
            }
            rows[index] = shown;
            changed = true;
        }
        beside();
        if (icon_button(icons::remove)) {
            removed = index;
        }
        ImGui::PopID();
    });
    const bool adds = ImGui::Button(
        fmt::format("{} Add a {}", icons::add, spec_.type == FieldType::triangles ? "triangle" : "point")
            .c_str(),
        {width_left(), 0});
    app_.report.add_widget("add", spec_.name);
    if (adds) {
        return with_new_row(std::move(rows));
    }
    if (removed) {
        rows.erase(rows.begin() + *removed);
    }
    return changed || removed ? std::optional<Value>(std::move(rows)) : std::nullopt;
}

}  // namespace fulcrum::editor
