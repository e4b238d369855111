#pragma once

#include <editor/core/sketch.hpp>
#include <editor/core/workspace.hpp>

namespace fulcrum::editor {

/// A place on screen where a wire, or a reference to an entity, begins or ends.
struct Port {
    enum class Role { output, input, reference };

    std::string entity;
    std::string field;  ///< Or the output's name.
    Role role = Role::output;
    std::string help;
    std::vector<Reference> links;  ///< What an input or a reference names.
    vec2 pixel{0};

    std::string name() const { return entity + "." + field; }
    std::string label() const;
};

using Ports = std::vector<Port>;

/// In two columns round its centre: inputs and references on the left, and signals on the right.
Ports ports_of(const Workspace& workspace, const StageItem& item);

/// By its dot or its label. Null if there is none.
const Port* port_under(const Ports& ports, vec2 pixel, float ui_scale);

/// Whether the pixel is on one entity's ports, or on the way to them from its centre.
bool is_among_ports(const Ports& ports, vec2 centre, vec2 pixel, float ui_scale);

/// The signal that stands for the whole entity: `travel`, which runs from 0 to 1 as inputs do, or else the
/// first.
std::optional<Port> main_output(const Ports& ports);

/// What a wire dropped on the entity means: its first input, or one like it. None if those are taken.
std::optional<Port> obvious_input(const Ports& ports);

void sketch_port(const Port& port, bool lit, Sketch& sketch);

}  // namespace fulcrum::editor
