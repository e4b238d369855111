#include <fulcrum/base/random.hpp>
#include <fulcrum/view/hud.hpp>
#include <game/page_art.hpp>

#include <fmt/core.h>

#include <cmath>

namespace fulcrum::game {

namespace {

constexpr Color night = Color::hex(0x231c31);
constexpr Color plum = Color::hex(0x3b3150);
constexpr Color mist = Color::hex(0xb4a8c8);
constexpr Color cream = Color::hex(0xfff4e0);
constexpr Color gold = Color::hex(0xffc857);
constexpr Color coral = Color::hex(0xf2705e);
constexpr Color mint = Color::hex(0x6fd3a6);
constexpr Color azure = Color::hex(0x6db8f2);
constexpr std::array festive{gold, coral, mint, azure};

void paint_coin(PageBrush& brush, vec2 centre, float radius) {
    brush.disc(centre, radius, gold);
    brush.disc(centre, radius * 0.62F, gold.shaded(0.75F), radius * 0.2F);
}

/// A ball that hops along four blocks, and back.
void paint_emblem(PageBrush& brush, vec2 foot, double time) {
    constexpr float pitch = 34;
    constexpr float side = 26;
    constexpr float radius = 9;
    for (std::size_t index = 0; index < festive.size(); ++index) {
        brush.fill({foot + vec2{pitch * static_cast<float>(index), -10}, {side, 10}}, festive.at(index), 4);
    }
    const auto last = static_cast<float>(festive.size() - 1);
    const float place = last - std::abs(static_cast<float>(std::fmod(time * 1.6 + 0.4, 2 * last)) - last);
    const float hop = place - std::floor(place);
    brush.disc(foot + vec2{side / 2 + pitch * place, -10 - radius - 110 * hop * (1 - hop)}, radius, cream);
}

void paint_title_sheet(PageBrush& brush, const Page& page, double time) {
    constexpr float left = 60;
    constexpr float room = 360;
    const Patch all = brush.everything().grown(2);
    const float edge = page.sheet.size.x;
    brush.fill({all.corner, {edge - all.corner.x, all.size.y}}, night, 0);
    brush.fill({{edge, all.corner.y}, {5, all.size.y}}, gold, 0);
    brush.fill({{edge + 5, all.corner.y}, {12, all.size.y}}, night.faded(0.18F), 0);

    float height = 104;
    std::vector<std::string> lines{page.heading};
    if (brush.width_of(page.heading, height * 0.8F) > room) {
        height = 62;
        lines = brush.wrap(page.heading, height, room);
        lines.resize(std::min<std::size_t>(lines.size(), 3));
    }
    float y = 250 - height * (static_cast<float>(lines.size()) - 0.5F);
    paint_emblem(brush, {left + 2, y - height / 2 - 6}, time);
    for (const std::string& line : lines) {
        brush.write({line, {left, y + height / 22}, height, coral, PageBrush::from_left}, room);
        brush.write({line, {left, y}, height, cream, PageBrush::from_left}, room);
        y += height;
    }
    brush.write({page.subheading, {left + 2, 272}, 22, mist, PageBrush::from_left}, room);
}

void paint_confetti(PageBrush& brush, double time) {
    constexpr int pieces = 90;
    const Patch all = brush.everything().grown(20);
    Random random{5};
    for (int index = 0; index < pieces; ++index) {
        const float start = random.unit();
        const float speed = random.between(0.08F, 0.2F);
        const auto fall = static_cast<float>(std::fmod(start + time * speed, 1.0));
        const float sway = std::sin(fall * 14 + start * 40);
        const vec2 at = all.at(random.unit(), fall) + vec2{18 * sway, 0};
        brush.fill({at, {10, 3 + 9 * std::abs(sway)}}, festive.at(index % festive.size()), 2);
    }
}

void paint_sheet(PageBrush& brush, const Page& page, double time) {
    const bool celebrates = page.screen == Screen::results || page.screen == Screen::ending;
    brush.fill(brush.everything().grown(2), night.faded(celebrates ? 0.3F : 0.45F), 0);
    if (celebrates) {
        paint_confetti(brush, time);
    }
    brush.fill(page.sheet, night, 24);
    brush.fill(page.sheet, plum, 24, 2);

    const bool in_middle = celebrates || page.screen == Screen::pause;
    const vec2 anchor = in_middle ? PageBrush::centred : PageBrush::from_left;
    const vec2 top = in_middle ? page.sheet.at(0.5F, 0) : page.sheet.corner + vec2{40, 0};
    const float room = page.sheet.size.x - 80;
    brush.write({page.heading, top + vec2{0, 52}, 48, celebrates ? gold : cream, anchor}, room);
    brush.write({page.subheading, top + vec2{0, 92}, 20, mist, anchor}, room);
}

void paint_button(PageBrush& brush, const MenuItem& item, bool focused, bool in_middle) {
    const Patch patch = focused ? item.patch.grown(2) : item.patch;
    if (focused) {
        brush.fill({patch.corner + vec2{0, 4}, patch.size}, gold.shaded(0.62F), 14);
    }
    brush.fill(patch, focused ? gold : plum, 14);
    const Color color = focused ? night : cream;
    const float room = item.patch.size.x - 44;
    if (in_middle) {
        brush.write({item.label, patch.centre(), 25, color, PageBrush::centred}, room);
        return;
    }
    brush.write({item.label, item.patch.at(0, 0.5F) + vec2{22, 0}, 26, color, PageBrush::from_left}, room);
    brush.write(
        {item.value, item.patch.at(1, 0.5F) - vec2{22, 0}, 18, focused ? plum : mist, PageBrush::from_right},
        room - brush.width_of(item.label, 26) - 16);
}

void paint_setting(PageBrush& brush, const MenuItem& item, bool focused) {
    brush.fill(item.patch, focused ? plum : plum.faded(0.45F), 14);
    if (focused) {
        brush.fill(item.patch, gold, 14, 2.5F);
    }
    const vec2 end = item.patch.at(1, 0.5F) - vec2{22, 0};
    brush.write({item.label, item.patch.at(0, 0.5F) + vec2{22, 0}, 23, cream, PageBrush::from_left});
    if (item.style == MenuItem::Style::choice) {
        brush.write({"←", end - vec2{190, 0}, 22, mist, PageBrush::from_left});
        brush.write({item.value, end - vec2{95, 0}, 22, gold, PageBrush::centred});
        brush.write({"→", end, 22, mist, PageBrush::from_right});
        return;
    }
    const bool is_off = item.style == MenuItem::Style::toggle && item.amount == 0;
    brush.write({item.value, end, 22, is_off ? mist : gold, PageBrush::from_right});
    if (item.style == MenuItem::Style::slider) {
        const Patch track = item.track();
        brush.fill(track, night, 4);
        brush.fill({track.corner, track.size * vec2{item.amount, 1}}, gold, 4);
        brush.disc(track.at(item.amount, 0.5F), 11, cream);
    } else {
        const Patch slot{item.track().at(1, 0.5F) - vec2{43, 14}, {54, 28}};
        brush.fill(slot, is_off ? night.shaded(0.8F) : gold, 14);
        brush.disc(slot.corner + vec2{14 + 26 * item.amount, 14}, 10, is_off ? mist : night);
    }
}

void paint_binding(PageBrush& brush, const MenuItem& item, bool focused, bool listening) {
    const bool waits = focused && listening;
    const Color lit = waits ? coral : gold;
    brush.fill(item.patch, focused ? lit : plum, 9);
    brush.write(
        {waits ? "Press…" : item.label, item.patch.centre(), 19, focused ? night : cream, PageBrush::centred},
        item.patch.size.x - 12);
}

void paint_card(PageBrush& brush, const MenuItem& item, bool focused) {
    if (focused) {
        brush.fill(item.patch.grown(4), gold, 15);
    }
    brush.fill(item.patch, plum, 11);
    brush.fill(item.picture(), night, 0);
    const vec2 foot = item.picture().at(0, 1) + vec2{4, 0};
    const float room = item.picture().size.x - 8;
    brush.write({item.label, foot + vec2{0, 22}, 22, focused ? gold : cream, PageBrush::from_left}, room);
    if (!item.best) {
        brush.write({"Not finished yet", foot + vec2{0, 50}, 17, mist, PageBrush::from_left});
        return;
    }
    brush.write(
        {"Best " + format_time(item.best->time), foot + vec2{0, 50}, 17, cream, PageBrush::from_left});
    if (const CoinCount coins = item.best->coins; coins.total > 0) {
        const std::string text = fmt::format("{} / {}", coins.taken, coins.total);
        brush.write({text, foot + vec2{room, 50}, 17, coins.taken == coins.total ? gold : cream,
                     PageBrush::from_right});
        paint_coin(brush, foot + vec2{room - brush.width_of(text, 17) - 14, 50}, 8);
    }
}

void paint_tally(PageBrush& brush, const Tally& tally) {
    const float room = tally.patch.size.x - 20;
    brush.fill(tally.patch, plum.faded(0.55F), 16);
    brush.write({tally.label, tally.patch.at(0.5F, 0.19F), 19, mist, PageBrush::centred}, room);
    brush.write(
        {tally.value, tally.patch.at(0.5F, 0.5F), 46, tally.shines ? gold : cream, PageBrush::centred}, room);
    brush.write({tally.remark, tally.patch.at(0.5F, 0.82F), 17, mint, PageBrush::centred}, room);
}

void paint_menu_hints(PageBrush& brush, bool pad) {
    constexpr float text = 16;
    vec2 pen{62, 672};
    for (const Hint& hint : {Hint{pad ? "D-pad" : "↑ ↓", "Move"}, Hint{pad ? "A" : "Enter", "Choose"}}) {
        const Patch cap{pen - vec2{0, 12}, {brush.width_of(hint.control, text) + 16, 24}};
        brush.fill(cap, mist, 6, 1.5F);
        brush.write({hint.control, cap.centre(), text, cream, PageBrush::centred});
        pen.x += cap.size.x + 8;
        brush.write({hint.effect, pen, text, mist, PageBrush::from_left});
        pen.x += brush.width_of(hint.effect, text) + 22;
    }
}

}  // namespace

void paint_page(PageBrush& brush, const Flow& flow) {
    const Page& page = flow.page();
    if (page.screen == Screen::title) {
        paint_title_sheet(brush, page, flow.age());
        paint_menu_hints(brush, flow.menu().prefers_pad());
    } else {
        paint_sheet(brush, page, flow.age());
    }
    for (const Tally& tally : page.tallies) {
        paint_tally(brush, tally);
    }
    for (const PageText& text : page.texts) {
        brush.write({text.text, text.at, text.is_heading ? 15.0F : 20.0F, text.is_heading ? mist : cream,
                     PageBrush::from_left});
    }
    for (std::size_t index = 0; index < page.items.size(); ++index) {
        const MenuItem& item = page.items[index];
        const bool focused = index == flow.menu().focus();
        if (item.style == MenuItem::Style::button) {
            paint_button(brush, item, focused, page.screen != Screen::title);
        } else if (item.style == MenuItem::Style::card) {
            paint_card(brush, item, focused);
        } else if (item.style == MenuItem::Style::binding) {
            paint_binding(brush, item, focused, flow.is_listening());
        } else {
            paint_setting(brush, item, focused);
        }
    }
}

void paint_card_badges(PageBrush& brush, const Page& page) {
    for (const MenuItem& item : page.items) {
        if (item.style != MenuItem::Style::card) {
            continue;
        }
        const vec2 number = item.picture().corner + 21.0F;
        brush.disc(number, 15, night.faded(0.85F));
        brush.write({std::to_string(item.index + 1), number, 18, cream, PageBrush::centred}, 26);
        if (item.best) {
            const vec2 tick = item.picture().at(1, 0) + vec2{-21, 21};
            brush.disc(tick, 15, night);
            brush.disc(tick, 13, mint);
            brush.write({"✓", tick, 18, night, PageBrush::centred});
        }
    }
}

void paint_notice(PageBrush& brush, const std::string& notice) {
    constexpr float text = 19;
    constexpr float room = 900;
    constexpr std::size_t most_lines = 5;
    std::vector<std::string> lines = brush.wrap(notice, text, room);
    lines.resize(std::min(lines.size(), most_lines));
    float width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, std::min(brush.width_of(line, text), room));
    }
    const vec2 size{width + 40, 20 + (text + 5) * static_cast<float>(lines.size())};
    const Patch patch{{(page_size.x - size.x) / 2, 14}, size};
    brush.fill(patch.grown(2), night, 14);
    brush.fill(patch, cream, 12);
    vec2 pen = patch.corner + vec2{20, 22};
    for (const std::string& line : lines) {
        brush.write({line, pen, text, night, PageBrush::from_left}, room);
        pen.y += text + 5;
    }
}

}  // namespace fulcrum::game
