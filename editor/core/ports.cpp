#include <editor/core/draft.hpp>
#include <editor/core/ports.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

// In pixels.
constexpr float port_pitch = 22;
constexpr float least_column_offset = 26;
constexpr float most_column_offset = 120;
constexpr float port_reach = 10;
constexpr float port_letter_width = 7;

std::optional<Port::Role> role_of(const FieldSpec& spec) {
    if (spec.type == FieldType::input) {
        return Port::Role::input;
    }
    const bool names_entities = spec.type == FieldType::entity || spec.type == FieldType::entities;
    return names_entities && spec.name != "parent" ? std::optional(Port::Role::reference) : std::nullopt;
}

/// In pixels. Clear of the entity, unless it is huge, so that a wire dropped on it lands on no port by
/// chance.
float column_offset(const EditCamera& camera, const StageItem& item) {
    const vec3 across = glm::conjugate(item.pose.rotation) * (camera.camera().pose.rotation * x_axis);
    const float width =
        glm::dot(glm::abs(across), item.look->extent.size()) / camera.knob_unit(item.centre());
    return std::clamp(width / 2 + port_reach + 1, least_column_offset, most_column_offset) * camera.ui_scale;
}

void stand_in_column(std::span<Port> column, vec2 middle, float ui_scale) {
    float row = (1 - static_cast<float>(column.size())) / 2;
    for (Port& port : column) {
        port.pixel = middle + vec2{0, row++ * port_pitch * ui_scale};
    }
}

}  // namespace

std::string Port::label() const {
    if (links.empty()) {
        return field;
    }
    const Reference& first = links.front();
    return field + ": " + first.target + (first.output.empty() ? "" : "." + first.output) +
           (links.size() > 1 ? ", …" : "");
}

Ports ports_of(const Workspace& workspace, const StageItem& item) {
    const auto fields = fields_of(workspace, *item.look->entity);
    const auto centre = workspace.camera.pixel_of(item.centre());
    if (!fields || !centre) {
        return {};
    }
    Ports ports;
    for (const FieldSpec& spec : fields->table().fields) {
        if (const auto role = role_of(spec); role && fields->matters(spec.name)) {
            Port& port = ports.emplace_back(Port{item.name(), spec.name, *role, spec.help});
            std::ranges::copy_if(item.look->references, std::back_inserter(port.links),
                                 [&](const Reference& it) { return it.field == spec.name; });
        }
    }
    const std::size_t on_left = ports.size();
    for (const OutputSpec& output : fields->table().outputs) {
        if (output.is_signal()) {
            ports.push_back({item.name(), output.name, Port::Role::output, output.help});
        }
    }
    const float scale = workspace.camera.ui_scale;
    const vec2 aside{column_offset(workspace.camera, item), 0};
    stand_in_column(std::span(ports).first(on_left), *centre - aside, scale);
    stand_in_column(std::span(ports).subspan(on_left), *centre + aside, scale);
    return ports;
}

const Port* port_under(const Ports& ports, vec2 pixel, float ui_scale) {
    // One entity's labels may lie across another's dots.
    const Port* nearest = nullptr;
    for (const Port& port : ports) {
        const vec2 apart = (pixel - port.pixel) / ui_scale;
        const float outward = port.role == Port::Role::output ? apart.x : -apart.x;
        const float label = 2 * port_reach + port_letter_width * static_cast<float>(port.label().size());
        const bool is_hit = std::abs(apart.y) <= port_pitch / 2 && outward >= -port_reach && outward <= label;
        if (is_hit &&
            (nearest == nullptr || glm::distance(pixel, port.pixel) < glm::distance(pixel, nearest->pixel))) {
            nearest = &port;
        }
    }
    return nearest;
}

bool is_among_ports(const Ports& ports, vec2 centre, vec2 pixel, float ui_scale) {
    const vec2 apart = glm::abs(pixel - centre);
    return port_under(ports, pixel, ui_scale) != nullptr || std::ranges::any_of(ports, [&](const Port& port) {
               const vec2 reach = glm::abs(port.pixel - centre) + port_reach * ui_scale;
               return apart.x <= reach.x && apart.y <= reach.y;
           });
}

std::optional<Port> main_output(const Ports& ports) {
    std::optional<Port> best;
    for (const Port& port : ports) {
        if (port.role == Port::Role::output && (!best || port.field == "travel")) {
            best = port;
        }
    }
    return best;
}

std::optional<Port> obvious_input(const Ports& ports) {
    const auto first = std::ranges::find(ports, Port::Role::input, &Port::role);
    // Inputs that are described alike, as a logic gate's are, are as good as each other.
    const auto free = std::find_if(first, ports.end(), [&](const Port& port) {
        return port.role == Port::Role::input && port.links.empty() && port.help == first->help;
    });
    return free != ports.end() ? std::optional(*free) : std::nullopt;
}

void sketch_port(const Port& port, bool lit, Sketch& sketch) {
    const bool is_output = port.role == Port::Role::output;
    const Color own = port.role == Port::Role::reference ? colors::reference : colors::wire;
    const Color color = is_output || !port.links.empty() || lit ? own : colors::note;
    sketch.dots.push_back({port.pixel, lit ? 6.0F : 4.5F, color, port.role == Port::Role::reference});
    sketch.notes.push_back({port.label(), port.pixel, is_output ? Note::Side::right : Note::Side::left,
                            lit ? own : colors::note});
}

}  // namespace fulcrum::editor
