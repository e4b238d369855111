#pragma once

#include <editor/core/workspace.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>

#include <fstream>

namespace fulcrum::test {

/// A folder for 2D levels, with the prefab `parts/trap.yaml`: a lever `pull` that opens a gate `bars`.
struct Studio {
    Studio() {
        level("parts/trap.yaml", "\n  pull: {kind: lever}"
                                 "\n  bars: {kind: gate, at: [3, 1.5], speed: 5, open: pull.travel}");
    }

    std::filesystem::path write(const std::string& file, const std::string& bytes) const {
        std::filesystem::path path = folder.path() / file;
        std::filesystem::create_directories(path.parent_path());
        std::ofstream(path, std::ios::binary) << bytes;
        return path;
    }

    /// From the lines that follow `entities:`.
    std::filesystem::path level(const std::string& file, const std::string& entities) const {
        return write(file, "fulcrum: 1\nspace: 2d\nentities:" + entities + "\n");
    }

    ScratchFolder folder;
};

/// A workspace with the built-in kinds.
class Desk {
public:
    /// From the lines that follow `entities:`.
    Desk(Space space, const std::string& entities) {
        const std::string head =
            space == Space::two_d ? "fulcrum: 1\nspace: 2d\n" : "fulcrum: 1\nspace: 3d\n";
        workspace.start_new(space);
        workspace.document.reset(parse_level(head + "entities:" + entities + "\n", "desk.yaml", kinds).level);
    }
    explicit Desk(const std::filesystem::path& file) { workspace.open(file); }

    const Kinds kinds = builtin_kinds();
    editor::Workspace workspace{kinds};

    const Level& level() const { return workspace.document.level(); }
    const editor::Stage& stage() const { return workspace.stage(); }
    const editor::Selection& selection() const { return workspace.document.selection(); }
    void apply(editor::Change change) { workspace.document.apply(std::move(change)); }

    /// As flow YAML, or "unset".
    std::string field(std::string_view entity, std::string_view name) const {
        const editor::StageItem* item = stage().find(entity);
        if (item == nullptr) {
            return "no such entity";
        }
        const Value* value = item->look->entity->find(name);
        return value != nullptr ? to_yaml(*value) : "unset";
    }

    /// The level's names in order, with a space after each.
    std::string names() const {
        std::string all;
        for (const auto& entity : level().entities) {
            all += entity->name + " ";
        }
        return all;
    }
};

}  // namespace fulcrum::test
