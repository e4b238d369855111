#include <fulcrum/props/kind_handles.hpp>

namespace fulcrum {

void add_shape_handles(const Fields& fields, Handles& handles) {
    const std::string shape = fields.text("shape");
    if (shape != "polygon" && shape != "mesh") {
        return;
    }
    handles.size_axes = {false, false, shape == "polygon"};
    handles.measures.push_back({"points"});
    if (shape == "polygon") {
        handles.outlines.emplace_back("points");
    }
}

void add_hinge_handles(const Fields& fields, Handles& handles, vec3 axis, vec3 arm) {
    handles.angles.push_back({"limits", axis, arm});
    handles.angles.push_back({"start", axis, arm, fields.range("limits")});
}

void add_slider_handles(const Fields& /*fields*/, Handles& handles) {
    handles.offsets.emplace_back("slide");
    handles.measures.push_back({"slide"});
}

void add_capsule_handles(const Fields& fields, Handles& handles) {
    handles.measures.push_back({"radius", {true, false, true}});
    for (const char* field : {"height", "eye_height", "crouch_height"}) {
        if (fields.table().find_field(field) != nullptr) {
            handles.measures.push_back({field, {false, true, false}});
        }
    }
}

}  // namespace fulcrum
