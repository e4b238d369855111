fulcrum_test(fuzz fulcrum_import fulcrum_props fulcrum_run fmt::fmt)

# Without libFuzzer it is only compiled, so that it cannot fall behind.
add_library(fuzz_entry OBJECT libfuzzer/entry.cpp)
target_link_libraries(fuzz_entry PRIVATE test_support)

if(FULCRUM_FUZZ)
  add_executable(fulcrum-fuzz readers.cpp)
  target_link_libraries(fulcrum-fuzz PRIVATE fuzz_entry test_support fulcrum_import fulcrum_props fulcrum_run fmt::fmt)
  target_link_options(fulcrum-fuzz PRIVATE -fsanitize=fuzzer)
endif()
