#include <editor/core/cel.hpp>

#include <algorithm>
#include <bit>

namespace fulcrum::editor {
namespace {

constexpr std::size_t numbers_to_a_mask = 32;

/// Calls `visit` with each number of a drawing, which may be const, always in the same order.
template <typename List, typename Visit>
void for_each_number(List& list, const Visit& visit) {
    const auto each = [&](auto&... numbers) { (visit(numbers), ...); };
    const auto point = [&](auto& at) { each(at.x, at.y, at.z); };
    const auto color = [&](auto& paint) { each(paint.r, paint.g, paint.b, paint.a); };
    const auto pose = [&](auto& frame) {
        point(frame.position);
        each(frame.rotation.x, frame.rotation.y, frame.rotation.z, frame.rotation.w);
    };
    for (auto& solid : list.solids) {
        if (auto* box = std::get_if<Box>(&solid.shape)) {
            point(box->size);
        } else if (auto* ball = std::get_if<Ball>(&solid.shape)) {
            each(ball->radius);
        } else if (auto* capsule = std::get_if<Capsule>(&solid.shape)) {
            each(capsule->radius, capsule->height);
        } else if (auto* cylinder = std::get_if<Cylinder>(&solid.shape)) {
            each(cylinder->radius, cylinder->height);
        }
        pose(solid.pose);
        color(solid.material.color);
        each(solid.material.scroll, solid.joins.origin.x, solid.joins.origin.y);
    }
    for (auto& line : list.lines) {
        point(line.from);
        point(line.to);
        color(line.color);
    }
    for (auto& label : list.labels) {
        point(label.at);
        color(label.color);
        each(label.height);
    }
    for (auto& skin : list.skins) {
        pose(skin.pose);
        color(skin.tint);
        for (auto& joint : skin.joints) {
            for (int column = 0; column < 4; ++column) {
                each(joint[column].x, joint[column].y, joint[column].z, joint[column].w);
            }
        }
    }
    for (auto& sprites : list.sprites) {
        pose(sprites.pose);
        color(sprites.tint);
        each(sprites.scale.x, sprites.scale.y);
    }
    for (auto& light : list.lights) {
        point(light.at);
        color(light.color);
        each(light.range, light.brightness);
    }
    for (auto& shadow : list.drop_shadows) {
        point(shadow.from);
        each(shadow.radius, shadow.drop);
    }
    for (auto& mote : list.motes) {
        point(mote.at);
        color(mote.color);
        each(mote.radius);
    }
}

template <typename Shared>
bool agree_if_shared(const Shape& a, const Shape& b) {
    return !std::holds_alternative<Shared>(a) || std::get<Shared>(a) == std::get<Shared>(b);
}

/// Whether they differ in nothing but their numbers.
bool have_same_parts(const DrawList& one, const DrawList& other) {
    const auto solids = [](const Solid& a, const Solid& b) {
        return a.shape.index() == b.shape.index() && agree_if_shared<HullPtr>(a.shape, b.shape) &&
               agree_if_shared<MeshPtr>(a.shape, b.shape) && a.material.pattern == b.material.pattern &&
               a.material.outlined == b.material.outlined && a.joins.sides == b.joins.sides;
    };
    const auto skins = [](const PosedSkin& a, const PosedSkin& b) {
        return a.skin == b.skin && a.joints.size() == b.joints.size() && a.ghost == b.ghost;
    };
    const auto agree = [](const auto& a, const auto& b, auto member) {
        return std::ranges::equal(a, b, {}, member, member);
    };
    return std::ranges::equal(one.solids, other.solids, solids) &&
           std::ranges::equal(one.skins, other.skins, skins) &&
           agree(one.lines, other.lines, &Line::on_top) && agree(one.labels, other.labels, &Label::text) &&
           agree(one.sprites, other.sprites, &PosedSprites::batch) &&
           agree(one.motes, other.motes, &Mote::form) && one.lights.size() == other.lights.size() &&
           one.drop_shadows.size() == other.drop_shadows.size() && one.sky == other.sky;
}

std::vector<std::uint32_t> differences_from(const DrawList& model, const DrawList& drawing) {
    // Kept from call to call, as there is one for every entity at every tick.
    thread_local std::vector<std::uint32_t> old_numbers;
    thread_local std::vector<std::uint32_t> found;
    old_numbers.clear();
    found.clear();
    for_each_number(model, [](float number) { old_numbers.push_back(std::bit_cast<std::uint32_t>(number)); });

    std::size_t index = 0;
    std::size_t mask = 0;
    bool any = false;
    for_each_number(drawing, [&](float number) {
        const std::size_t bit = index % numbers_to_a_mask;
        if (bit == 0) {
            mask = found.size();
            found.push_back(0);
        }
        if (const auto bits = std::bit_cast<std::uint32_t>(number); bits != old_numbers[index++]) {
            found[mask] |= 1U << bit;
            found.push_back(bits);
            any = true;
        }
    });
    return any ? found : std::vector<std::uint32_t>{};
}

constexpr std::size_t heap_overhead = 16;

template <typename Item>
std::size_t heap_bytes(const std::vector<Item>& items) {
    return items.empty() ? 0 : items.size() * sizeof(Item) + heap_overhead;
}

std::size_t drawing_bytes(const DrawList& list) {
    std::size_t bytes = sizeof list + 2 * heap_overhead + heap_bytes(list.solids) + heap_bytes(list.lines) +
                        heap_bytes(list.labels) + heap_bytes(list.skins) + heap_bytes(list.sprites) +
                        heap_bytes(list.lights) + heap_bytes(list.drop_shadows) + heap_bytes(list.motes);
    for (const PosedSkin& skin : list.skins) {
        bytes += heap_bytes(skin.joints);
    }
    return bytes;
}

}  // namespace

Cel::Cel(const DrawList& drawing, const Cel& earlier) {
    if (earlier.model_ && have_same_parts(*earlier.model_, drawing)) {
        model_ = earlier.model_;
        differences_ = differences_from(*model_, drawing);
    } else {
        model_ = std::make_shared<const DrawList>(drawing);
    }
}

void Cel::draw(DrawList& list) const {
    if (!model_) {
        return;
    }
    if (differences_.empty()) {
        list.append(*model_, {});
        return;
    }
    DrawList drawing = *model_;
    auto next = differences_.begin();
    std::size_t index = 0;
    std::uint32_t mask = 0;
    for_each_number(drawing, [&](float& number) {
        const std::size_t bit = index++ % numbers_to_a_mask;
        if (bit == 0) {
            mask = *next++;
        }
        if ((mask >> bit & 1U) != 0) {
            number = std::bit_cast<float>(*next++);
        }
    });
    list.append(drawing, {});
}

std::size_t Cel::bytes_after(const Cel& earlier) const {
    return heap_bytes(differences_) + (model_ && model_ != earlier.model_ ? drawing_bytes(*model_) : 0);
}

}  // namespace fulcrum::editor
