/* Preloaded, this makes every ALSA device take one rate and one channel count alone, as USB
 * devices often do. PulseAudio's own takes anything. Build with -DRATE=... -DCHANNELS=... */
#include <dlfcn.h>

typedef int (*any)(void *pcm, void *params);
typedef int (*set)(void *pcm, void *params, unsigned value, int direction);

int snd_pcm_hw_params_any(void *pcm, void *params) {
    void *alsa = dlopen("libasound.so.2", RTLD_NOW);
    int status = ((any)dlsym(alsa, "snd_pcm_hw_params_any"))(pcm, params);
    ((set)dlsym(alsa, "snd_pcm_hw_params_set_rate"))(pcm, params, RATE, 0);
    ((set)dlsym(alsa, "snd_pcm_hw_params_set_channels"))(pcm, params, CHANNELS, 0);
    return status;
}
