#include <fulcrum/audio/sound_fields.hpp>
#include <fulcrum/audio/stock.hpp>
#include <fulcrum/look/sky.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/sound_look.hpp>
#include <fulcrum/sim/prop.hpp>

namespace fulcrum {
namespace {

std::vector<FieldSpec> replacement_rows(std::span<const StockSound> sounds) {
    std::vector<FieldSpec> made;
    for (const StockSound& sound : sounds) {
        made.push_back(sound_row(sound.name, sound.help));
    }
    return made;
}

}  // namespace

Kind kinds::soundtrack() {
    KindTable table{.name = "soundtrack",
                    .category = "Rules",
                    .help =
                        "The level's music, and files to play in place of our sounds, wherever it is put. "
                        "The project's defaults for it hold in a level that has none.",
                    .check = sound_faults};
    std::vector<std::string> tunes{"silence", "sky"};
    tunes.insert(tunes.end(), mood_names.begin(), mood_names.end());
    rows::add(
        table, "Music",
        {sound_row("music", "Streamed and looped. It carries on into a level that has the same."),
         rows::choice("tune", std::move(tunes), "Ours, for want of a file. `sky` takes the sky's mood."),
         rows::number("tune_seed", 1, {0, 9999}, "Each whole number gives other melodies."),
         rows::number("music_volume", 1, rows::fraction, "Of the file or the tune.")});
    rows::add(table, "Events", replacement_rows(event_sounds));
    rows::add(table, "Physics", replacement_rows(physics_sounds));
    return {std::move(table), [](const Fields& fields) { return loudspeaker_figure(sound_faults(fields)); },
            nullptr};
}

}  // namespace fulcrum
