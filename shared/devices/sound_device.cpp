#include "devices/sound_device.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>

#ifdef Q_OS_LINUX
#include <alsa/asoundlib.h>
#endif

namespace corbel {

namespace {

/// ALSA would print eight lines on a machine without a sound card.
[[maybe_unused]] void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                                      const char* /*format*/, ...) {}

} // namespace

struct SoundDevice::Handles {
    ALCdevice* device = nullptr;
    ALCcontext* context = nullptr;
    ALuint reverb = 0;
    ALuint slot = 0;
    ALuint filter = 0; ///< A source takes a copy of it, so one serves for all.
};

std::unique_ptr<SoundDevice> SoundDevice::open(SoundOutput output) {
    if (qEnvironmentVariableIntValue("ALSOFT_LOGLEVEL") == 0) { // Having no device is no error.
        qputenv("ALSOFT_LOGLEVEL", "0");
#ifdef Q_OS_LINUX
        snd_lib_error_set_handler(ignoreAlsaError);
#endif
    }
    auto handles = std::make_unique<Handles>();
    std::vector<ALCint> attributes{0};
    if (output == SoundOutput::Samples) {
        handles->device = alcLoopbackOpenDeviceSOFT(nullptr);
        attributes = {ALC_FORMAT_CHANNELS_SOFT,
                      ALC_STEREO_SOFT,
                      ALC_FORMAT_TYPE_SOFT,
                      ALC_FLOAT_SOFT,
                      ALC_FREQUENCY,
                      renderedRate,
                      0};
    } else {
        handles->device = alcOpenDevice(nullptr);
    }
    if (!handles->device) {
        return nullptr;
    }
    handles->context = alcCreateContext(handles->device, attributes.data());
    if (!handles->context) {
        alcCloseDevice(handles->device);
        return nullptr;
    }
    return std::unique_ptr<SoundDevice>(new SoundDevice(std::move(handles)));
}

SoundDevice::SoundDevice(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {
    makeCurrent();
    alDistanceModel(AL_NONE);
    alGenEffects(1, &handles_->reverb);
    alEffecti(handles_->reverb, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alGenAuxiliaryEffectSlots(1, &handles_->slot);
    alAuxiliaryEffectSloti(handles_->slot, AL_EFFECTSLOT_AUXILIARY_SEND_AUTO, AL_FALSE);
    alGenFilters(1, &handles_->filter);
    alFilteri(handles_->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

SoundDevice::~SoundDevice() {
    makeCurrent();
    alDeleteAuxiliaryEffectSlots(1, &handles_->slot);
    alDeleteEffects(1, &handles_->reverb);
    alDeleteFilters(1, &handles_->filter);
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(handles_->context);
    alcCloseDevice(handles_->device);
}

void SoundDevice::makeCurrent() const {
    alcMakeContextCurrent(handles_->context);
}

SoundDevice::Buffer SoundDevice::upload(const Samples& samples) const {
    Buffer buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, samples.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples.values.data(),
                 static_cast<ALsizei>(samples.values.size() * sizeof(std::int16_t)), samples.rate);
    return buffer;
}

void SoundDevice::release(Buffer buffer) const {
    alDeleteBuffers(1, &buffer);
}

SoundDevice::Voice SoundDevice::start(Buffer buffer, bool loops, const VoiceMix& mix) const {
    Voice voice = 0;
    alGenSources(1, &voice);
    if (voice != 0) {
        alSourcei(voice, AL_BUFFER, static_cast<ALint>(buffer));
        alSourcei(voice, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
        alSourcef(voice, AL_MAX_GAIN, 4);
        adjust(voice, mix);
        alSourcePlay(voice);
    }
    return voice;
}

void SoundDevice::adjust(Voice voice, const VoiceMix& mix) const {
    const glm::vec3 position(mix.position.value_or(Vec3()));
    alSourcei(voice, AL_SOURCE_RELATIVE, mix.position ? AL_FALSE : AL_TRUE);
    alSource3f(voice, AL_POSITION, position.x, position.y, position.z);
    alSourcef(voice, AL_GAIN, static_cast<float>(mix.gain));
    alSourcef(voice, AL_PITCH, static_cast<float>(mix.rate));

    const auto filter = static_cast<ALint>(handles_->filter);
    alFilterf(handles_->filter, AL_LOWPASS_GAINHF, static_cast<float>(mix.trebleGain));
    alFilterf(handles_->filter, AL_LOWPASS_GAIN, 1);
    const auto slot = static_cast<ALint>(mix.position ? handles_->slot : AL_EFFECTSLOT_NULL);
    alSource3i(voice, AL_AUXILIARY_SEND_FILTER, slot, 0, filter);
    alFilterf(handles_->filter, AL_LOWPASS_GAIN, static_cast<float>(mix.directGain));
    alSourcei(voice, AL_DIRECT_FILTER, filter);
}

bool SoundDevice::isPlaying(Voice voice) const {
    ALint state = AL_STOPPED;
    alGetSourcei(voice, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

void SoundDevice::stop(Voice voice) const {
    alDeleteSources(1, &voice);
}

void SoundDevice::setEar(const Camera& ear, double gain) const {
    const glm::vec3 eye(ear.eye);
    const glm::vec3 forward(ear.forward());
    const glm::vec3 up(ear.up());
    const std::array orientation{forward.x, forward.y, forward.z, up.x, up.y, up.z};
    alListener3f(AL_POSITION, eye.x, eye.y, eye.z);
    alListenerfv(AL_ORIENTATION, orientation.data());
    alListenerf(AL_GAIN, static_cast<float>(gain));
}

void SoundDevice::setReverberation(double gain, double seconds, double delay) const {
    const auto set = [this](ALenum name, double value, float low, float high) {
        alEffectf(handles_->reverb, name, std::clamp(static_cast<float>(value), low, high));
    };
    set(AL_REVERB_GAIN, gain, AL_REVERB_MIN_GAIN, AL_REVERB_MAX_GAIN);
    set(AL_REVERB_DECAY_TIME, seconds, AL_REVERB_MIN_DECAY_TIME, AL_REVERB_MAX_DECAY_TIME);
    set(AL_REVERB_REFLECTIONS_DELAY, delay, AL_REVERB_MIN_REFLECTIONS_DELAY, AL_REVERB_MAX_REFLECTIONS_DELAY);
    alAuxiliaryEffectSloti(handles_->slot, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(handles_->reverb));
}

std::vector<float> SoundDevice::render(int frames) const {
    std::vector<float> samples(2 * static_cast<std::size_t>(frames));
    alcRenderSamplesSOFT(handles_->device, samples.data(), frames);
    return samples;
}

} // namespace corbel
