fulcrum_test(prefabs fulcrum_editor_core fulcrum_props fmt::fmt)
