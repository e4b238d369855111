// libsndfile 1.2 leaks the decoder's description of an Ogg file that it then refuses, which nothing of ours
// can free. Were a file left open, libsndfile's own record of it would leak too, and that is still reported.

// NOLINTNEXTLINE(readability-identifier-naming): the name is LeakSanitizer's.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:vorbis_info_init\n";
}
