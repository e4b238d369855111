#pragma once

#include <cli/cli.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <support/folders.hpp>

#include <sstream>

namespace fulcrum::test {

inline bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

/// A copy of the frozen project, in `game` under a scratch folder.
struct Workshop {
    Workshop() {
        std::filesystem::copy(source_folder() / "tests/projects/format_1", path(""),
                              std::filesystem::copy_options::recursive);
    }

    std::filesystem::path path(const std::string& name) const { return scratch.path() / "game" / name; }

    std::filesystem::path write(const std::string& name, const std::string& text) const {
        std::filesystem::create_directories(path(name).parent_path());
        write_file(path(name), text);
        return path(name);
    }

    /// Runs the program, and keeps what it said.
    int fulcrum(const std::vector<std::string>& arguments) {
        std::vector<const char*> argv{"fulcrum"};
        for (const std::string& argument : arguments) {
            argv.push_back(argument.c_str());
        }
        std::ostringstream messages;
        const int status = run_cli(static_cast<int>(argv.size()), argv.data(), kinds, messages, messages);
        said = messages.str();
        return status;
    }

    ScratchFolder scratch;
    Kinds kinds = builtin_kinds();
    std::string said;
};

}  // namespace fulcrum::test
