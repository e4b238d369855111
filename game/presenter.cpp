#include <game/page_art.hpp>
#include <game/presenter.hpp>
#include <game/showing.hpp>

#include <utility>

namespace fulcrum::game {

namespace {

constexpr Color no_level = Color::hex(0x3b3150);

}  // namespace

Presenter::Presenter(const Kinds& kinds, Purpose purpose) : kinds_{kinds}, purpose_{purpose} {}

void Presenter::apply_quality(QualityChoice choice) {
    if (std::exchange(quality_, choice) == choice) {
        return;
    }
    if (choice == QualityChoice::automatic) {
        renderer_ = std::make_unique<Renderer>();  // A new one chooses for itself.
    } else {
        renderer_->set_quality(choice == QualityChoice::fine ? Quality::fine : Quality::fast);
    }
}

void Presenter::draw(Flow& flow, const Viewport& viewport) {
    apply_quality(purpose_ == Purpose::still ? QualityChoice::fine : flow.settings().quality);
    PlaySession* scene = flow.scene();
    if (scene == nullptr) {
        renderer_->clear(no_level, viewport);
    } else if (flow.screen() == Screen::playing) {
        scene->draw(*renderer_, viewport);
    } else if (flow.screen() == Screen::title) {
        // The player is in the middle of what the sheet leaves.
        Viewport beside = viewport;
        beside.rect.corner.x =
            static_cast<int>(PageFit{viewport.rect.size}.to_window(flow.page().sheet.at(1, 0)).x);
        beside.rect.size.x -= beside.rect.corner.x;
        scene->draw_scene(*renderer_, beside);
    } else {
        scene->draw_scene(*renderer_, viewport);
    }

    PageBrush brush{viewport.rect.size, *renderer_};
    if (flow.screen() != Screen::playing) {
        paint_page(brush, flow);
    }
    if (flow.screen() == Screen::levels) {
        renderer_->draw(brush.take(), viewport);
        draw_thumbnails(flow, viewport);
        paint_card_badges(brush, flow.page());
    }
    if (!flow.notice().empty()) {
        paint_notice(brush, flow.notice());
    }
    renderer_->draw(brush.take(), viewport);
}

void Presenter::draw_thumbnails(const Flow& flow, const Viewport& viewport) {
    const PageFit fit{viewport.rect.size};
    bool may_render = true;
    for (const MenuItem& item : flow.page().items) {
        if (item.style != MenuItem::Style::card) {
            continue;
        }
        Viewport part = viewport;
        part.rect = {ivec2{glm::round(fit.to_window(item.picture().corner))},
                     glm::max(ivec2{glm::round(item.picture().size * fit.scale)}, 1)};
        Thumbnail& thumbnail = thumbnails_[item.index];
        if (thumbnail.size != part.rect.size && may_render) {
            thumbnail.size = part.rect.size;
            render(thumbnail, flow.project()->level_file(item.index));
            may_render = purpose_ == Purpose::still;
        }
        if (thumbnail.size != ivec2{0}) {
            thumbnail.canvas.copy_to(part);
        }
    }
}

void Presenter::render(Thumbnail& thumbnail, const std::filesystem::path& level) {
    const Viewport whole = thumbnail.canvas.viewport(thumbnail.size);
    const std::unique_ptr<PlaySession> showing = make_showing(level, kinds_);
    if (!showing) {
        renderer_->clear(no_level, whole);
        return;
    }
    showing->set_area(whole.rect);
    // Levels tend to start alike, and differ a little way in.
    constexpr int tenths_in = 25;
    for (int count = 0; count < tenths_in; ++count) {
        advance_showing(*showing, 0.1);
    }
    showing->draw_scene(*renderer_, whole);
}

}  // namespace fulcrum::game
