#include <fulcrum/base/system.hpp>
#include <fulcrum/view/fonts.hpp>
#include <fulcrum/view/view_error.hpp>

#include <fmt/core.h>

namespace fulcrum {

namespace fs = std::filesystem;

namespace {

struct FontSource {
    const char* file;
    const char* package;
};

FontSource source_of(Font font) {
    if (font == Font::icons) {
        return {"fontawesome-webfont.ttf", "fonts-font-awesome"};
    }
    return {font == Font::bold ? "Inter-SemiBold.otf" : "Inter-Regular.otf", "fonts-inter"};
}

/// Empty if there is none.
fs::path find_font(const char* name) {
    std::vector<fs::path> folders = system_font_folders();
    folders.insert(folders.begin(), executable_folder() / "fonts");
    for (const fs::path& folder : folders) {
        std::error_code error;
        fs::recursive_directory_iterator entry{folder, fs::directory_options::skip_permission_denied, error};
        for (; !error && entry != end(entry); entry.increment(error)) {
            if (std::error_code unreadable;
                entry->path().filename() == name && entry->is_regular_file(unreadable)) {
                return entry->path();
            }
        }
    }
    return {};
}

}  // namespace

fs::path font_file(Font font) {
    const FontSource source = source_of(font);
    fs::path file = find_font(source.file);
    if (file.empty()) {
        throw ViewError(
            fmt::format("the font {} is missing: install the package {}", source.file, source.package));
    }
    return file;
}

fs::path fallback_font_file() {
    for (const char* name :
         {"NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "wqy-zenhei.ttc", "DroidSansFallbackFull.ttf"}) {
        if (fs::path file = find_font(name); !file.empty()) {
            return file;
        }
    }
    return {};
}

}  // namespace fulcrum
