#include <fulcrum/base/files.hpp>
#include <fulcrum/base/system.hpp>
#include <fulcrum/export/contents.hpp>
#include <fulcrum/export/export.hpp>
#include <fulcrum/export/libraries.hpp>
#include <fulcrum/export/licences.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/sim/checking.hpp>
#include <fulcrum/view/fonts.hpp>

#include <fmt/core.h>

#include <cctype>
#include <cmath>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view licence_folder = "licences";
constexpr std::size_t max_program_name = 60;

/// A hidden folder beside the target, so that what is made there can be moved into place in one step.
class Workbench {
public:
    explicit Workbench(const fs::path& beside) {
        fs::create_directories(beside.parent_path());
        for (int attempt = 1; path_.empty(); ++attempt) {
            const fs::path path = beside.parent_path() / fmt::format(".fulcrum-exporting-{}", attempt);
            if (fs::create_directory(path)) {
                path_ = path;
            }
        }
    }
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

/// As `play-the-vault`: safe in any shell, and never the name of a folder beside it.
std::string program_name(const std::string& title) {
    std::string name = "play-";
    for (const unsigned char letter : title.substr(0, max_program_name)) {
        if (std::isalnum(letter) != 0) {
            name += static_cast<char>(std::tolower(letter));
        } else if (!name.ends_with('-')) {
            name += '-';
        }
    }
    return name.substr(0, name.find_last_not_of('-') + 1);
}

fs::path program_of(const Project& project) {
    fs::path program =
        executable_folder() / (project.executable.empty() ? "fulcrum-game" : project.executable);
    if (!fs::is_regular_file(program)) {
        throw FileError(
            project.file.string(), {},
            fmt::format(
                "its game, `{}`, is not in {}; export with the editor or the tool that was built with it",
                program.filename().string(), program.parent_path().string()));
    }
    return program;
}

/// The copies get a new file's permissions, whatever the originals had.
void copy_into(const fs::path& folder, const Copies& copies) {
    for (const auto& [place, original] : copies) {
        fs::create_directories((folder / place).parent_path());
        write_file(folder / place, read_file(original, max_exported_size));
    }
}

/// The program, and all that it needs of this machine.
void add_runtime(const fs::path& folder, const fs::path& program, Exported& exported) {
    const auto [libraries, stand_ins] = libraries_of(program);
    Copies fonts;
    for (const Font font : {Font::regular, Font::bold, Font::icons}) {
        fonts.emplace(font_file(font).filename(), font_file(font));
    }
    std::vector<fs::path> borrowed;
    for (const Copies& copies : {libraries, fonts}) {
        for (const auto& [place, original] : copies) {
            borrowed.push_back(original);
        }
    }
    copy_into(folder, {{exported.program.filename(), program}});
    fs::permissions(folder / exported.program.filename(),
                    fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
    copy_into(folder / library_folder, libraries);
    for (const auto& [name, bytes] : stand_ins) {
        if (!libraries.contains(name)) {
            write_file(folder / library_folder / name, bytes);
        }
    }
    copy_into(folder / "fonts", fonts);
    copy_into(folder / licence_folder, licences_of(borrowed, exported.warnings));
    fs::create_directories(folder / licence_folder);
    write_file(folder / licence_folder / "fulcrum.txt", engine_licence());
}

std::string read_me(const Project& project, const fs::path& program) {
    return fmt::format(
        "{}\n\nTo play, double-click {}. It needs Linux with X11 or XWayland, and OpenGL 3.3.\n"
        "Keep this folder together; it may be anywhere.\n\n"
        "Made with Fulcrum. The terms of the engine, the libraries and the fonts are in {}/.\n",
        project.title, program.filename().string(), licence_folder);
}

/// Puts the earlier export back if the new one cannot take its place.
void replace_folder(const fs::path& folder, const fs::path& fresh, const fs::path& aside) {
    const bool replaces = fs::exists(folder);
    if (replaces) {
        fs::rename(folder, aside);
    }
    try {
        fs::rename(fresh, folder);
    } catch (const fs::filesystem_error&) {
        if (replaces) {
            fs::rename(aside, folder);
        }
        throw;
    }
}

Exported write_export(const ExportOptions& options, const Kinds& kinds) {
    options.progress({"Checking the levels", 0});
    std::vector<Diagnostic> diagnostics = check_project(options.project, kinds);
    if (has_errors(diagnostics)) {
        throw FileError(std::move(diagnostics));
    }
    const Project project = load_project(options.project, kinds);
    const fs::path program = options.program.empty() ? program_of(project) : options.program;
    options.progress({"Finding what they use", 0.1F});
    const Copies contents = contents_of(project, kinds);

    const fs::path folder = true_path(options.folder);
    Exported exported{folder / program_name(project.title), folder.string() + ".tar.gz",
                      std::move(diagnostics)};
    protect_folder(folder);
    protect_archive(exported.archive);

    options.progress({"Copying the project", 0.2F});
    const Workbench bench(folder);
    const fs::path fresh = bench.path() / "new" / folder.filename();
    copy_into(fresh / exported_project_folder, contents);
    // The copy must be whole by itself.
    contents_of(load_project(fresh / exported_project_folder, kinds), kinds);
    options.progress({"Copying the libraries", 0.3F});
    add_runtime(fresh, program, exported);
    write_file(fresh / "README.txt", read_me(project, exported.program));
    write_manifest(fresh);
    write_archive(fresh, bench.path() / "archive", [&](float packed) {
        options.progress({"Packing the archive", std::lerp(0.4F, 1.0F, packed)});
    });

    replace_folder(folder, fresh, bench.path() / "old");
    fs::rename(bench.path() / "archive", exported.archive);
    return exported;
}

}  // namespace

Exported export_game(const ExportOptions& options, const Kinds& kinds) {
    try {
        return write_export(options, kinds);
    } catch (const fs::filesystem_error& error) {
        throw FileError(options.folder.string(), {}, "cannot export to it: " + error.code().message());
    }
}

}  // namespace fulcrum
