#include <fulcrum/audio/stock.hpp>
#include <fulcrum/audio/synth.hpp>
#include <fulcrum/audio/textures.hpp>

#include <map>

namespace fulcrum {
namespace {

using Notes = std::vector<Note>;

Note hammer_tap(float start, float hertz) {
    return {.start = start,
            .length = 0.07F,
            .from_hertz = hertz,
            .to_hertz = hertz / 3,
            .loudness = 0.45F,
            .noise = 0.4F};
}

std::map<std::string_view, Notes> scored_sounds() {
    constexpr float c5 = 523.25F;
    constexpr float e5 = 659.26F;
    constexpr float g5 = 783.99F;
    constexpr float c6 = 2 * c5;
    return {
        {"jumped", {{.length = 0.16F, .from_hertz = 260, .to_hertz = 620}}},
        {"landed", {{.length = 0.12F, .from_hertz = 130, .to_hertz = 55, .loudness = 0.6F, .noise = 0.35F}}},
        {"dashed", {{.length = 0.22F, .from_hertz = 700, .to_hertz = 250, .noise = 0.85F}}},
        {"bounced", {{.length = 0.32F, .from_hertz = 140, .to_hertz = 760, .loudness = 0.4F}}},
        {"died", {{.length = 0.5F, .from_hertz = 420, .to_hertz = 70, .loudness = 0.4F, .noise = 0.2F}}},
        {"grabbed", {{.length = 0.06F, .from_hertz = 340, .to_hertz = 460, .noise = 0.25F}}},
        {"released",
         {{.length = 0.06F, .from_hertz = 380, .to_hertz = 260, .loudness = 0.2F, .noise = 0.25F}}},
        {"slammed", {{.length = 0.25F, .from_hertz = 110, .to_hertz = 45, .loudness = 0.6F, .noise = 0.5F}}},
        {"clicked", {{.length = 0.03F, .from_hertz = 1400, .to_hertz = 900, .noise = 0.4F}}},
        {"thrown", {{.length = 0.18F, .from_hertz = 300, .to_hertz = 800, .noise = 0.9F}}},
        {"broke",
         {{.length = 0.25F, .from_hertz = 190, .to_hertz = 60, .loudness = 0.4F, .noise = 0.7F},
          {.start = 0.03F,
           .length = 0.07F,
           .from_hertz = 1500,
           .to_hertz = 900,
           .loudness = 0.2F,
           .noise = 0.5F},
          {.start = 0.11F,
           .length = 0.09F,
           .from_hertz = 1100,
           .to_hertz = 700,
           .loudness = 0.15F,
           .noise = 0.5F}}},
        {"nailed", {hammer_tap(0, 620), hammer_tap(0.13F, 700), hammer_tap(0.26F, 800)}},
        {"pried",
         {{.length = 0.16F, .from_hertz = 520, .to_hertz = 1150, .loudness = 0.25F, .noise = 0.45F}}},
        {"creaked",
         {{.length = 0.45F, .from_hertz = 210, .to_hertz = 130, .loudness = 0.35F, .noise = 0.3F}}},
        {"coin", {{0, 0.08F, c6}, {0.06F, 0.25F, 2 * g5}}},
        {"stomped",
         {{.length = 0.14F, .from_hertz = 480, .to_hertz = 120, .loudness = 0.45F, .noise = 0.3F}}},
        {"checkpoint", {{0, 0.2F, e5}, {0.09F, 0.35F, g5}}},
        {"goal", {{0, 0.3F, c5}, {0.11F, 0.3F, e5}, {0.22F, 0.3F, g5}, {0.33F, 0.9F, c6}, {0.33F, 0.9F, e5}}},
        {"menu_move", {{.length = 0.05F, .from_hertz = g5, .loudness = 0.12F}}},
        {"menu_choose", {{0, 0.08F, g5, g5, 0.18F}, {0.05F, 0.16F, c6, c6, 0.18F}}},
        {"menu_back", {{0, 0.08F, g5, g5, 0.15F}, {0.05F, 0.14F, c5, c5, 0.15F}}},
    };
}

constexpr float sharp_attack = 0.0008F;

/// One of the ways in which a struck thing rings.
Note ringing(float hertz, float length, float loudness) {
    return {.length = length, .from_hertz = hertz, .loudness = loudness, .attack = sharp_attack};
}

Note scuff(float up_to_hertz, float length, float loudness) {
    return {.length = length,
            .loudness = loudness,
            .noise = 1,
            .noise_hertz = up_to_hertz,
            .attack = sharp_attack};
}

/// Of a thing that is as large as a crate.
Notes impact_notes(Stuff stuff) {
    switch (stuff) {
    case Stuff::earth:
        return {ringing(95, 0.13F, 0.5F), scuff(500, 0.12F, 0.4F)};
    case Stuff::stone:
        return {ringing(150, 0.08F, 0.3F), ringing(620, 0.04F, 0.2F), scuff(3000, 0.06F, 0.45F)};
    case Stuff::wood:
        return {ringing(190, 0.17F, 0.4F), ringing(437, 0.11F, 0.25F), ringing(820, 0.06F, 0.15F),
                scuff(1800, 0.035F, 0.25F)};
    case Stuff::metal:
        // The modes of a free bar.
        return {ringing(330, 0.7F, 0.3F), ringing(330 * 2.756F, 0.5F, 0.22F),
                ringing(330 * 5.404F, 0.3F, 0.14F), ringing(330 * 8.933F, 0.15F, 0.08F),
                scuff(5000, 0.02F, 0.2F)};
    case Stuff::ice:
        return {ringing(1150, 0.16F, 0.3F), ringing(2710, 0.1F, 0.2F), ringing(4300, 0.05F, 0.1F),
                scuff(7000, 0.03F, 0.25F)};
    case Stuff::soft:
        break;
    }
    return {{.length = 0.12F, .from_hertz = 120, .to_hertz = 70, .loudness = 0.5F}, scuff(300, 0.08F, 0.2F)};
}

/// A heel and then a toe. A sole softens the blow, and damps the ringing.
Notes step_notes(Stuff stuff) {
    Notes notes;
    for (Note heel : impact_notes(stuff)) {
        heel.length = std::min(heel.length * 0.6F, 0.14F);
        heel.loudness *= heel.noise > 0 ? 0.7F : 0.4F;
        heel.attack = 0.003F;
        Note toe = heel;
        toe.start = 0.04F;
        toe.loudness *= 0.4F;
        notes.insert(notes.end(), {heel, toe});
    }
    return notes;
}

/// Each name has one sound, or one for each stuff.
std::map<std::string_view, std::vector<WaveformPtr>> make_stock() {
    std::map<std::string_view, std::vector<WaveformPtr>> stock;
    const auto add = [&stock](std::string_view name, Waveform wave) {
        stock[name].push_back(std::make_shared<const Waveform>(std::move(wave)));
    };
    for (const auto& [name, notes] : scored_sounds()) {
        add(name, synthesise(notes));
    }
    for (int stuff = 0; stuff < stuff_count; ++stuff) {
        add("impact", synthesise(impact_notes(static_cast<Stuff>(stuff))));
        add("step", synthesise(step_notes(static_cast<Stuff>(stuff))));
    }
    add("splash", textures::splash());
    add("creak", textures::creak());
    add("rumble", textures::rumble());
    add("water", textures::water());
    return stock;
}

}  // namespace

WaveformPtr stock_sound(std::string_view name, Stuff stuff) {
    static const auto stock = make_stock();
    const auto found = stock.find(name);
    if (found == stock.end()) {
        return nullptr;
    }
    return found->second.at(found->second.size() > 1 ? static_cast<std::size_t>(stuff) : 0);
}

}  // namespace fulcrum
