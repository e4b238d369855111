#pragma once

#include <fulcrum/view/flat_list.hpp>
#include <fulcrum/view/gl.hpp>
#include <fulcrum/view/overlay.hpp>

#include <stb_truetype.h>

#include <filesystem>
#include <map>
#include <optional>

namespace fulcrum {

/// Turns text into quads, and keeps the glyphs that they show in one texture.
class Typesetter {
public:
    /// Throws ViewError if the font is missing or damaged.
    Typesetter();

    vec2 measure(std::string_view text, float height);

    /// `depth` becomes the z of every corner.
    void add(FlatList& list, const Caption& caption, float depth = 0);

    /// Starts the atlas afresh if it has filled up. No list that is still to be drawn may hold text.
    void make_room();

    GLuint atlas() const { return atlas_; }

private:
    struct Face {
        std::vector<unsigned char> file;
        stbtt_fontinfo font{};
        float per_font_unit = 0;  ///< As a fraction of a line's height.

        /// False if the file is no font.
        bool load(const std::filesystem::path& path);
    };

    /// A character's place in a font, and its advance as a fraction of a line's height.
    struct Letter {
        const Face* face = nullptr;
        int glyph = 0;
        float advance = 0;
    };

    /// In texels.
    struct Image {
        ivec2 corner{0};
        ivec2 size{0};
        ivec2 bearing{0};
    };

    const Letter& letter(char32_t character);
    const Face& face_for(char32_t character);
    const Image& image(char32_t character, int height);
    float width_of(std::u32string_view line);

    Face face_;
    Face fallback_;  ///< Sought only when a character needs it.
    std::optional<bool> has_fallback_;
    float ascent_ = 0;  ///< As a fraction of a line's height.
    std::map<char32_t, Letter> letters_;

    gl::Object atlas_{gl::Type::texture};
    std::map<std::pair<char32_t, int>, Image> images_;
    ivec2 next_corner_{0};
    int shelf_height_ = 0;
    bool full_ = false;
};

}  // namespace fulcrum
