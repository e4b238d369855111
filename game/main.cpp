#include <fulcrum/programs/game.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

int main(int argc, char** argv) {
    return fulcrum::run_game(argc, argv, fulcrum::builtin_kinds());
}
