fulcrum_test(editor_files fulcrum_editor_core fulcrum_props fulcrum_run fmt::fmt)
