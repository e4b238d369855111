#include "fixture.hpp"

#include <fulcrum/base/files.hpp>
#include <support/folders.hpp>

#include <doctest/doctest.h>
#include <sys/resource.h>

#include <csignal>

namespace fulcrum::test {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t files_in(const ScratchFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), {});
}

/// Writes past this size fail, as they do on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit before_{};
    void (*handler_)(int);
};

}  // namespace

TEST_CASE("a file that is missing, a folder or too large is blamed at its start") {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "a.yaml";
    const std::string start = file.string() + ":1:1: error: cannot read";
    CHECK_THROWS_WITH_AS(load_level(file, sample_schema()), doctest::Contains(start.c_str()), FileError);
    CHECK_THROWS_AS(read_file(folder.path()), FileError);
    write_file(file, "12345");
    CHECK(read_file(file, 5) == "12345");
    CHECK_THROWS_WITH_AS(read_file(file, 4), doctest::Contains("over the limit"), FileError);
}

TEST_CASE("loading refuses a level that reading shows") {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "a.yaml";
    write_file(file, replaced(sample_level, "kind: crate", "kind: dragon"));
    CHECK(read_level(file, sample_schema()).level.entities.size() == 4);
    CHECK_THROWS_AS(load_level(file, sample_schema()), FileError);
}

TEST_CASE("saving keeps a file's permissions and goes through a link") {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "real.yaml";
    const fs::path link = folder.path() / "link.yaml";
    const fs::perms permissions = fs::perms::owner_all | fs::perms::group_write;
    fs::create_symlink("real.yaml", link);
    write_file(link, "old");
    fs::permissions(file, permissions);

    save_level(parsed(sample_level), link);
    CHECK(fs::is_symlink(link));
    CHECK(read_file(file) == sample_level);
    CHECK(fs::status(file).permissions() == permissions);
    CHECK(files_in(folder) == 2);
}

TEST_CASE("a save that fails part way leaves the old file whole, and nothing else") {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "a.yaml";
    write_file(file, "old");
    const auto save_on_full_disk = [&file] {
        const FileSizeLimit limit(100);
        save_level(parsed(sample_level), file);
    };
    CHECK_THROWS_WITH_AS(save_on_full_disk(), doctest::Contains("cannot write"), FileError);
    CHECK_THROWS_AS(write_file(folder.path() / "missing" / "a.yaml", "new"), FileError);
    CHECK_THROWS_AS(write_file(folder.path(), "new"), FileError);
    CHECK(read_file(file) == "old");
    CHECK(files_in(folder) == 1);
}

TEST_CASE("a file is replaced only on commit") {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "a.yaml";
    write_file(file, "old");
    AtomicFile first(file);
    AtomicFile second(file);
    first.write(std::string(mebibyte, 'x'));
    second.write("new");
    CHECK(read_file(file) == "old");
    second.commit();
    CHECK(read_file(file) == "new");
}

}  // namespace fulcrum::test
