#include "random_edits.hpp"

#include <editor/core/clipboard.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/fixes.hpp>
#include <editor/core/grouping.hpp>
#include <editor/core/hiding.hpp>
#include <editor/core/inspection.hpp>
#include <editor/core/move_tool.hpp>
#include <editor/core/moving.hpp>
#include <editor/core/place_tool.hpp>
#include <editor/core/polygon_tool.hpp>
#include <editor/core/prefab_edits.hpp>
#include <editor/core/rotate_tool.hpp>
#include <editor/core/scale_tool.hpp>
#include <editor/core/tile_tool.hpp>
#include <editor/core/wire_tool.hpp>

namespace fulcrum::test {
namespace {

using namespace editor;

/// One turn at the editor, with one entity or two selected.
struct Turn {
    Workspace& workspace;
    Random& random;

    const Level& level() const { return workspace.document.level(); }
    const Kinds& kinds() const { return workspace.kinds(); }
    const Selection& names() const { return workspace.document.selection(); }
    const std::string& first() const { return *names().begin(); }
    void apply(Change change) const { workspace.document.apply(std::move(change)); }

    template <typename Items>
    auto any(const Items& items) const {
        return items[random.below(static_cast<int>(items.size()))];
    }
    std::string any_name() const { return any(workspace.stage().items()).name(); }
    vec3 any_point() const {
        return {random.between(-4, 4), random.between(0, 3),
                level().space == Space::two_d ? 0 : random.between(-4, 4)};
    }

    Pointer at(vec2 pixel) const { return {pixel, workspace.camera.ray_through(pixel)}; }
    Pointer over(vec3 point) const { return at(workspace.camera.pixel_of(point).value_or(vec2{0})); }

