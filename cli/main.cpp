#include <fulcrum/programs/cli.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

int main(int argc, char** argv) {
    return fulcrum::run_cli(argc, argv, fulcrum::builtin_kinds());
}
