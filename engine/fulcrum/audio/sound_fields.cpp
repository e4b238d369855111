#include <fulcrum/audio/sound_fields.hpp>
#include <fulcrum/audio/sound_file.hpp>
#include <fulcrum/audio/sound_uses.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/assets.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum {
namespace {

/// What is kept of a file that has been checked. Through it the Assets notice when the file changes.
struct SoundLength {
    double seconds = 0;
};

}  // namespace

std::vector<std::string> sound_endings() {
    return {".ogg", ".wav"};
}

FieldSpec sound_row(std::string name, std::string help) {
    return {.name = std::move(name),
            .type = FieldType::file,
            .options = sound_endings(),
            .help = std::move(help)};
}

bool is_sound_row(const FieldSpec& spec) {
    return spec.type == FieldType::file && std::ranges::count(spec.options, ".ogg") > 0;
}

SoundUse use_of_field(std::string_view field) {
    return field == "music" ? SoundUse::streamed : SoundUse::whole;
}

std::optional<std::string> sound_fault(const std::string& written, const Assets& assets, SoundUse use) {
    const auto measure = [](const std::filesystem::path& file) {
        return SoundLength{SoundFile{file}.seconds()};
    };
    try {
        if (assets.load<SoundLength>(written, measure)->seconds > longest_sound && use == SoundUse::whole) {
            return fmt::format("{} cannot be played: only music may be over {} s long", backticked(written),
                               longest_sound);
        }
        return std::nullopt;
    } catch (const FileError& error) {
        return fmt::format("{} cannot be played: {}", backticked(written), error.diagnostics().front().cause);
    }
}

std::vector<FieldFault> sound_faults(const Fields& fields) {
    const Assets* assets = fields.setting().assets;
    std::vector<FieldFault> faults;
    for (const FieldSpec& spec : fields.table().fields) {
        if (assets == nullptr || !is_sound_row(spec) || fields.text(spec.name).empty()) {
            continue;
        }
        if (const auto cause = sound_fault(fields.text(spec.name), *assets, use_of_field(spec.name))) {
            faults.push_back({spec.name, *cause, Severity::warning});
        }
    }
    return faults;
}

WaveformPtr load_waveform(const std::string& written, const Assets* assets) {
    if (written.empty() || assets == nullptr) {
        return nullptr;
    }
    try {
        return assets->load<Waveform>(written, read_waveform);
    } catch (const FileError&) {
        return nullptr;
    }
}

}  // namespace fulcrum
