#include <editor/ui/icons.hpp>
#include <editor/ui/kind_icons.hpp>

#include <map>

namespace fulcrum::editor {

const char* icon_of(const KindTable* kind) {
    // Kinds are in lower case and categories are not, so one table holds both.
    static const std::map<std::string_view, const char*> glyphs{
        {"group", icons::folder},     {"prefab", icons::cubes},
        {"tilemap", icons::grid},     {"platform", icons::flip},
        {"ladder", "\uf0c9"},         {"hazard", icons::bolt},
        {"checkpoint", icons::pin},   {"sign", "\uf075"},
        {"lamp", icons::lightbulb},   {"camera", icons::camera},
        {"decor", "\uf1bb"},          {"sky", "\uf185"},
        {"light", icons::lightbulb},  {"Terrain", icons::rectangle},
        {"Characters", icons::bone},  {"Mechanisms", icons::gear},
        {"Joints", icons::link},      {"Rules", icons::flag},
        {"Signals", icons::plug},     {"Logic", "\uf2db"},
        {"Water", icons::fill},       {"Art", "\uf03e"},
        {"sound", "\uf028"},          {"soundtrack", "\uf001"},
        {"tile_layer", icons::brush}, {"coin", icons::record}};
    if (kind == nullptr) {
        return icons::help;
    }
    const auto own = glyphs.find(kind->name);
    const auto found = own != glyphs.end() ? own : glyphs.find(kind->category);
    return found != glyphs.end() ? found->second : icons::cube;
}

}  // namespace fulcrum::editor
