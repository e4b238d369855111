#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/base/hasher.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/export/parcel.hpp>

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <ctime>
#include <memory>
#include <set>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;

/// From the folder, in order, without the manifest.
std::set<fs::path> files_under(const fs::path& folder) {
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_symlink() || !entry.is_directory()) {
            files.insert(entry.path().lexically_relative(folder));
        }
    }
    files.erase(export_manifest);
    return files;
}

std::string manifest_line(const fs::path& folder, const fs::path& file) {
    Hasher hasher;
    for (const char byte : read_file(folder / file, max_exported_size)) {
        hasher.add(byte);
    }
    return fmt::format("{:016x} {}\n", hasher.value(), printable(file.generic_string()));
}

class ArchiveWriter {
public:
    explicit ArchiveWriter(const fs::path& file) : file_(file) {
        // GNU's format takes names of any length as bytes, whatever the locale.
        require(archive_write_set_format_gnutar(archive_.get()) == ARCHIVE_OK);
        require(archive_write_add_filter_gzip(archive_.get()) == ARCHIVE_OK);
        require(archive_write_open_filename(archive_.get(), file.c_str()) == ARCHIVE_OK);
    }

    void add(const fs::path& name, const fs::path& original) {
        const std::string bytes = read_file(original, max_exported_size);
        const bool runs = (fs::status(original).permissions() & fs::perms::owner_exec) != fs::perms::none;
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_perm(entry.get(), runs ? 0755 : 0644);
        archive_entry_set_size(entry.get(), std::ssize(bytes));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        require(archive_write_header(archive_.get(), entry.get()) == ARCHIVE_OK);
        require(archive_write_data(archive_.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    }

    void close() { require(archive_write_close(archive_.get()) == ARCHIVE_OK); }

private:
    void require(bool done) const {
        if (!done) {
            const char* cause = archive_error_string(archive_.get());
            throw FileError(file_.string(), {},
                            fmt::format("cannot be written: {}", cause != nullptr ? cause : ""));
        }
    }

    fs::path file_;
    std::unique_ptr<archive, decltype(&archive_write_free)> archive_{archive_write_new(), archive_write_free};
};

bool starts_with_manifest(const fs::path& file) {
    constexpr std::size_t block_size = 4096;
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                        archive_read_free);
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_format_tar(reader.get());
    archive_entry* first = nullptr;
    if (archive_read_open_filename(reader.get(), file.c_str(), block_size) != ARCHIVE_OK ||
        archive_read_next_header(reader.get(), &first) != ARCHIVE_OK) {
        return false;
    }
    const char* name = archive_entry_pathname(first);
    return name != nullptr && fs::path(name).filename() == export_manifest;
}

}  // namespace

void write_manifest(const fs::path& folder) {
    std::string lines;
    for (const fs::path& file : files_under(folder)) {
        lines += manifest_line(folder, file);
    }
    write_file(folder / export_manifest, lines);
}

void protect_folder(const fs::path& folder) {
    if (!fs::exists(fs::symlink_status(folder)) || (fs::is_directory(folder) && fs::is_empty(folder))) {
        return;
    }
    if (!fs::is_regular_file(folder / export_manifest)) {
        throw FileError(folder.string(), {},
                        "it is there already, and is not an earlier export; choose another folder");
    }
    const std::string manifest = read_file(folder / export_manifest);
    for (const fs::path& file : files_under(folder)) {
        if (!fs::is_regular_file(folder / file) ||
            manifest.find(manifest_line(folder, file)) == std::string::npos) {
            throw FileError(
                folder.string(), {},
                fmt::format("{} was added or changed since the last export, and would be lost; move it "
                            "away, or choose another folder",
                            backticked(file.string())));
        }
    }
}

void protect_archive(const fs::path& archive) {
    if (fs::exists(fs::symlink_status(archive)) &&
        !(fs::is_regular_file(archive) && starts_with_manifest(archive))) {
        throw FileError(archive.string(), {},
                        "it is there already, and is not an earlier export; choose another folder");
    }
}

void write_archive(const fs::path& folder, const fs::path& archive,
                   const std::function<void(float)>& progress) {
    const auto files = files_under(folder);
    float all = 1;
    for (const fs::path& file : files) {
        all += static_cast<float>(fs::file_size(folder / file));
    }
    ArchiveWriter writer(archive);
    writer.add(folder.filename() / export_manifest, folder / export_manifest);
    float packed = 0;
    for (const fs::path& file : files) {
        progress(packed / all);
        writer.add(folder.filename() / file, folder / file);
        packed += static_cast<float>(fs::file_size(folder / file));
    }
    writer.close();
}

}  // namespace fulcrum
