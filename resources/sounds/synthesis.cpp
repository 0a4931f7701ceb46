#include "synthesis.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace corbel::sounds {

Wave silence(double seconds) {
    return Wave(static_cast<std::size_t>(seconds * sampleRate));
}

Wave noise(double seconds, Dice& dice) {
    Wave wave = silence(seconds);
    std::ranges::generate(wave, [&] { return dice.between(-1, 1); });
    return wave;
}

// A second-order band-pass with a gain of 1 at its middle.
Wave band(Wave wave, double hertz, double sharpness) {
    const double angle = 2 * std::numbers::pi * hertz / sampleRate;
    const double width = std::sin(angle) / (2 * sharpness);
    const double feedback = 2 * std::cos(angle);
    double first = 0;
    double second = 0;
    for (double& value : wave) {
        const double inner = (value + feedback * first - (1 - width) * second) / (1 + width);
        value = width * (inner - second);
        second = first;
        first = inner;
    }
    return wave;
}

Wave shaped(Wave wave, const std::function<double(double)>& gain) {
    for (std::size_t index = 0; index < wave.size(); ++index) {
        wave[index] *= gain(static_cast<double>(index) / sampleRate);
    }
    return wave;
}

Wave struck(Wave wave, double attack, double decay) {
    return shaped(std::move(wave),
                  [=](double time) { return time < attack ? time / attack : std::exp((attack - time) / decay); });
}

Wave ringing(double hertz, double decay, double glide) {
    constexpr double decays = 7; // By then it is 60 dB down.
    Wave wave = silence(decays * decay);
    const double growth = std::pow(glide, 1 / (decay * sampleRate));
    double step = 2 * std::numbers::pi * hertz / sampleRate;
    double phase = 0;
    for (double& value : wave) {
        value = std::sin(phase);
        phase += step;
        step *= growth;
    }
    return struck(std::move(wave), 0.002, decay);
}

void mixInto(Wave& whole, const Wave& part, double start, double gain, bool wraps) {
    auto index = static_cast<std::size_t>(start * sampleRate);
    for (const double value : part) {
        if (wraps || index < whole.size()) {
            whole[index % whole.size()] += value * gain;
        }
        ++index;
    }
}

Wave looped(Wave wave) {
    const auto overlap = static_cast<std::size_t>(sampleRate);
    const std::size_t length = wave.size() - overlap;
    for (std::size_t index = 0; index < overlap; ++index) {
        const double angle =
            std::numbers::pi / 2 * static_cast<double>(index) / sampleRate; // It keeps the power of noise.
        wave[index] = wave[index] * std::sin(angle) + wave[length + index] * std::cos(angle);
    }
    wave.resize(length);
    return wave;
}

} // namespace corbel::sounds
