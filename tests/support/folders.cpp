#include "folders.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

namespace fulcrum::test {

std::filesystem::path source_folder() {
    return FULCRUM_SOURCE_FOLDER;
}

std::filesystem::path program_folder() {
    return FULCRUM_PROGRAM_FOLDER;
}

ScratchFolder::ScratchFolder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "fulcrum-test-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), pattern);
    }
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace fulcrum::test
