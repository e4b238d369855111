#include <fulcrum/base/unicode.hpp>
#include <fulcrum/view/fonts.hpp>
#include <fulcrum/view/typesetter.hpp>
#include <fulcrum/view/view_error.hpp>

#include <algorithm>
#include <cmath>
#include <fstream>

namespace fulcrum {

namespace {

constexpr int atlas_size = 1024;

/// Texels to a pixel. Twice as many across lets a glyph stand between pixels and stay sharp.
constexpr vec2 oversampling{2, 1};

/// The height to draw glyphs at. Small text gets its own; large text shares a few, and is scaled down.
int image_height(float height) {
    constexpr int tallest_exact = 24;
    constexpr int step = 16;
    constexpr float tallest = 96;
    const auto rounded = static_cast<int>(std::lround(std::clamp(height, 4.0F, tallest)));
    return rounded <= tallest_exact ? rounded : (rounded + step - 1) / step * step;
}

std::vector<std::u32string> lines_of(std::string_view text) {
    std::vector<std::u32string> lines(1);
    for (const char32_t character : to_code_points(text)) {
        if (character == U'\n') {
            lines.emplace_back();
        } else if (character != U'\r') {
            lines.back().push_back(character == U'\t' ? U' ' : character);
        }
    }
    // A YAML block of text ends with a line break.
    if (lines.size() > 1 && lines.back().empty()) {
        lines.pop_back();
    }
    return lines;
}

}  // namespace

bool Typesetter::Face::load(const std::filesystem::path& path) {
    constexpr std::size_t header_size = 16;
    std::ifstream stream{path, std::ios::binary};
    file.assign(std::istreambuf_iterator<char>{stream}, {});
    const int start = file.size() < header_size ? -1 : stbtt_GetFontOffsetForIndex(file.data(), 0);
    if (start < 0 || stbtt_InitFont(&font, file.data(), start) == 0) {
        return false;
    }
    per_font_unit = stbtt_ScaleForPixelHeight(&font, 1);
    return true;
}

Typesetter::Typesetter() {
    const std::filesystem::path path = font_file(Font::bold);
    if (!face_.load(path)) {
        throw ViewError("cannot read the font " + path.string());
    }
    int ascent = 0;
    stbtt_GetFontVMetrics(&face_.font, &ascent, nullptr, nullptr);
    ascent_ = static_cast<float>(ascent) * face_.per_font_unit;
    gl::allocate_texture(atlas_, ivec2{atlas_size}, GL_R8, GL_RED);
}

vec2 Typesetter::measure(std::string_view text, float height) {
    vec2 size{0};
    for (const std::u32string& line : lines_of(text)) {
        size = {std::max(size.x, width_of(line)), size.y + 1};
    }
    return size * height;
}

void Typesetter::add(FlatList& list, const Caption& caption, float depth) {
    const std::vector<std::u32string> lines = lines_of(caption.text);
    const int drawn_height = image_height(caption.height);
    const vec2 texel = caption.height / static_cast<float>(drawn_height) / oversampling;
    float top = caption.at.y - caption.anchor.y * caption.height * static_cast<float>(lines.size());
    for (const std::u32string& line : lines) {
        vec2 pen{caption.at.x - caption.anchor.x * caption.height * width_of(line),
                 std::round(top + ascent_ * caption.height)};
        for (const char32_t character : line) {
            const Letter& shown = letter(character);
            const Image& glyph = image(character, drawn_height);
            const auto corner = [&](int x, int y) {
                const ivec2 offset = ivec2{x, y} * glyph.size;
                return FlatVertex{vec3{pen + vec2{glyph.bearing + offset} * texel, depth}, caption.color,
                                  vec2{glyph.corner + offset} / float{atlas_size}};
            };
            list.add_quad(Fill::glyph, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
            pen.x += shown.advance * caption.height;
        }
        top += caption.height;
    }
}

void Typesetter::make_room() {
    if (full_) {
        images_.clear();
        next_corner_ = {0, 0};
        shelf_height_ = 0;
        full_ = false;
    }
}

const Typesetter::Face& Typesetter::face_for(char32_t character) {
    const auto has_it = [&](const Face& face) {
        return stbtt_FindGlyphIndex(&face.font, static_cast<int>(character)) != 0;
    };
    if (has_it(face_)) {
        return face_;
    }
    if (!has_fallback_) {
        has_fallback_ = fallback_.load(fallback_font_file());
    }
    return *has_fallback_ && has_it(fallback_) ? fallback_ : face_;
}

const Typesetter::Letter& Typesetter::letter(char32_t character) {
    const auto [entry, is_new] = letters_.try_emplace(character);
    Letter& found = entry->second;
    if (is_new) {
        int advance = 0;
        found.face = &face_for(character);
        found.glyph = stbtt_FindGlyphIndex(&found.face->font, static_cast<int>(character));
        stbtt_GetGlyphHMetrics(&found.face->font, found.glyph, &advance, nullptr);
        found.advance = static_cast<float>(advance) * found.face->per_font_unit;
    }
    return found;
}

const Typesetter::Image& Typesetter::image(char32_t character, int height) {
    const auto [entry, is_new] = images_.try_emplace({character, height});
    if (!is_new) {
        return entry->second;
    }
    const Face& face = *letter(character).face;
    const int glyph = letter(character).glyph;
    const vec2 scale = oversampling * face.per_font_unit * static_cast<float>(height);
    ivec2 low{0};
    ivec2 high{0};
    stbtt_GetGlyphBitmapBox(&face.font, glyph, scale.x, scale.y, &low.x, &low.y, &high.x, &high.y);

    // A clear margin keeps its neighbours from bleeding in.
    constexpr int margin = 2;
    const ivec2 size = high - low + 2 * margin;
    if (next_corner_.x + size.x > atlas_size) {
        next_corner_ = {0, next_corner_.y + shelf_height_};
        shelf_height_ = 0;
    }
    if (next_corner_.y + size.y > atlas_size) {
        full_ = true;
        return entry->second;
    }

    std::vector<unsigned char> texels(static_cast<std::size_t>(size.x) * size.y);
    const int first_texel = margin * size.x + margin;
    stbtt_MakeGlyphBitmap(&face.font, &texels[first_texel], high.x - low.x, high.y - low.y, size.x, scale.x,
                          scale.y, glyph);
    glBindTexture(GL_TEXTURE_2D, atlas_);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, next_corner_.x, next_corner_.y, size.x, size.y, GL_RED,
                    GL_UNSIGNED_BYTE, texels.data());

    entry->second = {next_corner_ + 1, size - 2, low - margin + 1};
    next_corner_.x += size.x;
    shelf_height_ = std::max(shelf_height_, size.y);
    return entry->second;
}

float Typesetter::width_of(std::u32string_view line) {
    float width = 0;
    for (const char32_t character : line) {
        width += letter(character).advance;
    }
    return width;
}

}  // namespace fulcrum
