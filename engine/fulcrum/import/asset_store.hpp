#pragma once

#include <fulcrum/import/pictures.hpp>
#include <fulcrum/level/assets.hpp>

namespace fulcrum::importing {

/// Puts the files that an import needs in one folder beside its levels. It writes over nothing, and takes
/// back what it wrote unless it is told to `keep` it. Paths are from the levels' folder.
class AssetStore {
public:
    AssetStore(std::shared_ptr<const Assets> assets, const std::string& map_name);
    AssetStore(const AssetStore&) = delete;
    AssetStore& operator=(const AssetStore&) = delete;
    ~AssetStore();

    /// Under this name, or a name like it if a different file has that. Throws FileError.
    std::string put(const std::string& name, std::string_view bytes);
    /// One that is already under the project's folder stays where it is.
    const std::string& put(const MapImage& picture);

    void keep(ImportReport& report);

private:
    std::shared_ptr<const Assets> assets_;
    std::string folder_;
    std::map<const MapImage*, std::string> pictures_;
    std::vector<std::filesystem::path> files_;
    std::vector<std::filesystem::path> folders_;  ///< That were not there, the innermost first.
};

/// With only the characters that every system takes in a file's name.
std::string safe_file_name(std::string_view name);

}  // namespace fulcrum::importing
