#include "kinds.hpp"

#include <fulcrum/programs/cli.hpp>

int main(int argc, char** argv) {
    return fulcrum::run_cli(argc, argv, darts::kinds());
}
