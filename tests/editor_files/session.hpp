#pragma once

#include <editor/core/file_flow.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>
#include <support/text.hpp>

namespace fulcrum::test {

inline const std::string commented_room = "# A note to keep\nfulcrum: 1\nname: Room\nspace: 2d\nentities:\n"
                                          "  floor: {kind: block, size: [12, 1]}  # Wide\n"
                                          "  box: {kind: crate, mass: 5}\n";

/// A level's file, and a folder for recovery files.
struct Disk {
    Disk() { write_file(file, commented_room); }

    ScratchFolder folder;
    std::filesystem::path file = folder.path() / "room \"1\".yaml";
    std::filesystem::path recovery = folder.path() / "state" / "recovery";
};

/// An editor with no window. Its end is as sudden as a kill, but for the autosave's last write.
struct Session {
    explicit Session(const Disk& disk) {
        flow.keep_work_in(disk.recovery);
        flow.open_at_once(disk.file);
    }

    editor::Change weighing(double mass) const {
        Level level = workspace.document.committed();
        Entity box = *level.find("box");
        box.set("mass", mass);
        level.put(std::move(box));
        return {"Weigh", std::move(level)};
    }
    void weigh(double mass) { workspace.document.apply(weighing(mass)); }
    double mass() const { return *workspace.document.level().find("box")->find("mass")->get_if<double>(); }

    /// For long enough to see a change that has ended.
    void watch() {
        flow.watch_disk();
        flow.watch_disk();
    }

    const Kinds kinds = builtin_kinds();
    editor::Workspace workspace{kinds};
    std::vector<editor::Notice> notices;
    std::string remark;
    editor::FileFlow flow{workspace,
                          {.failed = [this](editor::Notice notice) { notices.push_back(std::move(notice)); },
                           .remarked = [this](std::string words) { remark = std::move(words); }}};
};

}  // namespace fulcrum::test
