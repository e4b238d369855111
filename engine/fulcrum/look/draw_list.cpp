#include <fulcrum/look/draw_list.hpp>

namespace fulcrum {

void DrawList::clear() {
    solids.clear();
    lines.clear();
    labels.clear();
    skins.clear();
    sprites.clear();
    lights.clear();
    drop_shadows.clear();
    motes.clear();
    sky.reset();
}

void DrawList::append(const DrawList& other, const Pose& pose) {
    for (const Solid& solid : other.solids) {
        solids.push_back({solid.shape, pose * solid.pose, solid.material, solid.joins});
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
    for (const PosedSprites& posed : other.sprites) {
        sprites.emplace_back(posed).pose = pose * posed.pose;
    }
    for (const Light& light : other.lights) {
        lights.emplace_back(light).at = pose.to_world(light.at);
    }
    for (const DropShadow& shadow : other.drop_shadows) {
        drop_shadows.emplace_back(shadow).from = pose.to_world(shadow.from);
    }
    for (const Mote& mote : other.motes) {
        motes.emplace_back(mote).at = pose.to_world(mote.at);
    }
    if (other.sky) {
        sky = other.sky;
    }
}

}  // namespace fulcrum