    void drag(Tool& tool, const Pointer& from, const Pointer& to) const {
        tool.move(workspace, from);
        tool.press(workspace, from);
        tool.move(workspace, at((from.pixel + to.pixel) / 2.0F));
        tool.move(workspace, to);
        tool.release(workspace);
    }
};

template <typename Gizmo>
void drag_a_knob(const Turn& turn) {
    Gizmo tool;
    if (const Knobs knobs = tool.knobs(turn.workspace); !knobs.empty()) {
        turn.drag(tool, turn.over(turn.any(knobs).grip()), turn.over(turn.any_point()));
        tool.cancel(turn.workspace);
    }
}

Value value_for(const Turn& turn, const FieldRow& row) {
    switch (row.spec->type) {
    case FieldType::flag:
        return turn.random.chance(0.5F);
    case FieldType::number:
        return tidy(turn.random.between(0, 9));
    case FieldType::vector:
        return tidy_value(turn.any_point(), turn.level().space);
    case FieldType::choice:
        return turn.any(row.spec->options);
    case FieldType::text:
        return turn.any(std::array{"null", "a: #b", "two\nlines ", "*é\"", "1.50"});
    case FieldType::input: {
        const std::vector<std::string> signals = signals_of(turn.level(), turn.kinds());
        return signals.empty() ? Value(true) : turn.any(signals);
    }
    default:
        return row.inherited;
    }
}

void use_the_inspector(const Turn& turn) {
    const Inspection inspection = inspect(turn.workspace, turn.names());
    if (!inspection.groups.empty()) {
        const FieldRow row = turn.any(turn.any(inspection.groups).rows);
        const bool resets = row.spec == nullptr || (row.written && turn.random.chance(0.3F));
        turn.apply(
            edit_row(turn.workspace, inspection, row, resets ? RowEdit{} : RowEdit{value_for(turn, row)}));
    }
}

void draw_a_polygon(const Turn& turn) {
    PolygonTool tool(*polygon_kind(turn.kinds()));
    const vec3 start = turn.any_point() * vec3{1, 0, 1};
    for (const vec3 corner : {vec3{0}, vec3{4, 0, 0}, vec3{2, 3, -3}, vec3{0}}) {
        tool.move(turn.workspace, turn.over(start + corner));
        tool.press(turn.workspace, turn.over(start + corner));
    }
    tool.cancel(turn.workspace);
}

void use_a_fix(const Turn& turn) {
    for (const Diagnostic& problem : turn.workspace.problems()) {
        if (const std::vector<Fix> fixes = fixes_for(turn.workspace, {problem}); !fixes.empty()) {
            turn.apply(turn.any(fixes).make(turn.level()));
            return;
        }
    }
}

void change_a_prefab(const Turn& turn) {
    const Selection instances = instances_among(turn.level(), turn.names());
    const std::string name = "part" + std::to_string(turn.random.below(100'000));
    if (instances.empty() && !make_prefab_fault(turn.workspace, name)) {
        make_prefab(turn.workspace, name);
    } else if (turn.random.chance(0.5F)) {
        turn.apply(revert_overrides(turn.level(), instances));
    } else if (turn.random.chance(0.3F)) {
        turn.apply(drop_stale_overrides(turn.workspace, instances));
    } else if (!unpack_fault(turn.workspace, instances)) {
        turn.apply(unpack(turn.workspace, instances));
    }
}

const std::vector<void (*)(const Turn&)> edit_sorts{
    use_the_inspector,
    drag_a_knob<MoveTool>,
    drag_a_knob<RotateTool>,
    drag_a_knob<ScaleTool>,
    draw_a_polygon,
    use_a_fix,
    change_a_prefab,
    [](const Turn& turn) { turn.apply(move(turn.level(), turn.kinds(), turn.names(), turn.any_point())); },
    [](const Turn& turn) { turn.apply(duplicate(turn.level(), turn.kinds(), turn.names(), x_axis)); },
    [](const Turn& turn) {
        turn.apply(remove(turn.level(), turn.kinds(), removable(turn.workspace, turn.names()).names));
    },
    [](const Turn& turn) {
        turn.apply(set_kind(turn.level(), turn.first(), turn.any(turn.kinds().tables())->name));
    },
    [](const Turn& turn) { turn.apply(group(turn.workspace, turn.names())); },
    [](const Turn& turn) {
        turn.apply(ungroup(turn.workspace, {turn.first(), "stack", "group"}));
    },
    [](const Turn& turn) { drop_selection(turn.workspace); },
    [](const Turn& turn) {
        const std::string name = turn.any(std::array{"né", "null", "true", "kind", "x-1"});
        if (!rename_fault(turn.level(), turn.first(), name)) {
            turn.apply(rename(turn.level(), turn.kinds(), turn.first(), name));
        }
    },
    [](const Turn& turn) {
        const Drop drop{turn.any_name(), static_cast<Drop::Side>(turn.random.below(3))};
        turn.apply(rearrange(turn.workspace, turn.names(), drop));
    },
    [](const Turn& turn) {
        const EditingFlag flag = turn.any(std::array{&EditingState::hidden, &EditingState::locked});
        turn.apply(set_editing(turn.workspace, turn.names(), flag, turn.random.chance(0.5F)));
    },
    [](const Turn& turn) {
        const std::string text = copied_text(turn.workspace, turn.names());
        turn.apply(paste(turn.workspace, text, turn.over(turn.any_point()).ray).change.value());
    },
    [](const Turn& turn) {
        if (auto change = nudged(turn.workspace, {.key = Key::left, .down = true})) {
            turn.apply(std::move(*change));
        }
    },
    [](const Turn& turn) {
        PlaceTool tool(*turn.any(turn.kinds().tables()));
        turn.drag(tool, turn.over(turn.any_point()), turn.over(turn.any_point()));
    },
    [](const Turn& turn) {
        TileTool tool;
        tool.mode = static_cast<TileTool::Mode>(turn.random.below(4));
        turn.drag(tool, turn.over(turn.any_point()), turn.over(turn.any_point()));
    },
    [](const Turn& turn) {
        WireTool tool;
        if (const Ports ports = tool.ports(turn.workspace); !ports.empty()) {
            turn.drag(tool, turn.at(turn.any(ports).pixel),
                      turn.over(turn.workspace.stage().find(turn.any_name())->centre()));
            tool.cancel(turn.workspace);
        }
    },
};

}  // namespace

int edit_sort_count() {
    return static_cast<int>(edit_sorts.size());
}

void make_random_edit(Workspace& workspace, int sort, Random& random) {
    const Turn turn{workspace, random};
    if (workspace.stage().items().empty()) {
        turn.apply(place(turn.level(), {"", "crate"}));
        return;
    }
    Selection names{turn.any_name()};
    if (random.chance(0.3F)) {
        names.insert(turn.any_name());
    }
    workspace.document.select(std::move(names));
    edit_sorts.at(sort)(turn);
}

}  // namespace fulcrum::test
