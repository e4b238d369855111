#include <editor/core/edits.hpp>
#include <editor/ui/field_editor.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/level/check_value.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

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
    const auto* fallback = spec.fallback.get_if<double>();
    const double typical = std::max(fallback != nullptr ? std::abs(*fallback) : 0.0, 1.0);
    return finest * std::pow(10, std::floor(std::log10(typical)));
}

/// Whether the field's widgets can show that its values differ.
bool can_show_mixture(const FieldRow& row) {
    const auto is_none = [](const Value& value) { return value.is_none(); };
    switch (row.spec->type) {
    case FieldType::range:
        return !is_none(row.value) && std::ranges::none_of(row.others, is_none);
    case FieldType::text:
        return static_cast<bool>(row.spec->suggestions);
    case FieldType::points:
    case FieldType::outline:
    case FieldType::triangles:
    case FieldType::color:
    case FieldType::lines:
    case FieldType::table:
        return false;
    default:
        return true;
    }
}

}  // namespace

float FieldEditor::width_left() {
    return ImGui::GetContentRegionAvail().x;
}

float FieldEditor::width_beside_button() {
    return width_left() - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemInnerSpacing.x;
}

void FieldEditor::beside() {
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
}

std::optional<RowEdit> FieldEditor::draw() {
    ImGui::SetNextItemWidth(width_left());
    std::optional<Value> value = row_.is_mixed() && !can_show_mixture(row_) ? make_alike() : widgets();
    return value ? std::optional(RowEdit{std::move(value), part_}) : std::nullopt;
}

std::optional<Value> FieldEditor::widgets() {
    switch (spec_.type) {
    case FieldType::flag:
        return flag(as<bool>(row_.value), row_.is_mixed());
    case FieldType::number:
    case FieldType::vector:
    case FieldType::rotation:
        if (const auto* list = row_.value.get_if<Value::List>()) {
            return numbers(*list, width_left());
        }
        return number(as<double>(row_.value), row_.is_mixed());
    case FieldType::text:
        return spec_.suggestions ? name() : free_text();
    case FieldType::choice:
    case FieldType::entity:
    case FieldType::layer:
    case FieldType::file:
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
    case FieldType::triangles: {
        std::optional<Value> rows = rows_of_numbers();
        part_.reset();
        return rows;
    }
    case FieldType::color:
        return color();
    case FieldType::input:
        return input();
    case FieldType::lines:
        return lines();
    case FieldType::table:
        return table();
    }
    return std::nullopt;
}

std::optional<Value> FieldEditor::make_alike() {
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(theme::dim));
    const bool pressed = ImGui::Button("Mixed. Make alike", {width_left(), 0});
    ImGui::PopStyleColor();
    app_.report.add_widget("mixed", name_);
    tooltip(
        "Make alike", "",
        fmt::format("Gives them all the {} of {}.", spec_.name, context_.inspection.entities.front()->name));
    return pressed ? std::optional(row_.value) : std::nullopt;
}

std::optional<Value> FieldEditor::flag(bool on, bool mixed, std::string_view part) {
    on = on && !mixed;
    const bool changed = ImGui::Checkbox("##flag", &on);
    app_.report.add_widget("field", name_ + std::string(part));
    if (mixed) {
        const ItemBox box;
        const float inset = box.width() / 4;
        ImGui::GetWindowDrawList()->AddLine(
            to_imgui(box.left(inset)), to_imgui(box.left(box.width() - inset)), packed(theme::dim), px(2));
        app_.report.add_widget("mixed", name_ + std::string(part));
    }
    return changed ? std::optional<Value>(on) : std::nullopt;
}

std::optional<Value> FieldEditor::number(double value, bool mixed, std::string_view part) {
    const double low = spec_.min;
    const double high = spec_.max;
    // ImGui reports only a number that differs, and typing the first entity's own must reach the others.
    value = mixed ? std::nextafter(value, high + 1) : value;
    const bool changed =
        ImGui::DragScalar("##number", ImGuiDataType_Double, &value, static_cast<float>(drag_speed(spec_)),
                          &low, &high, mixed ? "—" : "%.7g", ImGuiSliderFlags_NoRoundToFormat);
    app_.report.add_widget("field", name_ + std::string(part));
    if (mixed) {
        app_.report.add_widget("mixed", name_ + std::string(part));
    }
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
    const float stripe_width = px(2);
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
                number(as<double>(values[index]), row_.is_mixed(index), fmt::format("/{}", index))) {
            values[index] = std::move(*edited);
            part_ = index;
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

std::optional<Value> FieldEditor::optional_switch(Value first) {
    if (!default_value(spec_, app_.workspace.space()).is_none()) {
        return std::nullopt;
    }
    const bool toggled = flag(!row_.value.is_none(), false).has_value();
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
    // The end that is being changed stops at the other. Of several entities, each has its own other.
    auto ends = as<Value::List>(*edited);
    if (as<double>(ends[0]) > as<double>(ends[1]) && !row_.is_mixed()) {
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
    app_.report.add_widget("add", name_);
    if (adds) {
        return with_new_row(std::move(rows));
    }
    if (removed) {
        rows.erase(rows.begin() + *removed);
    }
    return changed || removed ? std::optional<Value>(std::move(rows)) : std::nullopt;
}

}  // namespace fulcrum::editor
