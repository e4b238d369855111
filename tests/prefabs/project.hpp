#pragma once

#include <editor/core/workspace.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>
#include <support/text.hpp>

namespace fulcrum::test {

const Kinds& real_kinds();

/// A lever, a gate that it opens, and a lamp that rides on the gate.
extern const std::string gateway;

/// A folder of level files of one space. Each is given as the lines that follow `entities:`, the first of
/// which is line 4.
class Project {
public:
    explicit Project(Space space = Space::two_d) : space_(space) {}

    std::filesystem::path path(const std::string& file) const { return folder_.path() / file; }

    void write_text(const std::string& file, const std::string& text) const;
    void write(const std::string& file, const std::string& entities) const;
    std::string text(const std::string& file) const;

    /// Writes `level.yaml`, and reads it with any mistakes.
    Level level(const std::string& entities) const;
    /// The errors of such a level, one to a line, with paths from the folder.
    std::string errors(const std::string& entities) const;

private:
    Space space_;
    ScratchFolder folder_;
};

/// As flow YAML; or "unset", or "no such entity". The name may be a member's.
std::string field_in(const Level& level, std::string_view name, std::string_view field);

}  // namespace fulcrum::test
