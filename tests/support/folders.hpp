#pragma once

#include <filesystem>

namespace fulcrum::test {

/// The root of the checkout.
std::filesystem::path source_folder();

/// Where the programs under test were built.
std::filesystem::path program_folder();

/// A new empty folder, removed with its contents at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace fulcrum::test
