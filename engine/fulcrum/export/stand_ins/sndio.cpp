// What an export has in place of libsndio, the client of OpenBSD's sound server. Debian's OpenAL does not
// load without that, nor that without ALSA's library, which works only with its own system's plug-ins. With
// this, OpenAL opens whichever of PulseAudio and ALSA the player has, and with neither the game is silent.

extern "C" {

void* sio_open(const char* /*name*/, unsigned /*mode*/, int /*non_blocking*/) {
    return nullptr;
}

// With no device open, these are never called.
void sio_close() {}
void sio_getpar() {}
void sio_initpar() {}
void sio_read() {}
void sio_setpar() {}
void sio_start() {}
void sio_stop() {}
void sio_write() {}
}
