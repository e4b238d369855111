#include <fulcrum/programs/editor.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

int main(int argc, char** argv) {
    return fulcrum::run_editor(argc, argv, fulcrum::builtin_kinds());
}
