#include <fulcrum/audio/sound_fields.hpp>
#include <fulcrum/audio/sound_uses.hpp>
#include <fulcrum/hearing/soundtrack.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/project.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

std::optional<MusicFile> playable_music(const std::string& written, const Assets* assets) {
    if (written.empty() || assets == nullptr || sound_fault(written, *assets, SoundUse::streamed)) {
        return std::nullopt;
    }
    return MusicFile{assets->resolve(written)};
}

Music music_of(const Fields& fields, Mood sky) {
    Music music{.volume = fields.number("music_volume")};
    // A level that asks for a tune has said more than the project, whose file would otherwise win.
    const bool wants_tune =
        fields.entity().find("tune") != nullptr && fields.entity().find("music") == nullptr;
    const std::string tune = fields.text("tune");
    if (const auto file = playable_music(wants_tune ? "" : fields.text("music"), fields.setting().assets)) {
        music.source = *file;
    } else if (tune != "silence") {
        const auto* named = std::ranges::find(mood_names, tune);
        music.source = Tune{named == mood_names.end() ? sky : static_cast<Mood>(named - mood_names.begin()),
                            static_cast<std::uint32_t>(fields.number("tune_seed"))};
    }
    return music;
}

}  // namespace

Soundtrack soundtrack_of(const Entity* entity, const Schema& schema, Setting setting, Mood sky) {
    const KindTable* table = schema.find("soundtrack");
    if (table == nullptr) {
        return {};
    }
    const Entity blank{.kind = table->name};
    const Fields fields{entity != nullptr ? *entity : blank, *table, setting};
    Soundtrack soundtrack{music_of(fields, sky)};
    for (const FieldSpec& spec : table->fields) {
        if (is_sound_row(spec) && use_of_field(spec.name) == SoundUse::whole) {
            if (WaveformPtr wave = load_waveform(fields.text(spec.name), setting.assets)) {
                soundtrack.replacements.emplace(spec.name, std::move(wave));
            }
        }
    }
    return soundtrack;
}

Music title_music(const Project& project, const Schema& schema) {
    const auto assets = Assets{project.folder(), project.folder()}.with_project({project, {}});
    if (const auto file = playable_music(project.music, assets.get())) {
        return {*file};
    }
    const KindTable* table = schema.find("soundtrack");
    if (table == nullptr) {
        return {};
    }
    return music_of({Entity{.kind = table->name}, *table, {Space::two_d, assets.get()}}, Mood::day);
}

}  // namespace fulcrum
