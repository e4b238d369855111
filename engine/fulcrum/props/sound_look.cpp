#include <fulcrum/props/model_placeholder.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/sound_look.hpp>

namespace fulcrum {

Figure loudspeaker_figure(const std::vector<FieldFault>& faults) {
    const Color color = faults.empty() ? palette::guide : placeholder_color;
    Figure made;
    DrawList& list = faults.empty() ? made.guides : made.base;
    sketch::box(list, vec3{0}, {0.44F, 0.64F, 0.3F}, {color, Pattern::glow});
    for (const auto& [height, radius] : {std::pair{-0.1F, 0.16F}, {0.19F, 0.07F}}) {
        sketch::disc(list, y_axis * height, radius, 0.32F, {palette::paper, Pattern::glow});
        sketch::disc(list, y_axis * height, radius * 0.45F, 0.34F, {palette::ink, Pattern::glow});
    }
    for (const float radius : {0.38F, 0.52F}) {
        sketch::arc(list, x_axis * radius, z_axis, -0.6F, 0.6F, color);
    }
    if (!faults.empty()) {
        std::string words = faults.front().cause;
        if (const std::size_t colon = words.rfind(": "); colon != std::string::npos) {
            words[colon + 1] = '\n';
        }
        list.labels.push_back({std::move(words), y_axis * 0.8F, 0.24F, palette::paper});
    }
    return made;
}

}  // namespace fulcrum
