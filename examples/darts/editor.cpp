#include "kinds.hpp"

#include <fulcrum/programs/editor.hpp>

int main(int argc, char** argv) {
    return fulcrum::run_editor(argc, argv, darts::kinds());
}
