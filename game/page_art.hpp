#pragma once

#include <game/flow.hpp>
#include <game/page_brush.hpp>

namespace fulcrum::game {

/// The flow's page, but for the pictures on its cards.
void paint_page(PageBrush& brush, const Flow& flow);

/// What lies over those pictures.
void paint_card_badges(PageBrush& brush, const Page& page);

void paint_notice(PageBrush& brush, const std::string& notice);

}  // namespace fulcrum::game
