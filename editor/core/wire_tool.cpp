#include <editor/core/wire_sketch.hpp>
#include <editor/core/wire_tool.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/member_names.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fulcrum::editor {
namespace {

/// With more selected than this, their ports would hide each other.
constexpr std::size_t most_with_ports = 3;

Ports ports_named(const Workspace& workspace, const std::string& name) {
    const StageItem* item = workspace.stage().find(name);
    return item != nullptr ? ports_of(workspace, *item) : Ports{};
}

const FieldSpec& spec_of(const Workspace& workspace, const Port& port) {
    return *workspace.kinds()
                .find(workspace.stage().find(port.entity)->look->entity->kind)
                ->find_field(port.field);
}

/// A member's wire may be its prefab's, which only a written value overrides.
FieldEdit cutting(const Workspace& workspace, const Port& port) {
    return {port.entity, port.field,
            is_member(port.entity) ? std::optional(default_value(spec_of(workspace, port), workspace.space()))
                                   : std::nullopt};
}

/// A list gains the name, or loses it if it had it.
Value naming(const Workspace& workspace, const Port& port, const std::string& target) {
    if (spec_of(workspace, port).type == FieldType::entity) {
        return target;
    }
    Value::List names;
    for (const Reference& link : port.links) {
        names.emplace_back(link.target);
    }
    if (std::erase(names, Value(target)) == 0) {
        names.emplace_back(target);
    }
    return names;
}

bool joins(const Port& from, const Port& to) {
    return from.role != Port::Role::reference && to.role != Port::Role::reference && from.role != to.role;
}

void apply_wiring(Workspace& workspace, const std::string& label, const std::vector<FieldEdit>& edits) {
    workspace.document.apply({label, with_edits(workspace.document.level(), edits)});
}

}  // namespace

Ports WireTool::ports(const Workspace& workspace) const {
    Ports all = ports_named(workspace, hovered_);
    if (loose_) {
        std::erase_if(all, [&](const Port& port) { return !joins(loose_->from, port); });
        return all;
    }
    const Selection& selection = workspace.document.selection();
    for (const std::string& name : selection.size() <= most_with_ports ? selection : Selection{}) {
        if (name != hovered_) {
            std::ranges::move(ports_named(workspace, name), std::back_inserter(all));
        }
    }
    return all;
}

bool WireTool::can_end_on(const Workspace& workspace, const StageItem& item) const {
    if (!loose_) {
        return !ports_of(workspace, item).empty();
    }
    const Port& from = loose_->from;
    if (from.role == Port::Role::reference) {
        const std::string& kind = spec_of(workspace, from).target_kind;
        return item.name() != from.entity &&
               (kind.empty() || equal_ignoring_case(kind, item.look->entity->kind));
    }
    return std::ranges::any_of(ports_of(workspace, item),
                               [&](const Port& port) { return joins(from, port); });
}

void WireTool::follow_hover(const Workspace& workspace) {
    const float scale = workspace.camera.ui_scale;
    const StageItem* held = workspace.stage().find(hovered_);
    const auto centre = held != nullptr ? workspace.camera.pixel_of(held->centre()) : std::nullopt;
    Ports own = ports(workspace);
    const bool on_any_port = port_under(own, pointer_.pixel, scale) != nullptr;
    std::erase_if(own, [&](const Port& port) { return port.entity != hovered_; });
    const bool stays = (loose_ && loose_->choosing) || on_any_port ||
                       (centre && is_among_ports(own, *centre, pointer_.pixel, scale));
    if (!stays) {
        const Ray ray = forgiving_ray(workspace.stage(), workspace.camera, pointer_.pixel);
        const std::vector<Pick> picks = pick_all(workspace.stage(), ray);
        const auto pick =
            std::ranges::find_if(picks, [&](const Pick& it) { return can_end_on(workspace, *it.item); });
        hovered_ = pick != picks.end() ? pick->item->name() : "";
    }
    const Ports shown = ports(workspace);
    const Port* port = port_under(shown, pointer_.pixel, scale);
    port_ = port != nullptr ? std::optional(*port) : std::nullopt;
}

void WireTool::take_wire(const Workspace& workspace) {
    const auto from = port_ ? port_ : main_output(ports_named(workspace, hovered_));
    if (!from) {
        return;
    }
    loose_ = Loose{*from};
    if (from->role == Port::Role::input && !from->links.empty()) {
        const Reference& wire = from->links.front();
        const StageItem* source = workspace.stage().find(wire.target);
        const auto pixel = source != nullptr ? workspace.camera.pixel_of(source->centre()) : std::nullopt;
        loose_ =
            Loose{{.entity = wire.target, .field = wire.output, .pixel = pixel.value_or(from->pixel)}, from};
    }
}

void WireTool::press(Workspace& workspace, const Pointer& pointer) {
    move(workspace, pointer);
    pressed_ = pointer;
}

