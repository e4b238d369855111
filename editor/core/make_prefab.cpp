#include <editor/core/edits.hpp>
#include <editor/core/hierarchy.hpp>
#include <editor/core/members.hpp>
#include <editor/core/prefab_edits.hpp>
#include <editor/core/reframing.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/level/relocate.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

Selection going_into_prefab(const Workspace& workspace) {
    return with_descendants(workspace.document.level(),
                            own_entities(workspace.stage(), workspace.document.selection()));
}

bool differs(const Value* a, const Value& b) {
    return a == nullptr || *a != b;
}

/// Splits some entities into a prefab, and an instance of it that plays as they did.
class PrefabMaker {
public:
    PrefabMaker(const Workspace& workspace, const std::string& name)
        : workspace_(workspace), level_(workspace.document.level()), inside_(going_into_prefab(workspace)),
          path_(new_prefab_path(level_, name)), prefab_{.name = name, .space = level_.space}, rest_(level_) {
        std::erase_if(rest_.entities, [this](const auto& it) { return inside_.contains(it->name); });
        instance_ = {free_name(rest_, name), std::string(prefab_kind), {{"file", path_}}};
        place_instance();
        for (const auto& entity : level_.entities) {
            if (inside_.contains(entity->name)) {
                take_in(*entity);
            }
        }
    }

    const Level& prefab() const { return prefab_; }
    std::filesystem::path file() const { return level_.assets->resolve(path_); }

    Change change() const {
        Change made{"Make prefab " + prefab_.name, rest_, Selection{instance_.name}};
        retarget_all(made.level, workspace_.kinds(), [this](const std::string& it) { return as_member(it); });
        const auto is_inside = [this](const auto& it) { return inside_.contains(it->name); };
        const auto row = std::ranges::find_if(level_.entities, is_inside) - level_.entities.begin();
        made.level.entities.insert(made.level.entities.begin() + row,
                                   std::make_shared<const Entity>(instance_));
        return made;
    }

private:
    bool hangs_outside(const Entity& entity) const {
        return !inside_.contains(instance_of(parent_of(entity)));
    }

    std::string as_member(const std::string& name) const {
        return inside_.contains(name) ? instance_.name + "/" + name : name;
    }

    /// At the middle of their foot, so that it can be put down on a floor; and on their parent, if they share
    /// one.
    void place_instance() {
        Selection parents;
        for (const auto& entity : level_.entities) {
            if (inside_.contains(entity->name) && hangs_outside(*entity)) {
                parents.emplace(parent_of(*entity));
            }
        }
        const std::string parent = parents.size() == 1 ? *parents.begin() : "";
        const Pose frame = frame_of_children(workspace_.stage(), parent);
        const Aabb box = workspace_.stage().extent_of(inside_).value_or(Aabb{});
        const vec3 foot{box.centre().x, box.low.y, box.centre().z};
        instance_.set("at", tidy_value(workspace_.snap(frame.to_local(foot)), level_.space));
        write_parent(instance_, parent);
        frame_ = frame * Pose{to_vector(*instance_.find("at"))};
    }

    void take_in(Entity entity) {
        const Kinds& kinds = workspace_.kinds();
        const Pose old_frame = frame_of_children(workspace_.stage(), parent_of(entity));
        const bool is_top = hangs_outside(entity);
        const bool keeps_parent = is_top && parent_of(entity) != parent_of(instance_);
        if (is_top && !keeps_parent) {
            reframe(entity, old_frame, frame_, kinds, level_.space);
            entity.unset("parent");
        }
        Entity inner = retargeted(entity, kinds, [this](const std::string& name) {
            return inside_.contains(name) ? std::optional(name) : std::nullopt;
        });
        if (keeps_parent) {
            reframe(inner, old_frame, frame_, kinds, level_.space);
        }
        override_differences(entity, inner);

        rewrite_paths(inner, kinds, [this](std::string& path) {
            path = path_from(file().parent_path(), level_.assets->folder(), path);
        });
        prefab_.entities.push_back(std::make_shared<const Entity>(std::move(inner)));
    }

    void override_differences(const Entity& entity, const Entity& inner) {
        const Entity outer =
            retargeted(entity, workspace_.kinds(), [this](const std::string& it) { return as_member(it); });
        for (const Field& field : entity.fields) {
            const bool is_overrides = is_instance(entity) && field.name == "overrides";
            if (!is_overrides && differs(inner.find(field.name), field.value)) {
                set_override(instance_, entity.name, field.name, *outer.find(field.name));
            }
        }
        // A new frame may have written fields that were at their defaults.
        const KindTable* table = workspace_.kinds().find(entity.kind);
        for (const Field& field : inner.fields) {
            if (table != nullptr && entity.find(field.name) == nullptr) {
                set_override(instance_, entity.name, field.name,
                             Fields(entity, *table, level_.setting()).value(field.name));
            }
        }
        for_each_override(entity,
                          [&](const std::string& member, const std::string& field, const Value& value) {
                              if (differs(find_override(inner, member, field), value)) {
                                  set_override(instance_, entity.name + "/" + member, field,
                                               *find_override(outer, member, field));
                              }
                          });
    }

    const Workspace& workspace_;
    const Level& level_;
    Selection inside_;
    std::string path_;
    Level prefab_;
    Level rest_;
    Entity instance_;
    Pose frame_;  ///< The instance's, in the world.
};

}  // namespace

std::string new_prefab_path(const Level& level, const std::string& name) {
    return prefab_folder_of(level) + name + ".yaml";
}

std::optional<std::string> make_prefab_fault(const Workspace& workspace, const std::string& name) {
    const Level& level = workspace.document.level();
    if (!level.assets) {
        return "A prefab is kept beside its level, so save the level first.";
    }
    if (going_into_prefab(workspace).empty()) {
        return "Select the entities that are to be in it. A member stays with its instance.";
    }
    if (auto fault = rename_fault({}, "", name)) {
        return fault;
    }
    const std::string path = new_prefab_path(level, name);
    std::error_code error;
    if (std::filesystem::exists(std::filesystem::symlink_status(level.assets->folder() / path, error))) {
        return "There is already a " + path + ". Choose another name.";
    }
    return std::nullopt;
}

void make_prefab(Workspace& workspace, const std::string& name) {
    workspace.document.commit();
    if (const auto fault = make_prefab_fault(workspace, name)) {
        throw FileError({}, {}, *fault);
    }
    const PrefabMaker maker(workspace, name);
    std::error_code error;  // Saving says what is wrong with the folder.
    std::filesystem::create_directory(maker.file().parent_path(), error);
    save_level(maker.prefab(), maker.file());
    workspace.document.apply(maker.change());
    workspace.follow_assets();
}

}  // namespace fulcrum::editor
