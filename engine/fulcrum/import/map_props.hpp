#pragma once

#include <fulcrum/import/map_art.hpp>

namespace fulcrum::importing {

/// An object, or a tile, that is to be an entity of its own.
struct PropPlan {
    std::string name;
    const MapObject& object;
    std::string kind;
    std::vector<Outline> outlines;  ///< In the object's frame. None for a point.
    Value::Map fields;              ///< These have the last word.
    Value::Map usual_body;          ///< For a player that is a point.
};

/// Places and sizes the entity as its kind expects. Returns where it is.
LayerArt::Wearer add_prop(Draft& draft, const PropPlan& plan, Scale scale);

}  // namespace fulcrum::importing
