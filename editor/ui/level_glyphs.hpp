#pragma once

#include <fulcrum/level/level.hpp>

#include <cstdint>

namespace fulcrum::editor {

class Document;

/// Asks the fonts for the characters that a level holds. It looks again only at entities that have changed.
class LevelGlyphs {
public:
    void follow(const Document& document);

private:
    std::uint64_t revision_ = 0;
    std::vector<std::shared_ptr<const Entity>> seen_;
};

}  // namespace fulcrum::editor
