#include <editor/core/asset_listing.hpp>
#include <editor/core/table_rows.hpp>
#include <editor/ui/audition.hpp>
#include <editor/ui/cutout_picture.hpp>
#include <editor/ui/field_line.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <fulcrum/audio/sound_fields.hpp>
#include <fulcrum/audio/sound_uses.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/rig/picture_file.hpp>

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <sstream>

namespace fulcrum::editor {
namespace {

float height_of_lines(std::ptrdiff_t count) {
    return ImGui::GetFontSize() * static_cast<float>(count) + 2 * ImGui::GetStyle().FramePadding.y;
}

/// One row of a table, folded until it is clicked. Gives the table's new value if the user changes it.
std::optional<Value> draw_table_row(const FieldContext& context, const Value& table, const TableRow& row,
                                    const std::string& name, bool starts_open) {
    std::optional<Value> edited;
    ImGuiStorage& states = *ImGui::GetStateStorage();
    const ImGuiID open_key = ImGui::GetID("open");
    const bool open = states.GetBool(open_key, starts_open);
    if (fold_line({row.name, "", open, row.is_written ? theme::text : theme::dim, px(22)})) {
        states.SetBool(open_key, !open);
    }
    context.app.report.add_widget("row", name);
    if (row.is_written) {
        ImGui::SameLine(0, 0);
        if (icon_button(icons::remove)) {
            edited = without_row(table, row.name);
        }
        context.app.report.add_widget("remove", name);
        tooltip("Remove what is written for this row");
    }
    if (!open) {
        return edited;
    }
    ImGui::Indent(px(18));
    for (const FieldRow& cell : row.cells) {
        if (const auto edit =
                draw_field_line({context.app, context.inspection, context.list, name + "/"}, cell)) {
            const bool says_nothing = edit->value && edit->value->is_none() && cell.inherited.is_none();
            edited = with_cell(table, row.name, cell.name, says_nothing ? std::nullopt : edit->value);
        }
    }
    ImGui::Unindent(px(18));
    return edited;
}

}  // namespace

std::optional<std::string> FieldEditor::drop_down(Chooser chooser) {
    chooser.options = [this, find = std::move(chooser.options)] {
        if (ImGui::IsWindowAppearing()) {
            context_.list.options = find();
        }
        return context_.list.options;
    };
    return choose(chooser, name_, app_.report, context_.list.search);
}

std::optional<Value> FieldEditor::free_text() {
    constexpr std::ptrdiff_t most_lines = 8;
    auto words = as<std::string>(row_.value);
    const auto count = std::clamp<std::ptrdiff_t>(std::ranges::count(words, '\n') + 1, 2, most_lines);
    const bool changed = ImGui::InputTextMultiline("##text", &words, {width_left(), height_of_lines(count)},
                                                   ImGuiInputTextFlags_CtrlEnterForNewLine);
    app_.report.add_widget("field", name_);
    return changed ? std::optional<Value>(words) : std::nullopt;
}

std::optional<Value> FieldEditor::lines() {
    constexpr std::ptrdiff_t most_lines = 18;
    const auto before = as<Value::List>(row_.value);
    std::string words;
    for (const Value& line : before) {
        words += (&line == &before.front() ? "" : "\n") + as<std::string>(line);
    }
    push_mono_font();
    const float height = height_of_lines(std::clamp<std::ptrdiff_t>(std::ssize(before) + 1, 4, most_lines));
    const bool changed = ImGui::InputTextMultiline("##lines", &words, {width_left(), height});
    ImGui::PopFont();
    app_.report.add_widget("field", name_);
    if (!changed) {
        return std::nullopt;
    }
    Value::List after;
    std::istringstream stream(words);
    for (std::string line; std::getline(stream, line);) {
        std::erase(line, '\r');
        after.emplace_back(std::move(line));
    }
    return after;
}

std::vector<std::string> FieldEditor::name_options() const {
    const Workspace& workspace = app_.workspace;
    const Level& level = workspace.document.level();
    switch (spec_.type) {
    case FieldType::choice:
        return spec_.options;
    case FieldType::layer:
    case FieldType::layers:
        return layers_of(level, workspace.kinds());
    case FieldType::text:
        return suggestions_for(workspace, *context_.inspection.entities.front(), spec_);
    case FieldType::file:
        return level.assets ? asset_paths(*level.assets, spec_.options) : std::vector<std::string>{};
    default:
        return entity_options(workspace, spec_, workspace.document.selection());
    }
}

void FieldEditor::thumbnail(const std::string& path) {
    Cutout image;
    std::string caption = "It cannot be used";
    try {
        image = Cutout::whole(app_.document().level().assets->load<Picture>(path, load_picture));
        caption = fmt::format("{} × {} px", image.size.x, image.size.y);
    } catch (const FileError&) {
        image = Cutout::placeholder();  // The entity's own problems say why.
    }
    const vec2 pixels{image.size};
    const float fitting = std::min(width_left() / pixels.x, px(96) / pixels.y);
    const vec2 size = glm::max(glm::floor(pixels * (fitting < 1 ? fitting : std::floor(fitting))), 1.0F);
    ImGui::Dummy(to_imgui(size));
    app_.report.add_widget("thumbnail", name_);
    const ItemBox box;
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.low), to_imgui(box.high), packed(theme::field));
    paint_cutout(context_.list.thumbnails, image, box.low, box.high);
    text(caption, theme::dim);
}

