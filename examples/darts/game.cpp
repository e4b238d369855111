#include "kinds.hpp"

#include <fulcrum/programs/game.hpp>

int main(int argc, char** argv) {
    return fulcrum::run_game(argc, argv, darts::kinds());
}
