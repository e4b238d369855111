fulcrum_test(editor_window test_desktop fulcrum_props fulcrum_view)
add_dependencies(test_editor_window fulcrum-editor fulcrum-game)

fulcrum_program(own-kinds-editor SOURCES own_kinds/main.cpp LINKS fulcrum_editor_ui)
set_target_properties(own-kinds-editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_compile_definitions(test_editor_window PRIVATE OWN_KINDS_EDITOR="$<TARGET_FILE:own-kinds-editor>")
add_dependencies(test_editor_window own-kinds-editor)
