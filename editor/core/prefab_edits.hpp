#pragma once

#include <editor/core/workspace.hpp>

// What can be done to prefabs and their instances. The two that write a file cannot be undone there.

namespace fulcrum::editor {

/// The instances of the level's own that are among these names, or have a member that is.
Selection instances_among(const Level& level, const Selection& names);

/// The file of an instance, or of a member's nearest instance. Nothing if it names none that it may.
std::optional<std::filesystem::path> prefab_file_of(const Workspace& workspace, std::string_view name);

/// Where a prefab of this name would be written, from the level's folder.
std::string new_prefab_path(const Level& level, const std::string& name);

/// Why the selection cannot become a prefab of this name, if it cannot. A file that is there already is a
/// reason.
std::optional<std::string> make_prefab_fault(const Workspace& workspace, const std::string& name);

/// Writes the selection and its children to the prefab folder, and puts an instance in their place. What led
/// out of them becomes an override, and what led in now leads to a member. Throws FileError, and then changes
/// nothing.
void make_prefab(Workspace& workspace, const std::string& name);

/// Why unpacking these instances would lose something, if it would.
std::optional<std::string> unpack_fault(const Workspace& workspace, const Selection& instances);

/// Makes each instance a group, and its members entities of the level's own. Inner instances stay instances.
Change unpack(const Workspace& workspace, const Selection& instances);

/// Removes the overrides of these instances and members.
Change revert_overrides(const Level& level, const Selection& names);

/// Removes the overrides of members that the instances' prefabs no longer have.
Change drop_stale_overrides(const Workspace& workspace, const Selection& instances);

/// Writes an instance's overrides into its prefab's file, and removes them. Those that are stale or faulty,
/// or name something outside the instance, stay. Returns how many were written. Throws FileError, and then
/// changes nothing.
std::size_t apply_overrides(Workspace& workspace, const std::string& instance);

}  // namespace fulcrum::editor
