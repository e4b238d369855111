#include <fulcrum/base/files.hpp>
#include <fulcrum/export/licences.hpp>

#include <fstream>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;

/// The package that installed each file; or nothing, for one that none did.
std::map<fs::path, std::string> packages_of(const std::vector<fs::path>& files) {
    // By name, as /lib and /usr/lib may be one folder.
    std::multimap<std::string, fs::path, std::less<>> by_name;
    std::map<fs::path, std::string> packages;
    for (const fs::path& file : files) {
        by_name.emplace(fs::canonical(file).filename().string(), file);
        packages[file];
    }
    std::error_code not_debian;
    for (const fs::directory_entry& entry : fs::directory_iterator("/var/lib/dpkg/info", not_debian)) {
        if (entry.path().extension() != ".list") {
            continue;
        }
        const std::string package = entry.path().stem().string();
        std::ifstream list(entry.path());
        for (std::string line; std::getline(list, line);) {
            const auto [first, last] =
                by_name.equal_range(std::string_view(line).substr(line.rfind('/') + 1));
            for (auto named = first; named != last; ++named) {
                if (std::error_code gone; fs::equivalent(line, named->second, gone)) {
                    packages[named->second] = package.substr(0, package.find(':'));
                }
            }
        }
    }
    return packages;
}

/// A package's notice only names the well-known licences.
void add_texts_named_in(const fs::path& notice, Copies& licences) {
    const std::string text = read_file(notice);
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator("/usr/share/common-licenses", missing)) {
        if (text.find(entry.path().string()) != std::string::npos) {
            licences.emplace("common-licenses" / entry.path().filename(), entry.path());
        }
    }
}

}  // namespace

Copies licences_of(const std::vector<fs::path>& files, std::vector<Diagnostic>& warnings) {
    std::map<fs::path, std::string> packages = packages_of(files);
    for (const char* headers : {"libglm-dev", "libcli11-dev", "nlohmann-json3-dev"}) {
        packages.emplace(headers, headers);
    }
    Copies licences;
    for (const auto& [file, package] : packages) {
        const fs::path notice = fs::path("/usr/share/doc") / package / "copyright";
        if (package.empty() || !fs::is_regular_file(notice)) {
            warnings.push_back({file.string(),
                                {},
                                Severity::warning,
                                "its licence was not found; add it to the export before you hand that out"});
            continue;
        }
        licences.emplace(package + ".txt", notice);
        add_texts_named_in(notice, licences);
    }
    return licences;
}

}  // namespace fulcrum
