#include <fulcrum/base/unicode.hpp>
#include <fulcrum/view/renderer.hpp>
#include <game/page_brush.hpp>

#include <sstream>

namespace fulcrum::game {

namespace {

void drop_last_character(std::string& text) {
    while (text.size() > 1 && is_continuation(text.back())) {
        text.pop_back();
    }
    text.pop_back();
}

}  // namespace

void PageBrush::fill(const Patch& patch, Color color, float radius, float outline) {
    overlay_.emplace_back(Panel{fit_.to_window(patch.corner), patch.size * fit_.scale, color,
                                radius * fit_.scale, outline * fit_.scale});
}

void PageBrush::disc(vec2 centre, float radius, Color color, float outline) {
    fill(Patch{centre, vec2{0}}.grown(radius), color, radius, outline);
}

void PageBrush::write(const Caption& caption, float room) {
    constexpr float smallest = 0.75F;
    Caption fitted = caption;
    if (const float width = width_of(caption.text, caption.height); width > room) {
        fitted.height *= std::max(room / width, smallest);
        std::string kept = caption.text;
        while (!kept.empty() && width_of(fitted.text, fitted.height) > room + 1) {
            drop_last_character(kept);
            fitted.text = kept + "…";
        }
    }
    fitted.at = fit_.to_window(fitted.at);
    fitted.height *= fit_.scale;
    overlay_.emplace_back(std::move(fitted));
}

float PageBrush::width_of(std::string_view text, float height) const {
    return renderer_.measure(text, height).x;
}

std::vector<std::string> PageBrush::wrap(const std::string& text, float height, float room) const {
    std::vector<std::string> lines;
    std::istringstream paragraphs{text};
    for (std::string paragraph; std::getline(paragraphs, paragraph);) {
        lines.emplace_back();
        std::istringstream words{paragraph};
        for (std::string word; words >> word;) {
            if (lines.back().empty()) {
                lines.back() = word;
            } else if (width_of(lines.back() + ' ' + word, height) > room) {
                lines.push_back(word);
            } else {
                lines.back() += ' ' + word;
            }
        }
    }
    return lines;
}

}  // namespace fulcrum::game
