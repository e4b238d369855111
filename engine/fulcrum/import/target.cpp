#include <fulcrum/import/merge.hpp>
#include <fulcrum/import/target.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/protect_work.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/world_pose.hpp>
#include <fulcrum/sim/checking.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::importing {

Target::Target(std::filesystem::path file, Space space, const ImportRequest& request, const Kinds& kinds)
    : file_(std::move(file)), kinds_(kinds), prefer_map_(request.prefer_map) {
    protect_work(file_, Written::level);
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(file_, unreadable) ||
        std::filesystem::is_empty(file_, unreadable)) {
        level_ = {.space = space, .file = file_.string(), .assets = Assets::of_level(file_, kinds)};
        return;
    }
    level_ = open_level(file_, kinds);
    const auto refuse = [&](const std::string& cause) {
        throw FileError(file_.string(), start_of_file, cause);
    };
    const std::optional<Record> earlier = read_record(record_file(file_));
    if (!earlier && !request.add) {
        refuse(fmt::format(
            "this level was not imported, or has lost its {}; choose another name, or pass --add to "
            "add the map to it",
            record_file(file_).filename().string()));
    }
    if (level_.space != space) {
        refuse(fmt::format("this level is {}D, and the map is not; choose another name",
                           space == Space::two_d ? 3 : 2));
    }
    std::set<std::string_view> names;
    for (const auto& entity : level_.entities) {
        if (!names.insert(entity->name).second) {
            throw FileError(file_.string(), entity->position,
                            "two entities have this name; rename one before importing");
        }
    }
    record = earlier.value_or(Record{});
    if (record.map != request.map.stem().string()) {
        record = {.entities = std::move(record.entities)};
    }
}

Draft Target::start_draft(const Job& job, const Origin& origin) const {
    std::set<std::string> added;
    for (const auto& entity : level_.entities) {
        if (!record.entities.contains(entity->name)) {
            added.insert(entity->name);
        }
    }
    return {job, {.space = level_.space, .assets = level_.assets}, std::move(added), origin};
}

void Target::take(const Draft& draft, const std::string& title) {
    // A level that already has a player or a sky of its own needs no second one.
    std::set<std::string> own_kinds;
    for (const auto& entity : level_.entities) {
        if (!record.entities.contains(entity->name) && (entity->kind == "player" || entity->kind == "sky")) {
            own_kinds.insert(entity->kind);
        }
    }
    std::set<std::string> spare;
    const Level fresh = draft.level([&](const Entity& entity) {
        if (!record.entities.contains(entity.name) &&
            (own_kinds.contains(entity.kind) || spare.contains(std::string{parent_of(entity)}))) {
            draft.job.report.left_out.add(fmt::format("`{}`, as the level has one of its own", entity.name));
            spare.insert(entity.name);
        }
        return !spare.contains(entity.name);
    });

    const bool is_new = !level_.source;
    merge_import(level_, fresh, record, prefer_map_, draft.job.report);
    if (is_new) {
        level_.name = title;
        std::vector<Diagnostic> faults = validate(level_, kinds_);
        std::erase_if(faults, [](const Diagnostic& fault) { return fault.severity != Severity::error; });
        if (!faults.empty()) {
            draft.origin().fail("it would make a level that cannot be played: " + faults.front().cause);
        }
    }
    text_ = format_level(level_);
    if (text_.size() > max_file_size) {
        draft.origin().fail(fmt::format("it would make a level of over {} MiB", max_file_size / mebibyte));
    }
}

void Target::save(ImportReport& report) const {
    std::error_code reported_below;
    std::filesystem::create_directories(level_.assets->folder(), reported_below);
    // Both are drafted before either is replaced, as one is misleading without the other.
    AtomicFile level(file_);
    AtomicFile remembered(record_file(file_));
    level.write(text_);
    remembered.write(format_record(record));
    level.commit();
    remembered.commit();

    report.levels.push_back(file_);
    report.written.add(fmt::format("{}, with {} entities", file_.string(), level_.entities.size()));
    for (Diagnostic& doubt : check_level(file_, kinds_)) {
        doubt.severity = Severity::warning;
        report.warnings.push_back(std::move(doubt));
    }
    const auto is_goal = [](const auto& entity) { return entity->kind == "goal"; };
    if (std::ranges::none_of(level_.entities, is_goal)) {
        report.guessed.add("goal: none is marked, so add one for the level to be won", 0);
    }
}

}  // namespace fulcrum::importing
