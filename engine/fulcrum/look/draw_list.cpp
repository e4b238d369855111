#include <fulcrum/look/draw_list.hpp>

namespace fulcrum {

void DrawList::clear() {
    solids.clear();
    lines.clear();
    labels.clear();
    skins.clear();
}

void DrawList::append(const DrawList& other, const Pose& pose) {
    for (const Solid& solid : other.solids) {
        solids.push_back({solid.shape, pose * solid.pose, solid.material});
    }
    for (const Line& line : other.lines) {
        lines.push_back({pose.to_world(line.from), pose.to_world(line.to), line.color, line.on_top});
    }
    for (const Label& label : other.labels) {
        labels.push_back({label.text, pose.to_world(label.at), label.height, label.color});
    }
    for (const PosedSkin& skin : other.skins) {
        skins.emplace_back(skin).pose = pose * skin.pose;
    }
}

}  // namespace fulcrum