std::optional<Value> FieldEditor::name() {
    const auto current = as<std::string>(row_.value);
    const bool is_free = spec_.type == FieldType::text || spec_.type == FieldType::file;
    const bool optional = is_free || spec_.type == FieldType::entity || row_.inherited.is_none();
    const char* none = is_free ? "Default" : "None";
    const std::string shown = current.empty() ? none : current;
    if (is_sound_row(spec_)) {
        audition_button(app_, spec_.name, current);
        beside();
        ImGui::SetNextItemWidth(width_left());
    }
    const auto chosen = drop_down({.shown = row_.is_mixed() ? "Mixed" : shown,
                                   .options = [this] { return name_options(); },
                                   .none = optional ? none : nullptr,
                                   .takes_new_names = is_free || spec_.type == FieldType::layer,
                                   .color = current.empty() || row_.is_mixed() ? theme::dim : theme::text});
    if (spec_.type == FieldType::file && !app_.document().level().assets) {
        wrapped_text("Save the level first: paths start from its folder.", theme::dim);
    } else if (spec_.type == FieldType::file && !current.empty() && !row_.is_mixed() &&
               std::ranges::count(spec_.options, ".png") > 0) {
        thumbnail(current);
    }
    if (!chosen) {
        return std::nullopt;
    }
    if (chosen->empty()) {
        return is_free ? row_.inherited : Value();
    }
    return Value(*chosen);
}

std::optional<Value> FieldEditor::names() {
    Value::List items = row_.shared_words();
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
    const auto added = drop_down({.shown = row_.is_mixed() ? "Mixed. Add to all" : "Add",
                                  .options = unused,
                                  .takes_new_names = spec_.type == FieldType::layers,
                                  .color = theme::dim});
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
    const Value shared = row_.shared_words();
    Value::List chosen;
    bool changed = false;
    for (const std::string& option : spec_.options) {
        const auto has_it = [&](const Value& value) { return holds(value, option); };
        bool on = has_it(shared);
        const bool mixed = !on && (has_it(row_.value) || std::ranges::any_of(row_.others, has_it));
        ImGui::PushID(option.c_str());
        if (flag(on, mixed, "/" + option)) {
            on = !on;
            changed = true;
        }
        ImGui::PopID();
        beside();
        text(option);
        if (on) {
            chosen.emplace_back(option);
        }
    }
    return changed ? std::optional<Value>(std::move(chosen)) : std::nullopt;
}

std::optional<Value> FieldEditor::input() {
    constexpr float constant_share = 0.38F;
    const auto signal = as<std::string>(row_.value);
    const bool mixed = row_.is_mixed();
    const auto is_wire = [](const Value& value) { return value.get_if<std::string>() != nullptr; };
    const bool wired = is_wire(row_.value) || std::ranges::any_of(row_.others, is_wire);
    std::optional<Value> constant;
    if (!wired) {
        ImGui::SetNextItemWidth(std::floor(width_left() * constant_share));
        const auto* on = row_.value.get_if<bool>();
        constant = on != nullptr ? flag(*on, mixed) : number(as<double>(row_.value), mixed);
        beside();
    }
    const Workspace& workspace = app_.workspace;
    const std::string source = mixed ? "Mixed" : signal;
    ImGui::SetNextItemWidth(width_left());
    const auto chosen =
        drop_down({.shown = wired ? source : fmt::format("{} Wire", icons::plug),
                   .options = [&] { return signals_of(workspace.document.level(), workspace.kinds()); },
                   .none = wired ? "A constant" : nullptr,
                   .color = wired && !mixed ? colors::wire : theme::dim,
                   .help =
                       [&](const std::string& it) {
                           return signal_help(workspace.document.level(), workspace.kinds(), it);
                       }});
    if (!chosen) {
        return constant;
    }
    return chosen->empty() ? default_value(spec_, workspace.space()) : Value(*chosen);
}

std::optional<Value> FieldEditor::table() {
    const std::vector<TableRow> rows = rows_of_table(row_, app_.workspace.space());
    std::optional<Value> edited;
    for (const TableRow& row : rows) {
        ImGui::PushID(row.name.c_str());
        // A kind may offer dozens of rows, so only those that it does not offer start open.
        if (auto value = draw_table_row(context_, row_.value, row, name_ + "/" + row.name,
                                        row_.offered_rows.empty())) {
            edited = std::move(value);
        }
        ImGui::PopID();
    }
    if (!spec_.columns.empty()) {
        ImGui::SetNextItemWidth(width_left());
        const auto added = drop_down({.shown = fmt::format("{} Add a row", icons::add),
                                      .options = [] { return std::vector<std::string>{}; },
                                      .takes_new_names = true,
                                      .color = theme::dim});
        edited = added ? with_row(row_.value, *added) : edited;
    } else if (rows.empty()) {
        text("None", theme::dim);
    }
    // An empty table is the same as none, so this resets the field.
    return edited && edited->is_none() && as<Value::Map>(row_.inherited).empty() ? row_.inherited : edited;
}

}  // namespace fulcrum::editor
