#include <fulcrum/base/files.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/level_patch.hpp>
#include <fulcrum/level/stray_keys.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/validator.hpp>

#include <algorithm>
#include <iterator>
#include <set>

namespace fulcrum {
namespace {

/// Each round reads the whole level back, so a long chain of aliases must not get one for each link.
constexpr int max_careful_rounds = 4;

Level level_of(std::string_view bytes, const std::string& file_name, const Schema& schema,
               std::shared_ptr<const Assets> assets) {
    const auto source = std::make_shared<const LevelSource>(bytes, file_name, schema);
    Level level = source->level;
    level.source = source;
    level.assets = std::move(assets);
    return level;
}

std::optional<Level> read_back(std::string_view bytes, const LevelSource& source) {
    try {
        return LevelSource(bytes, source.level.file, source.schema).level;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

bool spell_out_differences(LevelPatch& patch, const Level& wanted, const std::optional<Level>& got) {
    if (!got || got->entities.size() != wanted.entities.size()) {
        return patch.spell_out_users_of_changed_anchors();
    }
    bool changed = false;
    for (std::size_t index = 0; index < wanted.entities.size(); ++index) {
        if (*got->entities[index] != *wanted.entities[index]) {
            changed = patch.spell_out(index) || changed;
        }
    }
    return changed;
}

/// Rewrites as little as it can, and then more and more, until the file reads as the level.
std::string patched_bytes(const Level& level, const LevelSource& source) {
    const yaml::Storage& storage = source.tree().document.storage();
    LevelPatch patch(level, source);
    std::string fresh;
    Level wanted = level;
    for (int round = 1;; ++round) {
        std::string bytes = yaml::encode(patch.text(), storage);
        const std::optional<Level> got = read_back(bytes, source);
        if (got != wanted && fresh.empty()) {
            // No text reads as a level that spells a kind `Crate`, say. The fresh text shows what can be had.
            fresh = yaml::encode(fresh_level_text(level), storage);
            wanted = LevelSource(fresh, source.level.file, source.schema).level;
        }
        if (got == wanted) {
            return bytes;
        }
        const bool mended = round <= max_careful_rounds && spell_out_differences(patch, wanted, got);
        if (!mended && !patch.spell_out_everything()) {
            return fresh;
        }
    }
}

/// A second `entities` stays, as it may hold much work.
std::string without_stray_entries(const yaml::Document& document) {
    const std::vector<std::string> keys = level_keys();
    std::set<std::string> unseen(keys.begin(), keys.end());
    std::vector<yaml::Member> kept;
    const std::vector<yaml::Entry> entries = document.root().written_entries();
    for (std::size_t place = 0; place < entries.size(); ++place) {
        const std::string key = lower_case(entries[place].name());
        if (unseen.erase(key) > 0 || key == "entities" || entries[place].is_merge()) {
            kept.push_back({place});
        }
    }
    const yaml::Editor editor(document);
    return yaml::encode(editor.apply(editor.rearrange(document.root(), kept)), document.storage());
}

}  // namespace

Level open_level(const std::filesystem::path& file, const Schema& schema) {
    return level_of(read_file(file), file.string(), schema, Assets::of_level(file, schema));
}

LevelReading read_level(const std::filesystem::path& file, const Schema& schema) {
    return parse_level(read_file(file), file.string(), schema, Assets::of_level(file, schema));
}

LevelReading parse_level(std::string_view bytes, const std::string& file_name, const Schema& schema,
                         std::shared_ptr<const Assets> assets) {
    Level level = level_of(bytes, file_name, schema, std::move(assets));
    std::vector<Diagnostic> diagnostics = level.source->findings.sorted();
    std::vector<Diagnostic> inside = validate(level, schema);
    std::move(inside.begin(), inside.end(), std::back_inserter(diagnostics));
    sort_diagnostics(diagnostics, level);
    return {std::move(level), std::move(diagnostics)};
}

Level load_level(const std::filesystem::path& file, const Schema& schema) {
    LevelReading reading = read_level(file, schema);
    if (has_errors(reading.diagnostics)) {
        throw FileError(std::move(reading.diagnostics));
    }
    return std::move(reading.level);
}

std::string format_level(const Level& level) {
    if (!level.source) {
        std::string text = fresh_level_text(level);
        // This throws if the level is beyond the reader's limits, and so could never be opened again.
        const yaml::Document readable(text, level.file);
        return text;
    }
    const LevelSource& source = *level.source;
    if (level == source.level) {
        return source.bytes;
    }
    return patched_bytes(level, source);
}

std::vector<Diagnostic> mistakes_outside_entities(const Level& level) {
    if (!level.source || level.source->findings.count() == 0) {
        return {};
    }
    if (level_values(level) == level_values(level.source->level)) {
        return level.source->findings.sorted();
    }
    // The edit may have mended them, which only the new text shows.
    try {
        return LevelSource(format_level(level), level.file, level.source->schema).findings.sorted();
    } catch (const FileError& error) {
        return error.diagnostics();
    }
}

Level without_unknown_keys(const Level& level) {
    if (!level.source) {
        return level;
    }
    const auto trimmed = [&](const std::string& bytes) {
        return without_stray_entries(yaml::Document(bytes, level.file));
    };
    const std::string whole = format_level(level);
    const std::optional<Level> wanted = read_back(whole, *level.source);
    std::string bytes = trimmed(whole);
    if (read_back(bytes, *level.source) != wanted) {
        // The entities had aliases into what has gone.
        LevelPatch patch(level, *level.source);
        patch.spell_out_everything();
        bytes = trimmed(yaml::encode(patch.text(), level.source->tree().document.storage()));
    }
    if (read_back(bytes, *level.source) != wanted) {
        return level;
    }
    return level_of(bytes, level.file, level.source->schema, level.assets);
}

void save_level(const Level& level, const std::filesystem::path& file) {
    write_file(file, format_level(level));
}

}  // namespace fulcrum
