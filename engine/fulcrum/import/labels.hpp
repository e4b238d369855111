#pragma once

#include <fulcrum/import/tree.hpp>

namespace fulcrum::importing {

/// What an author wrote on a layer, a tile, an object or a node, from which its role is guessed.
struct Labels {
    std::string_view what;  ///< For messages: "layer".
    std::string name;
    std::string type;  ///< Or class.
    std::vector<std::string> tags;
    Value::Map properties;
    Origin origin;
    std::string route_property;  ///< The one that gives it a route, if any does.
};

}  // namespace fulcrum::importing
