#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/export/libraries.hpp>

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <sstream>
#include <vector>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;

/// These must be the player's own. Graphics drivers need the system's C++ runtime, which may be newer than
/// ours, and a sound system's client needs the plug-ins and the settings that it came with.
bool comes_with_desktop(std::string_view name) {
    constexpr std::array beginnings{
        "ld-linux",  "libc.so",      "libm.so",      "libmvec.so",  "libdl.so",         "libpthread.so",
        "librt.so",  "libresolv.so", "libstdc++.so", "libgcc_s.so", "libz.so",          "libudev.so",
        "libX",      "libxcb",       "libGL.so",     "libGLX.so",   "libGLdispatch.so", "libOpenGL.so",
        "libEGL.so", "libdrm",       "libpulse",     "libpipewire", "libjack",          "libasound"};
    return std::any_of(beginnings.begin(), beginnings.end(),
                       [name](const char* beginning) { return name.starts_with(beginning); });
}

/// What an ELF file asks of the loader.
class Linkage {
public:
    explicit Linkage(const fs::path& file) : file_(file), bytes_(read_file(file, max_exported_size)) {
        if (!bytes_.starts_with(ELFMAG)) {
            refuse();
        }
        const auto header = read<ElfW(Ehdr)>(0);
        const auto section = [&](std::size_t index) {
            return read<ElfW(Shdr)>(header.e_shoff + index * sizeof(ElfW(Shdr)));
        };
        for (std::size_t index = 0; index < header.e_shnum; ++index) {
            if (const auto dynamic = section(index); dynamic.sh_type == SHT_DYNAMIC) {
                read_entries(dynamic, section(dynamic.sh_link));
            }
        }
    }

    std::vector<std::string> needed;
    std::vector<fs::path> folders;  ///< Its DT_RPATH, which holds for what its libraries need too.

private:
    [[noreturn]] void refuse() const {
        throw FileError(file_.string(), {}, "it is not a program for this machine");
    }

    template <typename Record>
    Record read(std::size_t offset) const {
        if (offset > bytes_.size() || bytes_.size() - offset < sizeof(Record)) {
            refuse();
        }
        Record record{};
        std::memcpy(&record, &bytes_[offset], sizeof(Record));
        return record;
    }

    std::string text_at(std::size_t offset) const {
        if (offset >= bytes_.size()) {
            refuse();
        }
        return &bytes_[offset];
    }

    void read_entries(const ElfW(Shdr) & dynamic, const ElfW(Shdr) & names) {
        for (std::size_t offset = 0; offset < dynamic.sh_size; offset += sizeof(ElfW(Dyn))) {
            const auto entry = read<ElfW(Dyn)>(dynamic.sh_offset + offset);
            if (entry.d_tag == DT_NEEDED) {
                needed.push_back(text_at(names.sh_offset + entry.d_un.d_val));
            } else if (entry.d_tag == DT_RPATH) {
                std::istringstream list(text_at(names.sh_offset + entry.d_un.d_val));
                for (std::string folder; std::getline(list, folder, ':');) {
                    folders.emplace_back(folder);
                }
            }
        }
    }

    fs::path file_;
    std::string bytes_;
};

/// Where the loader looks for this process's own libraries.
std::vector<fs::path> loader_folders() {
    void* self = dlopen(nullptr, RTLD_LAZY);
    Dl_serinfo size{};
    dlinfo(self, RTLD_DI_SERINFOSIZE, &size);
    std::vector<Dl_serinfo> room(size.dls_size / sizeof(Dl_serinfo) + 1, size);
    dlinfo(self, RTLD_DI_SERINFO, room.data());
    std::vector<fs::path> folders;
    const Dl_serpath* first = room.front().dls_serpath;
    for (const Dl_serpath& path : std::span(first, size.dls_cnt)) {
        folders.emplace_back(path.dls_name);
    }
    dlclose(self);
    folders.emplace_back("/usr/local/lib");
    return folders;
}

}  // namespace

Libraries libraries_of(const fs::path& program) {
    const Linkage linkage(program);
    std::vector<fs::path> folders = linkage.folders;
    const auto own = std::find(folders.begin(), folders.end(), fs::path("$ORIGIN") / library_folder);
    if (own == folders.end()) {
        throw FileError(
            program.string(), {},
            "it would not look for its libraries beside it; call `fulcrum_exportable` for it in CMake");
    }
    *own = program.parent_path() / library_folder;
    const std::vector<fs::path> usual = loader_folders();
    folders.insert(folders.end(), usual.begin(), usual.end());

    Libraries libraries;
    for (std::vector<std::string> waiting = linkage.needed; !waiting.empty();) {
        const std::string name = std::move(waiting.back());
        waiting.pop_back();
        if (comes_with_desktop(name) || libraries.copies.contains(name)) {
            continue;
        }
        const auto folder = std::find_if(folders.begin(), folders.end(),
                                         [&](const fs::path& it) { return fs::is_regular_file(it / name); });
        if (folder == folders.end() || fs::path(name).has_parent_path()) {
            throw FileError(program.string(), {}, "it needs " + backticked(name) + ", which cannot be found");
        }
        libraries.copies.emplace(name, *folder / name);
        const Linkage inner(*folder / name);
        for (const std::string& needed : inner.needed) {
            if (const auto bytes = stand_in_for(needed, name)) {
                libraries.stand_ins.emplace(needed, *bytes);
            } else {
                waiting.push_back(needed);
            }
        }
    }
    return libraries;
}

}  // namespace fulcrum
