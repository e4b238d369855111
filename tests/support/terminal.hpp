#pragma once

#include <fulcrum/base/files.hpp>
#include <fulcrum/programs/cli.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <support/folders.hpp>
#include <support/text.hpp>

#include <sstream>

namespace fulcrum::test {

/// A folder to write files in, and `fulcrum` to run on them in this process. Link `fulcrum_cli`.
struct Terminal {
    Terminal() { std::filesystem::create_directory(path("")); }

    /// In a folder of its own under `scratch`, which leaves room for what must lie outside it.
    std::filesystem::path path(const std::string& name) const { return scratch.path() / "game" / name; }

    std::filesystem::path write(const std::string& name, const std::string& text) const {
        std::filesystem::create_directories(path(name).parent_path());
        write_file(path(name), text);
        return path(name);
    }

    /// Returns the exit status, and keeps what was printed in `out` and `err`.
    int fulcrum(const std::vector<std::string>& arguments) {
        std::vector<const char*> argv{"fulcrum"};
        for (const std::string& argument : arguments) {
            argv.push_back(argument.c_str());
        }
        std::ostringstream results;
        std::ostringstream messages;
        const int status = run_cli(static_cast<int>(argv.size()), argv.data(), kinds, results, messages);
        out = results.str();
        err = messages.str();
        return status;
    }

    ScratchFolder scratch;
    Kinds kinds = builtin_kinds();
    std::string out;
    std::string err;
};

}  // namespace fulcrum::test