void WireTool::move(Workspace& workspace, const Pointer& pointer) {
    // While an input is being chosen, the panels can still edit the level.
    if (std::exchange(revision_, workspace.document.revision()) != workspace.document.revision()) {
        pressed_.reset();
        loose_.reset();
    }
    pointer_ = pointer;
    if (pressed_ && !loose_) {
        if (!is_drag(pressed_->pixel, pointer.pixel)) {
            return;
        }
        take_wire(workspace);
        if (!loose_) {
            selector_.stretch_box(workspace, *pressed_, pointer.pixel);
            return;
        }
    }
    follow_hover(workspace);
}

WireTool::Outcome WireTool::wire_outcome(const Workspace& workspace) const {
    const Port& from = loose_->from;
    const std::optional<Port>& lifted = loose_->lifted;
    const bool on_another =
        !hovered_.empty() && hovered_ != from.entity && (!lifted || hovered_ != lifted->entity);
    std::optional<Port> to = port_;
    if (!to && loose_->choosing) {
        return {"Choose an input"};
    }
    if (!to && on_another) {
        const Ports offered = ports(workspace);
        to = from.role == Port::Role::output ? obvious_input(offered) : main_output(offered);
        if (!to) {
            return {.words = "Let go to choose an input", .offers_choice = true};
        }
    }
    Outcome made;
    if (lifted && (!to || to->name() != lifted->name())) {
        made = {"Cut " + lifted->name(), {cutting(workspace, *lifted)}};
    }
    if (to) {
        const Port& output = from.role == Port::Role::output ? from : *to;
        const Port& input = from.role == Port::Role::output ? *to : from;
        made.words = fmt::format("Wire {} to {}", output.name(), input.name());
        made.edits.push_back({input.entity, input.field, output.name()});
    }
    return made;
}

WireTool::Outcome WireTool::outcome(const Workspace& workspace) const {
    const Port& from = loose_->from;
    if (from.role != Port::Role::reference) {
        return wire_outcome(workspace);
    }
    if (!hovered_.empty()) {
        return {fmt::format("Point {} at {}", from.name(), hovered_),
                {{from.entity, from.field, naming(workspace, from, hovered_)}}};
    }
    return from.links.empty() ? Outcome{} : Outcome{"Cut " + from.name(), {cutting(workspace, from)}};
}

void WireTool::release(Workspace& workspace) {
    if (loose_) {
        const Outcome made = outcome(workspace);
        if (made.offers_choice) {
            loose_->choosing = true;
        } else {
            loose_.reset();
            apply_wiring(workspace, made.words, made.edits);
        }
    } else if (pressed_ && !port_ && !is_drag(pressed_->pixel, pointer_.pixel)) {
        selector_.click(workspace, *pressed_);
    }
    selector_.end_box();
    pressed_.reset();
}

void WireTool::cancel(Workspace& workspace) {
    selector_.cancel(workspace);
    hovered_.clear();
    port_.reset();
    pressed_.reset();
    loose_.reset();
}

bool WireTool::key(Workspace& workspace, const KeyEvent& key) {
    const bool cuts = (key.key == Key::del || key.key == Key::backspace) && !is_busy() && port_;
    if (cuts && !port_->links.empty()) {
        apply_wiring(workspace, "Cut " + port_->name(), {cutting(workspace, *port_)});
    }
    return cuts;
}

void WireTool::sketch(const Workspace& workspace, Sketch& sketch) const {
    sketch.notes.clear();  // They would lie under the ports, which say the same.
    selector_.sketch(workspace, sketch);
    if (const StageItem* item = workspace.stage().find(hovered_)) {
        sketch.outline(item->look->extent, item->pose, {colors::hovered, 1});
    }
    for (const Port& port : ports(workspace)) {
        sketch_port(port, port_ && port_->name() == port.name() && port_->role == port.role, sketch);
    }
    if (!loose_) {
        return;
    }
    const Port& from = loose_->from;
    const vec2 end = port_ ? port_->pixel : pointer_.pixel;
    const bool backwards = from.role == Port::Role::input;
    sketch_wire(backwards ? end : from.pixel, backwards ? from.pixel : end,
                {from.role == Port::Role::reference ? colors::reference : colors::wire, 3}, 0, sketch);
    const std::string words = outcome(workspace).words;
    sketch.cursor_note(words.empty() ? from.name() : words, pointer_.pixel);
}

std::string WireTool::hint() const {
    if (port_) {
        return fmt::format("{}: {}{}", port_->name(), port_->help,
                           port_->links.empty() || loose_ ? "" : " Drag it off, or press Delete, to cut it.");
    }
    if (loose_) {
        return loose_->choosing ? "Click the input that it should feed. Esc cancels."
                                : "Let go on a port or an entity. Esc cancels.";
    }
    return "Point at an entity to see its ports. Drag from one, or from the entity, to another.";
}

}  // namespace fulcrum::editor
